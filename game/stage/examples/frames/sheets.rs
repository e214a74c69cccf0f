//! Many pictures on one sheet, to be judged side by side. A small `--width` and `--height` keep it handy.

use anyhow::{Context, Result, ensure};
use bots::{Bot, Skill};
use canvas::{CREAM, INK, SNOW, Style};
use content::{Content, Id, MonsterSpec};
use laststop_stage::Library;
use macroquad::prelude::*;
use world::{
    Act, Event, Input, Nemesis, Rules, Scene, Setup, Subject, TICK, TICKS_A_SECOND, TripStatus, World,
};

use crate::{Args, Studio};

const LONGEST_SECONDS: u32 = 240;
const FRAMES_OF_A_MONSTER: usize = 7;

fn save(args: &Args, name: &str, frames: &[Image], across: usize) {
    let Some(first) = frames.first() else { return };
    let (size, rows) = (ivec2(first.width.into(), first.height.into()), frames.len().div_ceil(across));
    let mut sheet = Image::gen_image_color(first.width * across as u16, first.height * rows as u16, BLACK);
    let stride = size.x as usize * 4;
    for (index, frame) in frames.iter().enumerate() {
        // An image's rows run upwards.
        let (column, row) = (index % across, rows - 1 - index / across);
        for (y, line) in frame.bytes.chunks(stride).enumerate() {
            let start = ((row * size.y as usize + y) * across + column) * stride;
            sheet.bytes[start..start + stride].copy_from_slice(line);
        }
    }
    let path = args.out.join(format!("{name}.png"));
    sheet.export_png(&path.to_string_lossy());
    println!("{}", path.display());
}

/// Those that are named, or else all that pass the test.
fn cast(content: &Content, names: &[String], test: fn(&MonsterSpec) -> bool) -> Result<Vec<Id<MonsterSpec>>> {
    let all = content.monsters.iter().filter(|(_, spec)| test(spec)).map(|(id, _)| id);
    let named = |name: &String| {
        let id = content.monsters.id(name).filter(|&id| test(&content.monsters[id]));
        id.with_context(|| format!("`{name}` is not one of them"))
    };
    if names.is_empty() { Ok(all.collect()) } else { names.iter().map(named).collect() }
}

pub fn models(args: &Args, rules: &Rules, names: &[String]) -> Result<()> {
    const ACROSS: usize = 6;
    let library = Library::load(&rules.content.pack)?;
    let names = if names.is_empty() { library.names() } else { names };
    for (page, names) in names.chunks(ACROSS * ACROSS).enumerate() {
        // A new one for each page, since its atlas of icons is only so large.
        let mut studio = Studio::new(args, rules)?;
        studio.begin();
        studio.stage.show_nothing();
        let screen = studio.canvas.view().whole();
        let cell = screen.size() / ACROSS as f32;
        studio.canvas.band(screen, CREAM);
        for (index, name) in names.iter().enumerate() {
            let uv = studio.stage.icon(name).with_context(|| format!("there is no model `{name}`"))?;
            let middle = (vec2((index % ACROSS) as f32, (index / ACROSS) as f32) + 0.5) * cell;
            let side = cell.min_element() * 0.88;
            studio.canvas.image(
                Rect::new(middle.x - side / 2.0, middle.y - side * 0.56, side, side),
                uv,
                SNOW,
            );
            studio.canvas.text(
                name,
                middle + Vec2::Y * side / 2.0,
                Style::new(side / 8.0, INK).fit(name, cell.x),
            );
        }
        studio.save(&format!("models-{page:02}"));
    }
    Ok(())
}

/// Plays a ride, taking frames at the delays that `cue` gives for each event, until `left` gives no time.
fn film(
    studio: &mut Studio,
    mut world: World,
    left: impl Fn(&Scene, usize) -> Option<u32>,
    mut cue: impl FnMut(&Event, &Scene) -> Vec<f32>,
) -> Result<Vec<Image>> {
    let rules = studio.rules;
    let mut bot = Bot::new(Skill::Expert, 1);
    let (mut frames, mut due, mut tick) = (Vec::new(), Vec::new(), 0);
    studio.stage.forget_ride();
    while let Some(left) = left(world.scene(), frames.len()).or((!due.is_empty()).then_some(0)) {
        let (clock, mut events) = (tick / TICKS_A_SECOND, Vec::new());
        ensure!(clock < LONGEST_SECONDS, "this seed's ride does not show it all");
        let (controls, trip) = (bot.play(rules, world.scene()), TripStatus::timer(clock, clock + left));
        world.tick(rules, &Input { controls, trip }, &mut events);
        studio.stage.observe(&rules.content, world.scene(), &events);
        let delays = events.iter().flat_map(|event| cue(event, world.scene()));
        due.extend(delays.map(|seconds| tick + (seconds / TICK) as u32));
        if let Some(index) = due.iter().position(|&due| due <= tick) {
            due.remove(index);
            studio.compose(world.scene());
            frames.push(studio.photograph());
        }
        tick += 1;
    }
    Ok(frames)
}

