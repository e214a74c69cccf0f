//! A level being played. It has no trip, and so no clock but the world's.

use editor::Level;
use world::{Action, Controls, Event, Rules, Scene, Stance, Stick, TICK, Verdict, World};

use crate::screens::hud::Status;

/// How long the end is seen before the verdict covers it.
const LINGER_SECONDS: f32 = 0.8;

pub struct Playing {
    pub status: Status,
    world: World,
    stick: Option<Stick>,
    action: Option<Action>,
    events: Vec<Event>,
    /// Real seconds that have not been played yet.
    owed: f32,
    over_for: f32,
}

impl Playing {
    pub fn new(level: &Level, rules: &Rules, seed: u64) -> Self {
        let world = level.world(rules, seed);
        Self {
            status: Status::default(),
            world,
            stick: None,
            action: None,
            events: Vec::new(),
            owed: 0.0,
            over_for: 0.0,
        }
    }

    pub fn scene(&self) -> &Scene {
        self.world.scene()
    }

    /// A fall plays out, thumb or no thumb.
    pub fn steer(&mut self, controls: Controls) {
        let is_down = matches!(self.scene().hero.stance, Stance::Down(_));
        self.stick = controls.stick.or(is_down.then_some(Stick::REST));
        self.action = self.action.or(controls.action);
    }

    /// Plays the ticks that are due, and shows each to `observe`.
    pub fn advance(&mut self, rules: &Rules, seconds: f32, mut observe: impl FnMut(&Scene, &[Event])) {
        self.owed += seconds;
        while self.owed >= TICK {
            self.owed -= TICK;
            self.events.clear();
            self.world.tick_level(
                rules,
                Controls { stick: self.stick, action: self.action.take() },
                &mut self.events,
            );
            observe(self.world.scene(), &self.events);
        }
        self.status.follow(self.world.scene(), seconds);
        self.over_for += if self.scene().ending.is_some() { seconds } else { 0.0 };
    }

    /// How far time has gone from the last tick to the next.
    pub fn between(&self) -> f32 {
        self.owed / TICK
    }

    /// Once it is time to tell it.
    pub fn verdict(&self) -> Option<Verdict> {
        self.scene().room.course.verdict().filter(|_| self.over_for > LINGER_SECONDS)
    }
}
