//! Renders rooms, moments of a bot's ride, the street or the icons to PNG files.
//!
//! `cargo run -p laststop-stage --example frames -- OUT rooms hall terminus --seeds 1,2`

mod sheets;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use bots::{Bot, Skill};
use canvas::{Canvas, Insets, Mark, SNOW, Viewport};
use clap::{Parser, Subcommand};
use content::Content;
use laststop_stage::{Camera, Framing, Library, Renderer, Stage};
use macroquad::miniquad::PassAction;
use macroquad::prelude::*;
use world::{Input, Room, Rules, Scene, Setup, TICK, TICKS_A_SECOND, TripStatus, Way, World};

#[derive(Parser)]
struct Args {
    /// The folder to write to.
    out: PathBuf,
    #[command(subcommand)]
    subject: Subject,
    #[arg(long, global = true, value_delimiter = ',', default_value = "1")]
    seeds: Vec<u64>,
    #[arg(long, global = true)]
    first_person: bool,
    /// Who plays a ride.
    #[arg(long, global = true, default_value = "")]
    hero: String,
    /// Upgrades to start a ride with.
    #[arg(long, global = true, value_delimiter = ',')]
    build: Vec<String>,
    #[arg(long, global = true, default_value_t = 720)]
    width: i32,
    #[arg(long, global = true, default_value_t = 1560)]
    height: i32,
}

#[derive(Subcommand)]
enum Subject {
    /// Empty rooms of these types, or of every type.
    Rooms {
        kinds: Vec<String>,
    },
    /// A bot's ride at these moments: a second such as `12.5`, or an event and a delay, as in
    /// `BossFalls+0.4`. Each is looked for after the one before.
    Ride {
        moments: Vec<String>,
        #[arg(long, default_value_t = 180)]
        seconds: u32,
    },
    Street,
    /// Contact sheets of these models, or of all, with their names.
    Models {
        models: Vec<String>,
    },
    /// A sheet for each of these bosses, or of all: its entrance, attacks, stalls, flight and fall.
    Bosses {
        bosses: Vec<String>,
        #[arg(long)]
        nemesis: bool,
    },
    /// A row of frames for each of these monsters, or of all: two attacks and a death.
    Monsters {
        monsters: Vec<String>,
    },
    /// These models, or as many as the atlas holds.
    Icons {
        models: Vec<String>,
    },
}

fn main() {
    let args = Args::parse();
    let window =
        Conf { window_width: args.width, window_height: args.height, sample_count: 4, ..Conf::default() };
    macroquad::Window::from_config(window, async move {
        if let Err(error) = run(&args) {
            eprintln!("{error:#}");
            std::process::exit(1);
        }
    });
}

fn run(args: &Args) -> Result<()> {
    std::fs::create_dir_all(&args.out).with_context(|| format!("cannot create {}", args.out.display()))?;
    let rules = Rules::new(Content::built_in()?)?;
    let mut studio = Studio::new(args, &rules)?;
    match &args.subject {
        Subject::Rooms { kinds } => {
            let all =
                rules.content.rooms.iter().map(|(id, _)| rules.content.rooms.name(id).to_owned()).collect();
            for kind in if kinds.is_empty() { &all } else { kinds } {
                args.seeds.iter().try_for_each(|&seed| studio.room(kind, seed))?;
            }
        }
        Subject::Ride { moments, seconds } => {
            args.seeds.iter().try_for_each(|&seed| studio.ride(seed, *seconds, moments))?
        }
        Subject::Street => studio.street(),
        Subject::Models { models } => sheets::models(args, &rules, models)?,
        Subject::Bosses { bosses, nemesis } => sheets::bosses(&mut studio, bosses, *nemesis)?,
        Subject::Monsters { monsters } => sheets::monsters(&mut studio, monsters)?,
        Subject::Icons { models } => {
            let library = Library::load(&rules.content.pack)?;
            studio.icons(if models.is_empty() { library.names() } else { models });
        }
    }
    Ok(())
}

struct Studio<'a> {
    args: &'a Args,
    rules: &'a Rules,
    stage: Stage,
    canvas: Canvas,
    renderer: Renderer,
    flat: canvas::Renderer,
}

fn gl() -> &'static mut dyn miniquad::RenderingBackend {
    // SAFETY: there is one thread, and no caller keeps the reference.
    unsafe { get_internal_gl() }.quad_context
}

impl<'a> Studio<'a> {
    fn new(args: &'a Args, rules: &'a Rules) -> Result<Self> {
        let renderer = Renderer::new(gl())?;
        let flat = canvas::Renderer::new(gl(), renderer.icons())?;
        Ok(Self {
            args,
            rules,
            stage: Stage::new(&rules.content)?,
            canvas: Canvas::default(),
            renderer,
            flat,
        })
    }

    /// Begins a frame, and returns what a HUD would leave free.
    fn begin(&mut self) -> Rect {
        let view = Viewport::new(vec2(screen_width(), screen_height()), Insets::default());
        self.canvas.begin(view);
        if view.landscape {
            view.whole()
        } else {
            Rect::new(0.0, 276.0, view.size.x, view.size.y * 0.88 - 276.0)
        }
    }

