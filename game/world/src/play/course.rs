//! The rules of a painted room: gifts, doors, control areas and traps with values of their own.

use content::Attribute;
use dungeon::{Bite, Boon, Gift, Painted, Shape, Zone};
use glam::{Vec2, vec2};

use super::Play;
use crate::{Activity, Body, Event, Gate, Loot, Modifier, ModifierSource, Standing, Timer, Trap};

const GIFT_RADIUS: f32 = 0.45;
/// Within the weapon's range, so that whatever keeps a door shut can be shot.
const GUARD_RANGE: f32 = 7.0;
/// How long a monster is open after it has run into the edge of its area.
const BRAKING_SECONDS: f32 = 0.6;

impl Play<'_> {
    pub(super) fn keep_course(&mut self) {
        let layout = self.scene.room.layout.clone();
        let Some(painted) = &layout.painted else { return };
        self.post_newcomers(painted);
        self.hold_bodies(painted);
        self.open_gates();
        self.take_gifts();
    }

    pub(super) fn bite_of(&self, trap: &Trap) -> Bite {
        let (spec, tile) = (&self.content.traps[trap.kind], trap.at.as_ivec2());
        let mut bites = self.scene.room.layout.painted.iter().flat_map(|painted| &painted.bites);
        let usual = Bite {
            threshold: spec.threshold,
            attribute: spec.attribute,
            amount: spec.amount,
            lasts: spec.lasts,
        };
        bites.find(|own| own.0 == tile).map_or(usual, |own| own.1)
    }

    /// A monster belongs where it first stands. What splits off at an area's edge is kept inside.
    fn post_newcomers(&mut self, painted: &Painted) {
        let (monsters, posts) = (&mut self.scene.monsters, &mut self.scene.room.course.posts);
        let is_of_finale = |standing| matches!(standing, Standing::Boss | Standing::Ward);
        let is_area = |at: &Vec2| matches!(painted.zone_at(*at), Zone::Area(_));
        let is_spawn =
            |at: Vec2| self.scene.room.layout.spawns.iter().any(|spawn| spawn.at.distance(at) < 0.5);
        posts.retain(|post| monsters.iter().any(|monster| monster.id == post.0));
        for monster in monsters.iter_mut().filter(|monster| !is_of_finale(monster.standing)) {
            if !posts.iter().any(|post| post.0 == monster.id) {
                let Body { at, facing, radius, .. } = monster.body;
                let beside =
                    Vec2::AXES.into_iter().flat_map(|axis| [axis, -axis]).map(|step| at.floor() + 0.5 + step);
                let inside =
                    [at].into_iter().chain(beside.filter(|_| !is_spawn(at))).find(is_area).unwrap_or(at);
                monster.body = Body::new(inside, facing, radius);
                posts.push((monster.id, painted.zone_at(inside)));
            }
        }
    }

    /// Takes back as much of each step as led out of an area or into a shut door.
    fn hold_bodies(&mut self, painted: &Painted) {
        let course = &self.scene.room.course;
        let hold = |body: &mut Body, post: Zone| {
            let Body { at, was, radius, .. } = *body;
            let is_allowed = |to: &Vec2| {
                let doors = course.shut_gates().map(|gate| Shape::block(gate.at(), Vec2::ONE));
                let mut entered = doors.filter(|door| door.distance(*to) < door.distance(was));
                (!matches!(post, Zone::Area(_)) || painted.zone_at(*to) == post)
                    && entered.all(|door| door.distance(*to) >= radius.min(0.4))
            };
            body.at = [at, vec2(at.x, was.y), vec2(was.x, at.y)].into_iter().find(is_allowed).unwrap_or(was);
            body.at != at
        };
        hold(&mut self.scene.hero.body, Zone::Open);
        let mut stopped = Vec::new();
        for monster in &mut self.scene.monsters {
            let post = course.posts.iter().find(|post| post.0 == monster.id);
            if post.is_some_and(|post| hold(&mut monster.body, post.1)) && monster.is_attacking() {
                monster.activity = Activity::Dazed(Timer::new(BRAKING_SECONDS));
                stopped.push(monster.id);
            }
        }
        stopped.into_iter().for_each(|who| self.call_off(who));
    }

    fn open_gates(&mut self) {
        let (hero, room) = (self.scene.hero.body.at, &mut self.scene.room);
        let is_due = |gate: &&mut Gate| gate.opened.is_none() && gate.at().distance(hero) < Gate::REACH;
        let mut due = room.course.gates.iter_mut().filter(is_due).peekable();
        let mut monsters = self.scene.monsters.iter().map(|monster| monster.body.at);
        if due.peek().is_some()
            && !monsters.any(|at| at.distance(hero) < GUARD_RANGE && self.space.sees(hero, at))
        {
            due.for_each(|gate| gate.opened = Some(room.age));
            self.events.push(Event::DoorsOpen);
        }
    }

    /// Health is left lying for a hero who has no need of it.
    fn take_gifts(&mut self) {
        let hero = &self.scene.hero;
        let is_taken = |gift: &mut Gift| {
            let is_wanted = !matches!(gift.boon, Boon::Health(_)) || hero.health < hero.attributes.health;
            hero.health > 0 && is_wanted && gift.at.distance(hero.body.at) < hero.body.radius + GIFT_RADIUS
        };
        let taken: Vec<Gift> = self.scene.room.course.gifts.extract_if(.., is_taken).collect();
        taken.into_iter().for_each(|gift| self.receive(gift));
    }

    fn receive(&mut self, Gift { at, boon }: Gift) {
        let loot = match boon {
            Boon::Treasure(worth) => {
                self.scene.tally.carried += worth;
                Loot::Gem(worth)
            }
            Boon::Health(amount) => {
                self.heal(amount);
                Loot::Heart
            }
            Boon::Buff { kind, attribute, amount, seconds } => {
                let Some(kind) = self.content.buffs.id(&kind) else { return };
                let (source, timer) = (ModifierSource::Buff(kind), Timer::new(seconds));
                self.modify_hero(Modifier { source, attribute, amount, timer });
                if attribute == Attribute::Health {
                    self.heal(amount);
                }
                Loot::Buff(kind)
            }
        };
        self.events.push(Event::Pickup { loot, at });
    }
}
