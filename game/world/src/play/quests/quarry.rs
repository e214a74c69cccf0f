//! The verbs that need a monster. If the room has none to give, they bring their own.

use content::{Attributes, Id, MonsterSpec};
use glam::Vec2;

use super::errand::Turn;
use crate::play::Play;
use crate::{Activity, ActorId, Body, Event, Monster, QuestEvent, RoomState, Standing, Timer};

/// How many times the health of its kind an outlaw has.
const OUTLAWS_HEALTH: i32 = 3;
const FAR: f32 = 7.0;
const SECONDS_TO_SLIP_AWAY: f32 = 0.8;

impl Play<'_> {
    /// The weapon aims at the nearest monster, so the mark goes to the furthest.
    pub(super) fn advance_hunt(&mut self) -> Option<Turn> {
        if self.quarry().is_some() {
            return None;
        }
        if let Some(at) = self.where_quarry_fell() {
            self.set_quarry(None);
            return Some(Turn::Progress(at));
        }
        let distance = |monster: &&Monster| monster.body.gap(&self.scene.hero.body);
        let furthest = self.scene.monsters.iter().max_by(|a, b| distance(a).total_cmp(&distance(b)));
        let quarry = furthest.map(|monster| monster.id).or_else(|| self.bring_quarry(Standing::Common, 1));
        self.set_quarry(quarry);
        None
    }

    /// Each share of the outlaw's health counts once, and sends it across the room.
    pub(super) fn advance_cornering(&mut self) -> Option<Turn> {
        let (_, step) = self.scene.quests.chronicle.next_step()?;
        let next_share = 1.0 - f32::from(step.done + 1) / f32::from(step.count);
        let Some(index) = self.quarry() else {
            // It stays marked, so that a blow worth several shares counts for them all.
            let fell = self.where_quarry_fell().map(Turn::Progress);
            if fell.is_none() {
                let outlaw = self.bring_quarry(Standing::Elite, OUTLAWS_HEALTH);
                self.set_quarry(outlaw);
            }
            return fell;
        };
        let outlaw = &self.scene.monsters[index];
        // A telegraph that is out has to come true.
        if outlaw.health_share() > next_share || !outlaw.is_present() || outlaw.is_attacking() {
            return None;
        }
        let (from, to) = (outlaw.body.at, self.far_spot());
        let outlaw = &mut self.scene.monsters[index];
        outlaw.body = Body::new(to, outlaw.body.facing, outlaw.body.radius);
        outlaw.activity = Activity::Arriving(Timer::new(SECONDS_TO_SLIP_AWAY));
        self.tell(QuestEvent::Setback { at: from });
        Some(Turn::Progress(from))
    }

    fn quarry(&self) -> Option<usize> {
        self.scene.index_of(self.scene.quests.errand.as_ref()?.quarry?)
    }

    fn set_quarry(&mut self, quarry: Option<ActorId>) {
        if let Some(errand) = &mut self.scene.quests.errand {
            errand.quarry = quarry;
        }
    }

    /// However it went: to the hero, to a trap, or by blowing itself up.
    fn where_quarry_fell(&self) -> Option<Vec2> {
        let quarry = self.scene.quests.errand.as_ref()?.quarry?;
        let killed = self.events.iter().find_map(|event| match *event {
            Event::Kill { who, at, .. } if who == quarry => Some(at),
            _ => None,
        });
        Some(killed.unwrap_or(self.scene.hero.body.at))
    }

    fn far_spot(&mut self) -> Vec2 {
        let hero = self.scene.hero.body.at;
        self.field(false).0.spot(hero, FAR, &[hero])
    }

    /// Shuts the doors, which open again on what they showed before.
    fn bring_quarry(&mut self, standing: Standing, times: i32) -> Option<ActorId> {
        let ((kind, attributes), at) = (self.local_monster()?, self.far_spot());
        self.scene.room.state = RoomState::Fighting;
        Some(
            self.spawn(kind, standing, Attributes { health: attributes.health * times, ..attributes }, at).id,
        )
    }

    /// One of this room's, or else any that can walk.
    fn local_monster(&mut self) -> Option<(Id<MonsterSpec>, Attributes)> {
        let monsters = &self.content.monsters;
        let is_fit = |&(kind, attributes): &(Id<MonsterSpec>, Attributes)| {
            attributes.speed > 0 && monsters[kind].is_ordinary()
        };
        let spawns = self.scene.room.layout.spawns.iter();
        let mut local: Vec<_> = spawns
            .filter_map(|spawn| Some((monsters.id(&spawn.kind)?, spawn.attributes)))
            .filter(is_fit)
            .collect();
        if local.is_empty() {
            local.extend(monsters.iter().map(|(kind, spec)| (kind, spec.attributes)).filter(is_fit));
        }
        self.backstage.quests.dice.pick(local.into_iter())
    }
}
