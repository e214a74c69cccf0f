//! The game's director. It steers time by amount: rooms first, then waves, and strength last.

use content::{Id, Role, RoomSpec};
use dungeon::{Wish, expected_health};
use serde::{Deserialize, Serialize};

use super::pace::{Pace, RoomLog};
use super::rhythm::{alternative, draft, role_of, waves_of};
use super::{Cue, Director, Situation, chapters, cues};
use crate::{Act, Booking, Dice, LAST_SEGMENT, Line, Prize, Station};

/// Rooms beyond these are only counted, so that a replan costs the same on any ride.
const HORIZON: usize = 10;
/// How many rooms back a type counts as lately seen.
const MEMORY: usize = 8;
/// A room is added, or removed, when the plan is out by this share of it. Over a half, so that
/// the plan does not flutter.
const MISFIT: f32 = 0.65;
/// Waves and strength are bent only in the last rooms: until then, whole rooms can make up the time.
const BENT_ROOMS: usize = 3;
const STRENGTH_BAND: f32 = 0.15;
const STRENGTH_STEP: f32 = 0.05;
/// A guardian's room is booked when the change is no further off than this many seconds.
const GUARDIAN_SECONDS: u32 = 55;
/// The shortest and the longest that the duel is sized for, and the share of the time there is.
const DUEL_SECONDS: (f32, f32) = (18.0, 34.0);
const DUEL_SHARE: f32 = 0.66;
/// A player who does worse or better than this with their build meets no other boss for it.
const EFFICIENCY: (f32, f32) = (0.75, 1.1);

#[derive(Clone, Serialize, Deserialize)]
pub struct Elastic {
    dice: Dice,
    pace: Pace,
    /// The rooms ahead, nearest first. None of them is built.
    plan: Vec<Booking>,
    /// The types of the last rooms entered, the latest first.
    seen: Vec<Id<RoomSpec>>,
    /// The trip's clock at the change that the last guardian was booked for.
    guarded_change: Option<u32>,
}

impl Elastic {
    pub fn new(seed: u64) -> Self {
        Self {
            dice: Dice::new(seed, "director"),
            pace: Pace::default(),
            plan: Vec::new(),
            seen: Vec::new(),
            guarded_change: None,
        }
    }

    /// Seconds until the hero should meet the boss, or with no boss to meet, until the stop.
    fn seconds_to_fill(Situation { scene, trip, .. }: Situation) -> f32 {
        if !scene.finale.act.is_ahead() {
            return trip.likely as f32;
        }
        // The meeting goes by the soonest stop, which shrinks in step with `likely`.
        let meeting = cues::meeting(scene.finale.act) + trip.lead as f32;
        trip.likely as f32 * (1.0 - meeting / trip.soonest_stop().max(1) as f32)
    }

    fn seconds_for(&self, situation: Situation, room: &Booking, power: f32) -> f32 {
        self.pace.seconds_for(room.role, expected_health(situation.content, &room.order), power)
    }

    /// A room of this role to follow the first `planned` of the plan.
    fn draft_after(&self, situation: Situation, planned: usize, role: Role, dice: &mut Dice) -> Booking {
        let before = &self.plan[..planned];
        let kinds = before.iter().rev().map(|room| room.order.kind).chain(self.seen.iter().copied());
        let depth = situation.scene.room.number + planned as u32;
        let lair = chapters::lair(situation).filter(|_| role == Role::Terminus);
        let wish =
            Wish { role, biome: lair.unwrap_or_else(|| chapters::biome_after(situation, before)), depth };
        draft(situation.content, wish, &kinds.take(MEMORY).collect::<Vec<_>>(), dice)
    }

    /// The room that would follow those in the plan, `ahead` seconds from now.
    fn draft_next(&self, situation: Situation, ahead: f32, dice: &mut Dice) -> Booking {
        let (scene, planned) = (situation.scene, self.plan.len());
        let role = role_of(scene.room.number + 1 + planned as u32, scene.finale.act == Act::Fallen);
        let room = self.draft_after(situation, planned, role, dice);
        let ends_chapter = role == Role::Peak && chapters::ends_at(situation, &self.plan, ahead);
        if ends_chapter { Booking { prize: Prize::Guardian, ..room } } else { room }
    }

