//! The boss's comings and goings, and the duel.

use content::Attributes;
use dungeon::Layer;
use glam::Vec2;

use super::Play;
use super::rooms::SETTLING_SECONDS;
use crate::director::Cue;
use crate::{Act, Activity, Body, Event, LAST_SEGMENT, Quality, RoomState, Space, Standing, Timer};

const ENTRANCE_SECONDS: f32 = 1.8;
const EXIT_SECONDS: f32 = 1.4;
const RALLY_SECONDS: f32 = 1.0;
/// Points for taking all of the boss's health, given blow by blow.
const DUEL_POINTS: f32 = 300.0;

impl Play<'_> {
    pub(super) fn follow_cue(&mut self) {
        let (act, is_live) = (self.scene.finale.act, !self.scene.is_halted() && self.scene.offer.is_empty());
        match (self.director.cue(self.situation()), act) {
            (Some(Cue::Enter), _) if act.is_ahead() && is_live && self.scene.boss().is_none() => {
                self.bring_boss()
            }
            (Some(Cue::Flee), Act::Duel | Act::StandOff(_)) if is_live => self.flee(Act::Pursuit),
            // Even in a halted world, since "I'm here" is pressed with the thumb lifted.
            (Some(Cue::LayOpen), Act::Awaited | Act::Pursuit | Act::Duel | Act::StandOff(_)) => {
                self.lay_open()
            }
            (Some(Cue::Rally), Act::LaidOpen { .. }) => self.rally(),
            _ => {}
        }
    }

    /// The boss breaks into whatever room this is, and all else runs from it.
    pub(super) fn bring_boss(&mut self) {
        self.close_log();
        self.scene.monsters.retain(|monster| monster.standing != Standing::Boss);
        self.rout_monsters();
        let room = &mut self.scene.room;
        room.state = RoomState::Fighting;
        room.waves_come = u8::MAX;
        let full_health = self.scene.finale.full_health.unwrap_or_else(|| {
            self.backstage.threat.boss_health(self.director.boss_health(self.situation()))
        });
        let finale = &mut self.scene.finale;
        finale.full_health = Some(full_health);
        finale.since = self.trip.clock;
        finale.act = Act::Duel;
        let (kind, health) = (finale.boss, (finale.health * full_health as f32) as i32);
        let spec = &self.content.monsters[kind];
        let clearance = |at| self.space.terrain.clearance(Layer::Walls, at);
        let at = Space::roomy_spot(self.scene.room.head(), spec.radius, clearance);
        let boss =
            self.spawn(kind, Standing::Boss, Attributes { health: full_health, ..spec.attributes }, at);
        boss.body = Body::new(at, Vec2::Y, spec.radius);
        boss.home = at;
        boss.health = health.max(1);
        boss.activity = Activity::Arriving(Timer::new(ENTRANCE_SECONDS));
        self.events.push(Event::BossEnters { kind });
        self.replan();
    }

    /// Clears the floor of all but the boss.
    pub(super) fn rout_monsters(&mut self) {
        for monster in self.scene.monsters.extract_if(.., |monster| monster.standing != Standing::Boss) {
            self.events.push(Event::Bolted { who: monster.id, at: monster.body.at });
        }
        self.clear_hazards();
        if let Some(index) = self.boss_index() {
            self.land(index);
        }
    }

    pub(super) fn boss_index(&self) -> Option<usize> {
        self.scene.monsters.iter().position(|monster| monster.standing == Standing::Boss)
    }

    /// Returns the damage done, and how it landed.
    pub(super) fn wound_boss(&mut self, index: usize, damage: i32, quality: Quality) -> (i32, Quality) {
        if self.scene.finale.act != Act::Duel {
            return self.wound_guard(damage);
        }
        let (boss, finale) = (&mut self.scene.monsters[index], &mut self.scene.finale);
        let (before, phase) = (finale.health, finale.phase());
        boss.health = (boss.health - damage).max(1);
        finale.health = boss.health_share().min(before);
        // Rounded before the subtraction, so that small blows add up.
        let points = (before * DUEL_POINTS) as u32 - (finale.health * DUEL_POINTS) as u32;
        if finale.phase() != phase {
            // So that each phase opens with what is new in it.
            boss.attacks_made = 0;
            self.events.push(Event::BossPhase { phase: finale.phase() });
        }
        self.score(points);
        self.raise_guard_if_beaten();
        (damage, quality)
    }

    pub(super) fn advance_finale(&mut self, push: Option<Vec2>) {
        match self.scene.finale.act {
            Act::Duel | Act::StandOff(_) if self.scene.finale.is_lost() => self.flee(Act::Escaped),
            Act::Duel => self.raise_guard_if_beaten(),
            Act::StandOff(round) => self.advance_round(round),
            Act::LaidOpen { age, resolve } => self.await_blow(age, resolve, push),
            Act::LastBlow => self.advance_leap(),
            Act::Pursuit | Act::Escaped => {
                self.scene.monsters.retain(
                    |monster| !matches!(monster.activity, Activity::Leaving(timer) if !timer.is_running()),
                );
            }
            Act::Awaited | Act::Fallen => {}
        }
    }

    fn raise_guard_if_beaten(&mut self) {
        if self.scene.finale.health <= LAST_SEGMENT && !self.scene.finale.is_lost() {
            self.begin_round();
        }
    }

    pub(super) fn count_fall_against_finale(&mut self) {
        match &mut self.scene.finale.act {
            Act::Duel => self.scene.finale.falls += 1,
            Act::StandOff(round) => round.forfeit = true,
            _ => {}
        }
    }

    fn flee(&mut self, then: Act) {
        self.drop_guard();
        self.rout_monsters();
        let finale = &mut self.scene.finale;
        finale.act = then;
        finale.flights = finale.flights.saturating_add(1);
        finale.since = self.trip.clock;
        self.events.push(Event::BossLeaves { kind: finale.boss });
        if let Some(index) = self.boss_index() {
            self.scene.monsters[index].activity = Activity::Leaving(Timer::new(EXIT_SECONDS));
        }
        self.calm_room(EXIT_SECONDS);
    }

    /// With the boss gone, the doors open after a while.
    pub(super) fn calm_room(&mut self, seconds: f32) {
        self.scene.room.state = RoomState::Settling(Timer::new(seconds + SETTLING_SECONDS));
        self.give_prize();
        self.close_log();
        self.replan();
    }

    /// The stop has moved away again, and the boss gets back up.
    fn rally(&mut self) {
        self.scene.finale.act = Act::Duel;
        self.scene.finale.since = self.trip.clock;
        if let Some(index) = self.boss_index() {
            self.scene.monsters[index].activity = Activity::Dazed(Timer::new(RALLY_SECONDS));
        }
    }
}
