//! The verbs that need no monster, each a small game for one thumb.

use content::Verb;
use dungeon::{BODY, Layer};
use glam::Vec2;

use crate::{Dice, Errand, Hero, Monster, Room, Space, Stance, Target, Timer, towards};

/// How long a thing takes to land, in which it cannot be touched.
const LANDING: f32 = 0.6;
const SECONDS_TO_MEND: f32 = 1.7;
const SECONDS_TO_TAIL: f32 = 1.8;
/// Long enough to read a line.
const SECONDS_TO_LISTEN: f32 = 3.6;
/// In tiles a second. All are slower than any hero.
const AMBLE: f32 = 0.7;
const WALK: f32 = 1.6;
const TROT: f32 = 2.8;
const SKID: f32 = 9.0;
/// A gremlin runs from a hero who is this near, and someone who is led freezes at a monster.
const FRIGHT: f32 = 3.2;
const NERVES: f32 = 1.8;
/// A follower stops this short of the hero, and a gremlin bites from this far.
const HEEL: f32 = 0.9;
const GREMLINS_AT_ONCE: usize = 2;

/// All that an errand may know.
pub(super) struct Field<'a> {
    pub room: &'a Room,
    pub hero: &'a Hero,
    pub monsters: &'a [Monster],
    pub space: &'a mut Space,
    pub dice: &'a mut Dice,
    /// The thumb is down and still.
    pub is_resting: bool,
    pub was_hit: bool,
    pub dt: f32,
}

pub(super) enum Turn {
    Progress(Vec2),
    Setback(Vec2),
    /// A setback that undoes one count of progress.
    Breach(Vec2),
    Speaks,
}