pub fn bosses(studio: &mut Studio, names: &[String], as_nemesis: bool) -> Result<()> {
    let (args, content) = (studio.args, &studio.rules.content);
    for id in cast(content, names, |spec| spec.boss.is_some())? {
        let (boss, mut shown) = (content.monsters.name(id).to_owned(), Vec::new());
        let mut setup = Setup { boss: boss.clone(), ..Setup::new(args.seeds[0]) };
        content.monsters[id].boss.iter().for_each(|spec| setup.biome.clone_from(&spec.biome));
        if as_nemesis {
            let quirk = content.traits.iter().find(|(_, spec)| spec.suits_bosses).map(|(id, _)| id);
            let quirk = quirk.map(|id| content.traits.name(id).to_owned()).unwrap_or_default();
            setup.rivals.nemesis =
                Some(Nemesis { boss: boss.clone(), escapes: 2, quirk, ..Nemesis::default() });
        }
        // The stop stays just ahead for each stall, moves off so that it flees, and then comes at once.
        let left = |scene: &Scene, _| match scene.finale.act {
            Act::Fallen | Act::Escaped => None,
            _ if scene.finale.rounds as usize <= scene.finale.spec(content).stalls.len() => Some(38),
            Act::Duel | Act::StandOff(_) => Some(600),
            Act::Pursuit if scene.boss().is_some() => Some(600),
            _ => Some(0),
        };
        let cue = |event: &Event, scene: &Scene| match *event {
            Event::BossEnters { .. } if scene.finale.flights == 0 => vec![0.35, 0.7, 1.35],
            Event::Telegraph { who, attack }
                if scene.boss().is_some_and(|it| it.id == who) && !shown.contains(&attack) =>
            {
                shown.push(attack);
                let windup = attack.spec(content).windup;
                vec![windup * 0.75, windup + 0.6]
            }
            Event::RoundBegins if scene.finale.rounds as usize <= scene.finale.spec(content).stalls.len() => {
                vec![1.6]
            }
            Event::BossLeaves { .. } => vec![0.7, 1.05],
            Event::BossFalls { .. } => vec![0.3, 0.7, 1.0, 1.35],
            _ => Vec::new(),
        };
        let frames = film(studio, World::new(studio.rules, &setup), left, cue)?;
        save(args, &format!("{}-{boss}", if as_nemesis { "nemesis" } else { "boss" }), &frames, 7);
    }
    Ok(())
}

pub fn monsters(studio: &mut Studio, names: &[String]) -> Result<()> {
    const ROWS: usize = 4;
    let (args, rules) = (studio.args, studio.rules);
    for (page, ids) in cast(&rules.content, names, MonsterSpec::is_ordinary)?.chunks(ROWS).enumerate() {
        let mut frames = Vec::new();
        for &id in ids {
            let mut attacks = 0;
            let cue = |event: &Event, _: &Scene| match *event {
                Event::Telegraph { attack, .. } if attacks < 2 => {
                    attacks += 1;
                    let windup = attack.spec(&rules.content).windup;
                    vec![windup * 0.8, windup + 0.3]
                }
                Event::Kill { .. } => vec![0.15, 0.3, 0.5],
                _ => Vec::new(),
            };
            let left = |_: &Scene, taken| (taken < FRAMES_OF_A_MONSTER).then_some(900);
            let row = film(studio, World::trial(rules, Subject::Monster(id), args.seeds[0]), left, cue)?;
            frames.extend(row.into_iter().take(FRAMES_OF_A_MONSTER));
        }
        save(args, &format!("monsters-{page:02}"), &frames, FRAMES_OF_A_MONSTER);
    }
    Ok(())
}