    /// Cuts the plan short at a guardian that is no longer due, or a peak that now should be one.
    fn review_chapter(&mut self, situation: Situation, mut ahead: f32, kept: usize, power: f32) {
        for (place, room) in self.plan.iter().enumerate() {
            let is_open_to_change = place >= kept && room.role == Role::Peak;
            if is_open_to_change && chapters::is_misplaced(situation, room, &self.plan[..place], ahead) {
                return self.plan.truncate(place);
            }
            ahead += self.seconds_for(situation, room, power);
        }
    }

    /// Drops the rooms that have been reached, and restores the rest to their usual size.
    fn tidy(&mut self, Situation { scene, .. }: Situation) {
        let (here, in_vault) = (&scene.room, scene.finale.act == Act::Fallen);
        if self.seen.first() != Some(&here.booking.order.kind) {
            self.seen.insert(0, here.booking.order.kind);
            self.seen.truncate(MEMORY);
            // A change of line brings a guardian, and so a biome, that the plan did not foresee.
            if here.booking.prize == Prize::Guardian {
                self.plan.clear();
            }
        }
        self.plan.retain(|room| room.order.depth >= here.number);
        // The hero took the other door, or the boss's fall has changed what lies ahead.
        let is_stale = |room: &Booking| room.role != role_of(room.order.depth + 1, in_vault);
        if self.plan.first().is_some_and(|next| next.order.kind == here.booking.order.kind)
            || self.plan.iter().any(is_stale)
        {
            self.plan.clear();
        }
        for room in &mut self.plan {
            room.order.waves = waves_of(room.role)[1];
            room.order.strength = 1.0;
        }
    }

    /// Adds and removes rooms, keeping at least `kept`. Returns the seconds that are left over.
    fn fit_rooms(&mut self, situation: Situation, seconds: f32, kept: usize, power: f32) -> f32 {
        let whole = Self::seconds_to_fill(situation);
        let mut spare =
            seconds - self.plan.iter().map(|room| self.seconds_for(situation, room, power)).sum::<f32>();
        while let Some(last) = self.plan.last().filter(|_| self.plan.len() > kept) {
            let length = self.seconds_for(situation, last, power);
            if spare > -MISFIT * length {
                break;
            }
            spare += length;
            self.plan.pop();
        }
        while self.plan.len() < HORIZON {
            // On a copy of the dice, so that the same room is weighed until it is taken.
            let mut dice = self.dice.clone();
            let next = self.draft_next(situation, whole - spare, &mut dice);
            let length = self.seconds_for(situation, &next, power);
            if spare < MISFIT * length && self.plan.len() >= kept {
                break;
            }
            spare -= length;
            self.dice = dice;
            self.plan.push(next);
        }
        spare
    }

    /// Takes up `spare` seconds in the last rooms but `kept`: by whole waves, then by strength.
    fn bend(&mut self, situation: Situation, mut spare: f32, kept: usize, power: f32) {
        let (pace, first) = (self.pace, self.plan.len().saturating_sub(BENT_ROOMS).max(kept));
        let fight =
            |room: &Booking| pace.seconds_to_deal(expected_health(situation.content, &room.order), power);
        let rooms = &mut self.plan[first..];
        for room in rooms.iter_mut().rev() {
            let ([fewest, usual, most], before) = (waves_of(room.role), fight(room));
            if usual > 0 {
                let waves = f32::from(usual) * (1.0 + spare / before.max(1.0)) + 0.5;
                room.order.waves = (waves as u8).clamp(fewest, most);
                spare -= fight(room) - before;
            }
        }
        let change =
            (spare / rooms.iter().map(fight).sum::<f32>().max(1.0)).clamp(-STRENGTH_BAND, STRENGTH_BAND);
        for room in rooms {
            room.order.strength = 1.0 + libm::roundf(change / STRENGTH_STEP) * STRENGTH_STEP;
        }
    }

