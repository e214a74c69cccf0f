//! The ride as a metro line, whose stations grow and vanish as the plan changes.

use canvas::{Colour, INK, Pose, SNOW, Style};
use content::{BiomeSpec, Content, Id, Role};
use macroquad::math::{Vec2, vec2};
use world::{Act, Scene, Station};

use crate::ui::motion::approach;
use crate::ui::theme::{AMBER, RAIL, ROSE, SKY, SLATE};
use crate::ui::{Symbol, Ui, centred};

/// Places on the line before the terminus. A longer ride is summed up by a number.
const PLACES: u32 = 9;
const LEAST_BEHIND: u32 = 2;
const SUMMARY_PLACES: u32 = 1;
/// The share of the line between a badge and its neighbour, at the least.
const BADGE_ROOM: f32 = 0.118;

/// How a biome shows on the line.
struct Livery {
    biome: Id<BiomeSpec>,
    colour: Colour,
    icon: String,
}

struct Dot {
    station: Station,
    /// From 0 to 1 along the line.
    along: f32,
    size: f32,
    /// Where it belongs; `None` once it has left the plan.
    goal: Option<f32>,
}

#[derive(Default)]
pub struct Metro {
    dots: Vec<Dot>,
    hero: f32,
    room: u32,
    /// Rooms ahead that have no dot.
    unshown: u32,
    /// The rooms that steps of quests are set in.
    reserved: Vec<u32>,
    /// Of this chapter, and of the next if its guardian is in sight.
    liveries: Vec<Livery>,
    portrait: String,
}

impl Metro {
    pub fn follow(&mut self, content: &Content, scene: &Scene, seconds: f32) {
        self.dress(content, scene);
        let (passed, planned) = (scene.room.number.saturating_sub(1), &scene.line.stations);
        let to_come = if scene.finale.act.is_ahead() { scene.line.rooms_ahead } else { 0 };
        let behind = passed.min((PLACES - 1).saturating_sub(to_come).max(LEAST_BEHIND));
        let mut ahead = to_come.min(planned.len() as u32).min(PLACES - 1 - behind);
        if ahead < to_come {
            ahead = ahead.min((PLACES - 1 - SUMMARY_PLACES).saturating_sub(behind));
        }
        self.unshown = to_come - ahead;
        self.room = scene.room.number;
        self.reserved.clone_from(&scene.quests.reserved);

        let before_terminus = behind + ahead + if self.unshown > 0 { SUMMARY_PLACES } else { 0 };
        let widest = (1.0 - BADGE_ROOM) / before_terminus.max(1) as f32;
        let even = 1.0 / (before_terminus + 1) as f32;
        let step = if scene.finale.act.is_ahead() { widest.min(even) } else { widest };
        let here = if scene.finale.act.is_ahead() { behind as f32 * step } else { 1.0 - BADGE_ROOM };
        approach(&mut self.hero, here, seconds);

        self.dots.iter_mut().for_each(|dot| dot.goal = None);
        let past = (self.room - behind..=self.room).map(|id| Station { id, role: Role::Fight, guards: None });
        for (place, station) in past.chain(planned.iter().copied().take(ahead as usize)).enumerate() {
            self.place(station, place as f32 * step);
        }
        for dot in &mut self.dots {
            approach(&mut dot.size, f32::from(dot.goal.is_some()), seconds * 0.6);
            let goal = dot.goal.unwrap_or(dot.along);
            approach(&mut dot.along, goal, seconds);
        }
        self.dots.retain(|dot| dot.goal.is_some() || dot.size > 0.0);
    }

    fn dress(&mut self, content: &Content, scene: &Scene) {
        self.portrait.clone_from(&content.heroes[scene.hero.kind].portrait);
        let ahead = scene.line.stations.iter().filter_map(|station| station.guards);
        let biomes = [scene.chapter.biome].into_iter().chain(ahead);
        if !biomes.clone().eq(self.liveries.iter().map(|livery| livery.biome)) {
            let livery = |biome| {
                let BiomeSpec { colour, icon, .. } = &content.biomes[biome];
                Livery { biome, colour: Colour::hex(*colour), icon: icon.clone() }
            };
            self.liveries = biomes.map(livery).collect();
        }
    }

