//! What the build's powers do.

use content::{Deed, Element, Occasion, Perk, Volley};
use glam::Vec2;

use super::Play;
use super::hits::ARC_RANGE;
use crate::geometry::turned;
use crate::{Cast, Event, Held, Shape, ShotKind, Timer, Weapon, towards};

const CONTAINER_RADIUS: f32 = 0.5;
/// A pull stops this far from its middle.
const PULLED_TO: f32 = 1.2;
const MOST_STRETCH: f32 = 3.0;

impl Play<'_> {
    pub(super) fn cast(&self, held: Held) -> Cast {
        let is_innate = held.power.is_of_class();
        let weapon = match (held.on, held.power.spec(self.content).does) {
            (Occasion::Weapon, Deed::Sweep { .. }) => Weapon::Sword,
            (Occasion::Weapon, _) | (_, Deed::Turret { .. }) => Weapon::Bolt,
            // One of many must not land like the one great blow.
            (_, Deed::Shoot(Volley { count: 2.., .. })) if is_innate => Weapon::Bolt,
            _ if is_innate => Weapon::Heavy,
            _ => Weapon::Power,
        };
        Cast {
            power: held.power,
            weapon,
            damage: held.damage * self.content.heroes[self.scene.hero.kind].damage,
        }
    }

    /// How much larger than their own size the hero's sweeps, blasts, pools and shots are.
    pub(super) fn stretch(&self) -> f32 {
        (1.0 + self.scene.hero.build.perk(Perk::Reach)).min(MOST_STRETCH)
    }

    /// Does a power's deed, for something that happened `at`.
    pub(super) fn perform(&mut self, held: Held, at: Vec2, aim: Vec2) {
        let (cast, stretch, hero) = (self.cast(held), self.stretch(), self.scene.hero.body);
        let from = if held.on == Occasion::Kill { at } else { hero.at };
        let direction = towards(from, aim);
        match held.power.spec(self.content).does {
            Deed::Shoot(volley) => {
                let count = volley.count + held.more;
                for shot in 0..count {
                    let degrees = (f32::from(shot) - f32::from(count - 1) / 2.0) * volley.apart;
                    self.fire(cast, volley, from, turned(direction, degrees));
                }
            }
            Deed::Sweep { reach, arc } => {
                let (reach, half_arc) = (hero.radius + reach * stretch, arc.to_radians() / 2.0);
                self.sweep(cast, Shape::Wedge { at: from, direction, reach, half_arc });
            }
            Deed::Beam { reach, width } => {
                self.sweep(cast, Shape::Lane { from, to: from + direction * reach, width: width * stretch });
            }
            Deed::Blast { radius, push } => self.blast(cast, at, radius * stretch, push),
            Deed::Chain { jumps } => self.chain(cast, at, jumps + held.more),
            Deed::Repel { radius } => self.repel(cast, radius * stretch),
            Deed::Drop { .. }
            | Deed::Pool { .. }
            | Deed::Mine { .. }
            | Deed::Turret { .. }
            | Deed::Pet { .. } => {
                self.set_down(cast, held.more, at, aim);
            }
            Deed::Bubble if self.scene.hero.has_bubble => {}
            Deed::Bubble => self.boost(cast, |play| play.scene.hero.has_bubble = true),
            Deed::Heal { health } => self.boost(cast, |play| play.heal(health)),
            Deed::Refresh => self.boost(cast, Self::return_dash),
            Deed::Unleash => self.boost(cast, |play| play.unleash(direction)),
            Deed::Frenzy { seconds } => self.boost(cast, |play| {
                let frenzy = &mut play.scene.hero.frenzy;
                *frenzy = Timer::new(frenzy.left().max(seconds + f32::from(held.more)));
            }),
            Deed::Treasure { coins } => self.boost(cast, |play| play.scatter(coins, at)),
        }
    }

    fn boost(&mut self, cast: Cast, deed: impl FnOnce(&mut Self)) {
        self.events.push(Event::Boost { power: cast.power });
        deed(self);
    }

    fn sweep(&mut self, cast: Cast, shape: Shape) {
        self.events.push(Event::Swept { power: cast.power, shape });
        self.strike_within(cast, shape, 0.0);
    }

    pub(super) fn blast(&mut self, cast: Cast, at: Vec2, radius: f32, push: f32) {
        self.events.push(Event::Burst { power: cast.power, at, radius });
        self.strike_within(cast, Shape::Circle { at, radius }, push);
    }

    pub(super) fn strike_within(&mut self, cast: Cast, shape: Shape, push: f32) {
        let from = shape.origin();
        for index in 0..self.scene.monsters.len() {
            let body = self.scene.monsters[index].body;
            if shape.distance(body.at) < body.radius {
                self.strike_monster(index, cast, from);
                let push = push.max((PULLED_TO - from.distance(body.at)).min(0.0));
                self.scene.monsters[index].push(towards(from, body.at) * push);
            }
        }
        let struck =
            self.scene.room.containers().filter(|(_, prop)| shape.distance(prop.at) < CONTAINER_RADIUS);
        for index in struck.map(|(index, _)| index).collect::<Vec<_>>() {
            self.smash(index);
        }
    }

    /// A hit, with its power's element.
    pub(super) fn strike_monster(&mut self, index: usize, cast: Cast, from: Vec2) {
        const DAZE_SECONDS: f32 = 0.9;
        if !self.scene.monsters[index].is_present() {
            return;
        }
        self.hit_monster(index, cast.damage, cast.weapon, from);
        match cast.power.spec(self.content).element {
            Some(Element::Fire) => self.ignite(index, cast.damage / 2.0),
            Some(Element::Frost) => self.chill(index),
            Some(Element::Daze) if !self.is_great(index) => self.daze(index, DAZE_SECONDS),
            Some(Element::Daze) | None => {}
        }
    }

    fn chain(&mut self, cast: Cast, mut from: Vec2, jumps: u8) {
        let mut struck = Vec::new();
        while struck.len() < jumps.into()
            && let Some(index) = self.nearest_monster(from, ARC_RANGE * self.stretch() + 1.5, &struck)
        {
            let (id, to) = (self.scene.monsters[index].id, self.scene.monsters[index].body.at);
            self.events.push(Event::Arc { from, to });
            self.strike_monster(index, cast, from);
            struck.push(Some(id));
            from = to;
        }
    }

    fn repel(&mut self, cast: Cast, radius: f32) {
        let at = self.scene.hero.body.at;
        let near = self.scene.shots.extract_if(.., |shot| {
            matches!(shot.kind, ShotKind::Hostile(_)) && shot.body.at.distance(at) < radius
        });
        let bodies: Vec<_> = near.map(|shot| shot.body).collect();
        if !bodies.is_empty() {
            self.events.push(Event::Burst { power: cast.power, at, radius });
        }
        for body in bodies {
            self.fire(cast, Volley::default(), body.at, -body.facing);
        }
    }
}
