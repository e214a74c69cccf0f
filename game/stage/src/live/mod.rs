//! The ride as it happens. The scene says what is there; events, and a short memory of them, say
//! how it moves.

mod boss;
pub mod course;
mod cues;
mod deaths;
mod downfalls;
mod effects;
pub mod expanse;
mod finale;
mod first_person;
mod fixtures;
mod gadgets;
mod hero;
mod loot;
mod memory;
mod monsters;
mod poses;
mod powers;
mod puzzles;
mod quests;
mod rooms;
mod shots;
mod stances;
mod telegraphs;
mod traps;
mod weather;
mod zones;

use content::Content;
use world::{Body, Event, Scene, TICK, Timer};

use crate::Framing;
use crate::kit::Kit;
use crate::math::*;
use crate::painter::Painter;
use crate::view::{Camera, View};
use cues::Cues;
use effects::Effects;
use memory::Memory;
use rooms::Rooms;

/// Effects slow down with the world no further than this, and run out when it halts.
const SLOWEST_EFFECTS: f32 = 0.4;
/// No pose that an event starts lasts longer.
const SETTLING_SECONDS: f32 = 0.9;
const LONGEST_FRAME: f32 = 0.1;

#[derive(Default)]
pub struct Live {
    rooms: Rooms,
    /// In place of `rooms`, for a level.
    expanse: expanse::Expanse,
    memory: Memory,
    effects: Effects,
    /// World seconds in this room. All idle motion follows it, and so halts with the world.
    time: f32,
    tempo: f32,
    /// Seconds of ticks that have been observed and not yet shown.
    backlog: f32,
}

/// What a frame is drawn from.
#[derive(Clone, Copy)]
struct Moment<'a> {
    content: &'a Content,
    scene: &'a Scene,
    memory: &'a Memory,
    /// On the clock of effects.
    now: f32,
    between: f32,
    camera: Camera,
    /// Nothing may flash.
    calm: bool,
}

impl Moment<'_> {
    /// World seconds by which the picture trails the scene.
    fn lag(&self) -> f32 {
        (1.0 - self.between) * TICK * self.scene.tempo
    }

    fn elapsed(&self, timer: Timer) -> f32 {
        (timer.elapsed - self.lag()).max(0.0)
    }

    fn progress(&self, timer: Timer) -> f32 {
        if timer.is_running() { self.elapsed(timer) / timer.length } else { 1.0 }
    }

    fn place(&self, body: &Body) -> Vec3 {
        lift(body.between(self.between), 0.0)
    }

    /// How long ago something happened; for ever, if it has not.
    fn since(&self, then: Option<f32>) -> f32 {
        then.map_or(f32::MAX, |then| self.now - then)
    }
}

impl Live {
    pub fn observe(&mut self, content: &Content, kit: &Kit, scene: &Scene, events: &[Event]) {
        self.follow(scene);
        // When ticks outrun frames, effects keep up with the ticks.
        self.backlog += TICK;
        self.advance(scene, (self.backlog - 2.0 * TICK).max(0.0));
        let Self { rooms, memory, effects, .. } = self;
        let mut cues = Cues { content, kit, scene, rooms, memory, effects };
        events.iter().for_each(|&event| cues.react(event));
        if events.iter().any(|event| !matches!(event, Event::Plan { .. })) {
            self.effects.keep_going(SETTLING_SECONDS);
        }
        self.memory.keep_up(content, kit, scene, self.effects.now);
    }

    /// Starts afresh in each room.
    fn follow(&mut self, scene: &Scene) {
        self.tempo = if scene.ending.is_some() { 0.0 } else { scene.tempo };
        if self.memory.room != scene.room.number {
            (self.memory, self.time) = (Memory::new(scene), 0.0);
            self.effects.restart();
            self.effects.keep_going(SETTLING_SECONDS);
        }
    }

    fn advance(&mut self, scene: &Scene, dt: f32) {
        self.backlog = (self.backlog - dt).max(0.0);
        self.time += dt * self.tempo;
        self.effects.advance(dt * if self.tempo == 0.0 { 1.0 } else { self.tempo.max(SLOWEST_EFFECTS) });
        self.memory.advance(scene, dt * self.tempo, self.effects.now);
    }

    pub fn show(&mut self, content: &Content, scene: &Scene, framing: &Framing, painter: &mut Painter) {
        self.follow(scene);
        self.advance(scene, framing.dt.clamp(0.0, LONGEST_FRAME));
        self.memory.keep_up(content, painter.kit, scene, self.effects.now);
        let between = if self.tempo == 0.0 { 1.0 } else { framing.between };
        let (set, floor) =
            self.expanse.follow(content, scene, between, framing, painter).unwrap_or_else(|| {
                let set = self.rooms.set_for(content, painter.kit, scene, framing.camera);
                let floor = set.floor;
                (set, floor)
            });
        let moment = Moment {
            content,
            scene,
            memory: &self.memory,
            now: self.effects.now,
            between,
            camera: framing.camera,
            calm: framing.calm,
        };

        let screen = painter.canvas.view().size;
        let view = match framing.camera {
            Camera::Overhead => View::overhead(self.rooms.framed(floor, moment.now), screen, framing.free),
            Camera::FirstPerson => View::first_person(first_person::feet(&moment), self.memory.gaze, screen),
        };
        let view =
            if framing.shake && !framing.calm { finale::jolted(view, &moment, framing.free) } else { view };
        painter.frame.begin(view, self.time);

        let mut scenery = fixtures::paint(painter, &moment, &set);
        scenery.veil = scenery.veil.max(finale::veil(&moment));
        self.rooms.present(painter.frame, scenery, moment.now);
        gadgets::paint(painter, &moment);
        zones::paint(painter, &moment);
        telegraphs::paint(painter, &moment);
        loot::paint(painter, &moment);
        quests::paint(painter, &moment);
        course::paint(
            painter,
            content,
            &scene.room.layout,
            &scene.room.course,
            scene.room.age - moment.lag(),
        );
        monsters::paint(painter, &moment);
        hero::paint(painter, &moment);
        powers::paint(painter, &moment);
        shots::paint(painter, &moment);
        finale::paint(painter, &moment);
        self.effects.paint(painter);
    }

    pub fn is_still(&self) -> bool {
        self.tempo == 0.0 && self.effects.are_over() && !self.expanse.is_building()
    }

    pub fn is_celebrating(&self) -> bool {
        self.memory.boss_fell.is_some_and(|then| self.effects.now - then < downfalls::FALL_SECONDS)
    }
}