    fn compose(&mut self, scene: &Scene) {
        let camera = if self.args.first_person { Camera::FirstPerson } else { Camera::Overhead };
        let framing =
            Framing { free: self.begin(), dt: TICK, between: 1.0, camera, shake: true, calm: false };
        self.stage.show_ride(&self.rules.content, scene, &framing, &mut self.canvas);
    }

    fn photograph(&mut self) -> Image {
        self.renderer.upload(gl(), &self.stage);
        self.flat.upload(gl(), &self.canvas);
        gl().begin_default_pass(PassAction::clear_color(0.106, 0.09, 0.251, 1.0));
        self.renderer.draw(gl(), &self.stage);
        self.flat.draw(gl(), Mark::default()..self.canvas.mark());
        gl().end_render_pass();
        let mut image = get_screen_data();
        image.bytes.chunks_mut(4).for_each(|pixel| pixel[3] = u8::MAX);
        image
    }

    fn save(&mut self, name: &str) {
        let path = self.args.out.join(format!("{name}.png"));
        self.photograph().export_png(&path.to_string_lossy());
        println!(
            "{}: {} draw calls, {} triangles",
            path.display(),
            self.stage.draw_calls(),
            self.stage.triangles()
        );
    }

    fn room(&mut self, name: &str, seed: u64) -> Result<()> {
        let content = &self.rules.content;
        let kind = content.rooms.id(name).with_context(|| format!("there is no room type `{name}`"))?;
        let mut scene = World::new(self.rules, &Setup::new(seed)).scene().clone();
        let mut booking = scene.room.booking;
        booking.order = dungeon::Order { kind, depth: 6, exits: 1 + (seed % 2) as u8, seed, ..booking.order };
        booking.prize = world::Prize::usual(content.rooms[kind].role);
        scene.room = Room::new(
            content,
            1,
            Way { booking, layout: Arc::new(dungeon::generate(content, &booking.order)) },
        );
        scene.hero.body.at = scene.room.layout.start();
        self.stage.forget_ride();
        (0..TICKS_A_SECOND).for_each(|_| self.compose(&scene));
        self.save(&format!("{name}-{seed}"));
        Ok(())
    }

    fn ride(&mut self, seed: u64, seconds: u32, moments: &[String]) -> Result<()> {
        let mut world = World::new(self.rules, &Setup { hero: self.args.hero.clone(), ..Setup::new(seed) });
        if !self.args.build.is_empty() {
            let build = self.args.build.iter().map(|name| (name.clone(), 2)).collect();
            world = World::from_header(self.rules, &world::Header { build, ..world.header(self.rules) });
        }
        let mut bot = Bot::new(Skill::Casual, seed);
        let (mut events, mut tick) = (Vec::new(), 0);
        self.stage.forget_ride();
        for (index, moment) in moments.iter().enumerate() {
            let (cue, delay) = moment.split_once('+').unwrap_or((moment, "0"));
            let ticks = |text: &str| text.parse().map(|seconds: f32| (seconds / TICK).round() as u32);
            let delay = ticks(delay).with_context(|| format!("`{delay}` is not a number of seconds"))?;
            let mut due = if cue.is_empty() { Some(tick + delay) } else { ticks(cue).ok() };
            while due.is_none_or(|due| tick < due) {
                anyhow::ensure!(tick < (seconds + 30) * TICKS_A_SECOND, "the ride ended before `{moment}`");
                let trip = TripStatus::timer(tick / TICKS_A_SECOND, seconds);
                events.clear();
                world.tick(
                    self.rules,
                    &Input { controls: bot.play(self.rules, world.scene()), trip },
                    &mut events,
                );
                self.stage.observe(&self.rules.content, world.scene(), &events);
                self.compose(world.scene());
                tick += 1;
                if due.is_none() && events.iter().any(|event| format!("{event:?}").contains(cue)) {
                    due = Some(tick + delay);
                }
            }
            self.save(&format!("ride-{seed}-{index:02}"));
        }
        Ok(())
    }

    fn street(&mut self) {
        let free = self.begin();
        self.stage.show_street(
            Rect { y: free.y * 1.2, h: free.h * 0.68, ..free },
            0.4,
            "DUNGEON LINE",
            "hero",
            &mut self.canvas,
        );
        self.save("street");
    }

    fn icons(&mut self, models: &[String]) {
        const CELL: f32 = 120.0;
        let across = (self.begin().w / CELL) as usize;
        self.stage.show_nothing();
        self.canvas.band(self.canvas.view().whole(), canvas::CREAM);
        for (index, uv) in models.iter().filter_map(|model| self.stage.icon(model)).enumerate() {
            let corner = vec2((index % across) as f32, (index / across) as f32) * CELL;
            self.canvas.image(Rect::new(corner.x, corner.y, CELL, CELL), uv, SNOW);
        }
        self.save("icons");
    }
}