    /// Of the chapter that begins after this dot, if a guardian waits there.
    fn beyond(&self, dot: &Dot) -> Option<&Livery> {
        self.liveries.iter().find(|livery| Some(livery.biome) == dot.station.guards)
    }

    fn place(&mut self, station: Station, along: f32) {
        match self.dots.iter_mut().find(|dot| dot.station.id == station.id) {
            Some(dot) => (dot.station, dot.goal) = (station, Some(along)),
            None => self.dots.push(Dot { station, along, size: 0.0, goal: Some(along) }),
        }
    }

    pub fn paint(&self, ui: &mut Ui, from: Vec2, to: Vec2, act: Act) {
        let at = |along: f32| from.lerp(to, along);
        let last =
            self.dots.iter().filter(|dot| dot.goal.is_some()).map(|dot| dot.along).fold(self.hero, f32::max);
        let summary = at(last).midpoint(to - Vec2::X * 16.0);
        let Some(livery) = self.liveries.first() else { return };
        ui.canvas.line(from, to, 14.0, RAIL);
        for dot in self.dots.iter().filter(|dot| dot.goal.is_some()) {
            if let Some(next) = self.beyond(dot) {
                ui.canvas.line(at(dot.along), to, 14.0, next.colour.mix(RAIL, 0.3));
            }
        }
        ui.canvas.line(if self.unshown > 0 { summary } else { at(last) }, to, 14.0, ROSE);
        ui.canvas.line(from, at(self.hero), 16.0, livery.colour);
        for dot in &self.dots {
            let passed = dot.station.id <= self.room;
            let spot = at(dot.along);
            ui.posed(Pose::about(spot, dot.size, 1.0), |ui| match self.beyond(dot) {
                _ if passed && dot.along < 0.01 => interchange(ui, spot, livery),
                _ if passed => {
                    ui.canvas.disc(spot, 17.0, livery.colour);
                    Symbol::Tick.paint(ui.canvas, spot, 20.0, SNOW);
                }
                Some(next) => interchange(ui, spot, next),
                None => {
                    station(ui, spot, dot.station.role);
                    if self.reserved.contains(&dot.station.id) {
                        super::quest::mark(ui, spot);
                    }
                }
            });
        }
        if self.unshown > 0 {
            ui.canvas.plate(centred(summary, 62.0, 28.0), 14.0, SNOW);
            ui.line(&ui.texts.count("hud-more-rooms", self.unshown), summary, 56.0, Style::new(22.0, SLATE));
        }
        if act == Act::Fallen {
            ui.canvas.badge(to, 33.0, AMBER);
            ui.icon("chest", to, 56.0);
        } else {
            ui.canvas.badge(to, 33.0, ROSE);
            ui.icon("skull", to, 56.0);
        }
        let hero = at(self.hero).max(from + Vec2::X * 10.0);
        ui.canvas.badge(hero, 33.0, SKY);
        ui.icon(&self.portrait, hero - vec2(0.0, 4.0), 76.0);
    }
}

/// Where a biome's stretch of the line begins.
fn interchange(ui: &mut Ui, at: Vec2, livery: &Livery) {
    ui.canvas.badge(at, 25.0, livery.colour);
    ui.icon(&livery.icon, at, 42.0);
}

fn station(ui: &mut Ui, at: Vec2, role: Role) {
    let colour = match role {
        Role::Treasure | Role::Secret => AMBER,
        Role::Puzzle => SKY,
        Role::Rest | Role::Shop => Colour::hex(0x7FE03A),
        Role::Peak | Role::Terminus => ROSE,
        Role::Fight | Role::Gauntlet => SNOW,
    };
    ui.canvas.disc(at, 15.0, INK);
    ui.canvas.disc(at, 9.5, colour);
}