    fn guardian_is_due(&mut self, Situation { trip, .. }: Situation) -> bool {
        let Some(change) =
            trip.change_in.filter(|&left| left <= GUARDIAN_SECONDS).map(|left| trip.clock + left)
        else {
            return false;
        };
        let is_new = self.guarded_change.is_none_or(|known| known.abs_diff(change) > GUARDIAN_SECONDS);
        self.guarded_change = Some(change);
        is_new
    }
}

impl Director for Elastic {
    fn replan(&mut self, situation: Situation) -> Line {
        let (scene, power) = (situation.scene, situation.power());
        let shown = scene.room.doors.first().and_then(|door| door.way.as_ref()).map(|way| way.booking);
        if scene.finale.act.is_on_stage() || shown.is_some_and(|room| room.role == Role::Terminus) {
            self.plan.clear();
            return Line { stations: Vec::new(), rooms_ahead: 0, strength: 1.0 };
        }
        self.tidy(situation);
        // What an open door shows is no longer the director's to change.
        let kept = usize::from(shown.is_some());
        let here = self.pace.seconds_left(scene, situation.health_left_in_room(), power);
        self.review_chapter(situation, here, kept, power);
        let seconds = Self::seconds_to_fill(situation) - scene.quests.seconds(situation.content) - here;
        let spare = self.fit_rooms(situation, seconds, kept, power);
        let mut rooms_ahead = self.plan.len() as u32;
        if self.plan.len() == HORIZON && spare > 0.0 {
            rooms_ahead += (spare / (seconds - spare) * HORIZON as f32) as u32;
        } else {
            self.bend(situation, spare, kept, power);
        }
        let station = |(place, room): (usize, &Booking)| Station {
            id: room.order.depth + 1,
            role: room.role,
            guards: (room.prize == Prize::Guardian)
                .then(|| chapters::biome_after(situation, &self.plan[..=place])),
        };
        let strength = shown.as_ref().or(self.plan.first()).map_or(1.0, |room| room.order.strength);
        Line { stations: self.plan.iter().enumerate().map(station).collect(), rooms_ahead, strength }
    }

    fn book(&mut self, situation: Situation) -> Vec<Booking> {
        let Situation { content, scene, .. } = situation;
        self.replan(situation);
        let here = &scene.room.booking;
        let mut dice = Dice::new(self.dice.seed(), "doors");
        let meets_boss = self.plan.is_empty() && scene.finale.act.is_ahead() && here.role != Role::Terminus;
        let main = if meets_boss {
            self.draft_after(situation, 0, Role::Terminus, &mut dice)
        } else if self.guardian_is_due(situation) {
            let mut room = self.draft_after(situation, 0, Role::Peak, &mut dice);
            room.order.waves = 1;
            Booking { prize: Prize::Guardian, ..room }
        } else {
            self.plan.first().copied().unwrap_or_else(|| self.draft_next(situation, 0.0, &mut dice))
        };
        let other = if scene.room.layout.secret {
            let may_be_skipped = !matches!(main.prize, Prize::Boss | Prize::Guardian);
            may_be_skipped.then(|| self.draft_after(situation, 0, Role::Secret, &mut dice))
        } else {
            let time_to_spare = self.plan.len() > BENT_ROOMS && scene.finale.act.is_ahead();
            alternative(content, &main, &self.seen, time_to_spare, &mut dice)
        };
        [Some(main), other].into_iter().flatten().collect()
    }

    fn learn(&mut self, situation: Situation, log: &RoomLog) {
        self.pace.learn(situation.scene.room.booking.role, log, situation.power());
    }

    fn cue(&self, situation: Situation) -> Option<Cue> {
        cues::cue(situation)
    }

    fn boss_health(&self, situation: Situation) -> i32 {
        let seconds = (situation.trip.soonest_blow() * DUEL_SHARE).clamp(DUEL_SECONDS.0, DUEL_SECONDS.1);
        // Only partly by how well this player fights, so that a better one wins the duel sooner.
        let rate = situation.power() * self.pace.efficiency.clamp(EFFICIENCY.0, EFFICIENCY.1).sqrt();
        (rate * seconds / (1.0 - LAST_SEGMENT)) as i32
    }
}
