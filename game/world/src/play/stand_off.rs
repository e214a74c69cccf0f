//! The stand-off: rounds against what the beaten boss raises while the stop is not yet there.

use content::Attributes;
use dungeon::Layer;
use glam::Vec2;

use super::loot::CHEST_WORTH;
use super::{Play, power};
use crate::{Act, Event, Guard, Loot, Quality, Round, Space, Standing, Timer, distance_to_segment};

const ROUND_SECONDS: f32 = 20.0;
/// A guard holds for this many seconds of the hero's power.
const ARMOUR_SECONDS: f32 = 10.0;
const WARDS_SECONDS: f32 = 7.0;
const WARDS_ROOM: f32 = 0.8;
const ROUND_POINTS: u32 = 80;
const DAZE_AFTER_ROUND: f32 = 3.0;

impl Play<'_> {
    pub(super) fn begin_round(&mut self) {
        self.scene.finale.rounds += 1;
        let power = power(self.content, &self.scene.hero);
        let (guard, health) = match &self.scene.finale.stall(self.content).wards[..] {
            [] => (Guard::Armour, (power * ARMOUR_SECONDS) as i32),
            wards => (Guard::Dome, self.raise_wards(wards, power * WARDS_SECONDS)),
        };
        let timer = Timer::new(ROUND_SECONDS);
        self.scene.finale.act =
            Act::StandOff(Round { guard, health, full_health: health, timer, forfeit: false });
        self.events.push(Event::RoundBegins);
    }

    /// Spreads the wards across the room, and returns their health.
    fn raise_wards(&mut self, names: &[String], health: f32) -> i32 {
        let each = (health / names.len() as f32).max(1.0) as i32;
        let size = self.scene.room.layout.size.as_vec2();
        for (place, kind) in names.iter().filter_map(|name| self.content.monsters.id(name)).enumerate() {
            let across = (place as f32 + 0.5) / names.len() as f32;
            let at = size * Vec2::new(across, self.backstage.dice.between(0.45, 0.8));
            let at = Space::roomy_spot(at, WARDS_ROOM, |at| self.room_for_ward(at));
            let attributes = Attributes { health: each, ..self.content.monsters[kind].attributes };
            self.spawn(kind, Standing::Ward, attributes, at);
        }
        each * names.len() as i32
    }

    /// How far a spot is from furniture and from the boss, who would hide a ward and take its hits.
    fn room_for_ward(&self, at: Vec2) -> f32 {
        let from_boss = self
            .scene
            .boss()
            .map_or(f32::MAX, |boss| distance_to_segment(at, boss.body.at, boss.home) - boss.body.radius);
        self.space.terrain.clearance(Layer::Ground, at).min(from_boss)
    }

    /// A blow at the boss, which its guard takes. Returns the damage done, and how it landed.
    pub(super) fn wound_guard(&mut self, damage: i32) -> (i32, Quality) {
        match &mut self.scene.finale.act {
            Act::StandOff(Round { guard: Guard::Armour, health, .. }) => {
                *health = (*health - damage).max(0);
                (damage, Quality::Blocked)
            }
            _ => (0, Quality::Deflected),
        }
    }

    pub(super) fn advance_round(&mut self, mut round: Round) {
        if round.guard == Guard::Dome {
            let wards = self.scene.monsters.iter().filter(|monster| monster.standing == Standing::Ward);
            round.health = wards.map(|ward| ward.health).sum();
        }
        let is_over = round.timer.advance(self.dt) || round.health == 0;
        self.scene.finale.act = Act::StandOff(round);
        if !is_over {
            return;
        }
        self.drop_guard();
        if round.health == 0
            && let Some(index) = self.boss_index()
        {
            self.daze(index, DAZE_AFTER_ROUND);
        }
        self.begin_round();
    }

    /// Ends the round that is on, if one is.
    pub(super) fn drop_guard(&mut self) {
        let Act::StandOff(round) = self.scene.finale.act else { return };
        let won = round.health == 0 && !round.forfeit;
        self.events.push(Event::RoundEnds { won });
        while let Some(index) =
            self.scene.monsters.iter().position(|monster| monster.standing == Standing::Ward)
        {
            let ward = self.scene.monsters.remove(index);
            self.events.push(Event::Bolted { who: ward.id, at: ward.body.at });
            self.call_off(ward.id);
        }
        if won {
            self.scene.tally.chests += 1;
            self.score(ROUND_POINTS);
            let at = self.scene.room.layout.centre + self.backstage.dice.direction() * 1.5;
            self.put(Loot::Chest(CHEST_WORTH), at);
            self.put(Loot::Heart, at + Vec2::Y * 1.5);
        }
    }
}