impl Field<'_> {
    pub fn set_out(&mut self, verb: Verb, count: u8) -> Errand {
        let (hero, centre) = (self.hero.body.at, self.room.layout.centre);
        let subject = match verb {
            Verb::Gather | Verb::Shoo | Verb::Hunt | Verb::Corner => None,
            Verb::Escort => Some(self.spot(hero, 2.5, &[hero])),
            Verb::Carry => Some(self.spot(hero, 11.0, &[hero])),
            Verb::Guard => Some(self.spot(centre, 1.6, &[hero])),
            Verb::Kick | Verb::Mend | Verb::Tail | Verb::Listen => Some(self.spot(centre, 3.0, &[hero])),
        };
        let mut spots = vec![hero];
        match verb {
            Verb::Gather | Verb::Shoo => (0..count).for_each(|_| spots.push(self.spot(centre, 4.5, &spots))),
            Verb::Escort => spots.push(self.spot(hero, 8.0, &[hero])),
            _ => {}
        }
        let landing = |at| Target::new(at, LANDING);
        let targets = spots.into_iter().skip(1).map(landing).collect();
        Errand {
            verb,
            since: self.room.age,
            subject: subject.map(landing),
            targets,
            quarry: None,
            effort: 0.0,
        }
    }

    pub fn advance(&mut self, errand: &mut Errand) -> Option<Turn> {
        let (reach, gaze) = (errand.reach(), errand.gaze());
        let Errand { verb, subject, targets, effort, .. } = errand;
        let Some(subject) = subject else {
            for target in targets.iter_mut() {
                match verb {
                    Verb::Shoo => self.scurry(target),
                    _ => _ = target.pause.advance(self.dt),
                }
            }
            return self.touch(targets, reach).map(Turn::Progress);
        };
        let (hero, at) = (self.hero.body.at, subject.body.at);
        let is_near = hero.distance(at) < reach && self.hero.health > 0;
        match verb {
            Verb::Kick => self.kick(subject, is_near),
            Verb::Mend => self.strive(effort, is_near && self.is_resting, SECONDS_TO_MEND, at),
            Verb::Carry => self.carry(subject, targets, reach),
            Verb::Escort => self.escort(subject, targets.first_mut()?, is_near),
            Verb::Guard => self.guard(at, targets, reach),
            Verb::Tail => {
                self.wander(subject, WALK, 1.0);
                if gaze?.distance(hero) < 0.0 && self.space.sees(at, hero) {
                    return (std::mem::take(effort) > 0.0).then_some(Turn::Setback(at));
                }
                self.strive(effort, is_near, SECONDS_TO_TAIL, at)
            }
            Verb::Listen if self.monsters.is_empty() => {
                self.wander(subject, AMBLE, 0.6);
                let speaks = (is_near && *effort == 0.0).then_some(Turn::Speaks);
                self.strive(effort, is_near, SECONDS_TO_LISTEN, at).or(speaks)
            }
            Verb::Listen | Verb::Gather | Verb::Shoo | Verb::Hunt | Verb::Corner => None,
        }
    }

    /// Takes away a target that the hero touches, and says where it was.
    fn touch(&self, targets: &mut Vec<Target>, reach: f32) -> Option<Vec2> {
        let is_touched = |target: &Target| {
            !target.pause.is_running() && target.body.at.distance(self.hero.body.at) < reach
        };
        let index = targets.iter().position(is_touched)?;
        Some(targets.remove(index).body.at)
    }

    /// Effort that is broken off is kept.
    fn strive(&self, effort: &mut f32, is_at_it: bool, seconds: f32, at: Vec2) -> Option<Turn> {
        *effort += if is_at_it { self.dt / seconds } else { 0.0 };
        (*effort >= 1.0).then(|| {
            *effort = 0.0;
            Turn::Progress(at)
        })
    }

    fn is_dashing(&self) -> bool {
        matches!(self.hero.stance, Stance::Dashing { .. })
    }

    fn kick(&mut self, thing: &mut Target, is_near: bool) -> Option<Turn> {
        thing.walk(SKID, self.dt);
        if !(thing.pause.advance(self.dt) && is_near && self.is_dashing()) {
            return None;
        }
        thing.goal = self.stroll(thing.body.at, 5.0);
        thing.pause = Timer::new(LANDING);
        Some(Turn::Progress(thing.body.at))
    }

    /// `dropped` holds the parcel while it is on the floor.
    fn carry(&mut self, friend: &mut Target, dropped: &mut Vec<Target>, reach: f32) -> Option<Turn> {
        let hero = self.hero.body.at;
        self.wander(friend, AMBLE, 1.5);
        if let Some(parcel) = dropped.first_mut() {
            parcel.walk(SKID, self.dt);
            parcel.pause.advance(self.dt);
            self.touch(dropped, reach);
            None
        } else if self.was_hit || self.is_dashing() {
            let from = self.space.terrain.nearest_open(Layer::Ground, hero, BODY);
            dropped.push(Target { goal: self.stroll(from, 3.0), ..Target::new(from, LANDING) });
            Some(Turn::Setback(hero))
        } else if hero.distance(friend.body.at) < reach {
            // If there is more to bring, it is further off.
            dropped.push(Target::new(self.spot(hero, 7.0, &[hero]), LANDING));
            Some(Turn::Progress(friend.body.at))
        } else {
            None
        }
    }

    fn scurry(&mut self, gremlin: &mut Target) {
        let (hero, at) = (self.hero.body.at, gremlin.body.at);
        if !gremlin.pause.advance(self.dt) {
            return;
        }
        let is_frightened = hero.distance(at) < FRIGHT;
        if gremlin.walk(if is_frightened { TROT } else { AMBLE }, self.dt) {
            let [one, other] = [(); 2].map(|()| self.stroll(at, 3.5));
            gremlin.goal = if one.distance(hero) > other.distance(hero) { one } else { other };
        }
    }

    fn escort(&mut self, friend: &mut Target, flag: &mut Target, is_near: bool) -> Option<Turn> {
        let (hero, at) = (self.hero.body.at, friend.body.at);
        flag.pause.advance(self.dt);
        friend.pause.advance(self.dt);
        if self.monsters.iter().any(|monster| monster.body.gap(&friend.body) < NERVES) {
            friend.pause = Timer::new(LANDING);
        }
        if is_near && !friend.pause.is_running() && at.distance(hero) > HEEL {
            // As slim as the hero, to follow wherever they lead.
            friend.body.radius = self.hero.body.radius;
            let way = self.space.way(Layer::Ground, &friend.body, hero);
            friend.body.at =
                self.space.terrain.slide(Layer::Ground, at, way * TROT * self.dt, friend.body.radius);
            friend.body.facing = towards(at, hero);
        }
        let reached = flag.body.at;
        (at.distance(reached) < HEEL + BODY).then(|| {
            *flag = Target::new(self.spot(reached, 7.0, &[reached]), LANDING);
            Turn::Progress(reached)
        })
    }

    fn guard(&mut self, thing: Vec2, gremlins: &mut Vec<Target>, reach: f32) -> Option<Turn> {
        let is_half_way =
            |gremlin: &Target| !gremlin.pause.is_running() && gremlin.body.at.distance(thing) < 2.5;
        // They hold off until the hero is near enough to stand a chance.
        if gremlins.len() < GREMLINS_AT_ONCE
            && gremlins.iter().all(is_half_way)
            && self.hero.body.at.distance(thing) < 5.0
        {
            gremlins.push(Target { goal: thing, ..Target::new(self.stroll(thing, 5.5), LANDING) });
        }
        for gremlin in gremlins.iter_mut() {
            if gremlin.pause.advance(self.dt) {
                gremlin.walk(WALK, self.dt);
            }
        }
        let has_bitten =
            |gremlin: &Target| !gremlin.pause.is_running() && gremlin.body.at.distance(thing) < HEEL;
        self.touch(gremlins, reach).map(Turn::Progress).or_else(|| {
            gremlins.remove(gremlins.iter().position(has_bitten)?);
            Some(Turn::Breach(thing))
        })
    }
}
