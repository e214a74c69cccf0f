//! Where each kind of attack marks the floor.

use std::f32::consts::TAU;

use content::{Aim, Effect};
use dungeon::Layer;
use glam::{Vec2, vec2};

use super::Play;
use super::missiles::SHOT_RADIUS;
use super::zones::WIRE_WIDTH;
use crate::geometry::turned;
use crate::space::WIDEST_BODY;
use crate::{AttackRef, Blow, Body, Monster, Shape, Space, Standing, Telegraph, Timer, Warning, towards};

/// How far a lone shot's lane is drawn, and how far each of several.
const AIMED_LANE: f32 = 14.0;
const FAN_LANE: f32 = 3.5;
const RANK_LANE: f32 = 1.8;
/// Too narrow for the hero to slip through.
const RANK_SPACING: f32 = 0.75;
/// How far round its caster a ring or a summons is marked.
pub(super) const AURA: f32 = 0.7;
const NEARBY: (f32, f32) = (2.2, 4.0);
const BEHIND: f32 = 1.7;

/// A shape, what it warns of, and how many seconds after the windup.
type Mark = (Shape, Warning, f32);

/// From the middle, the places of `count` things in a row.
fn offsets(count: u8) -> impl Iterator<Item = f32> {
    (0..count).map(move |index| f32::from(index) - f32::from(count - 1) / 2.0)
}

/// The directions of `count` things that are `apart` degrees from each other.
pub(super) fn fan(middle: Vec2, count: u8, apart: f32) -> impl Iterator<Item = Vec2> {
    offsets(count).map(move |offset| turned(middle, offset * apart))
}

/// Marks that come due `interval` after each other.
fn in_turn(shapes: impl Iterator<Item = Shape>, warning: Warning, interval: f32) -> Vec<Mark> {
    shapes.enumerate().map(|(order, shape)| (shape, warning, order as f32 * interval)).collect()
}

impl Play<'_> {
    pub(super) fn mark_floor(&mut self, caster: &Monster, attack: AttackRef) {
        let (spec, blow) = (attack.spec(self.content), self.blow(caster, attack));
        for (shape, warning, delay) in self.marks(caster, &spec.effect) {
            let warning =
                if warning == Warning::Blow && spec.damage == 0.0 { Warning::Spell } else { warning };
            self.mark(shape, warning, blow, spec.windup + delay);
        }
    }

    pub(super) fn mark(&mut self, shape: Shape, warning: Warning, blow: Blow, seconds: f32) {
        let (id, timer) = (self.backstage.next_id(), Timer::new(seconds));
        self.scene.telegraphs.push(Telegraph { id, shape, timer, warning, blow });
    }

    fn marks(&mut self, caster: &Monster, effect: &Effect) -> Vec<Mark> {
        let Body { at, radius: girth, .. } = caster.body;
        let (facing, size) = (towards(at, self.scene.hero.body.at), caster.standing.scale().sqrt());
        let aura = Shape::Circle { at, radius: girth + AURA };
        let wedge = |direction, reach: f32, arc: f32| Shape::Wedge {
            at,
            direction,
            reach: reach * size,
            half_arc: arc.to_radians() / 2.0,
        };
        let only = |shape, warning| vec![(shape, warning, 0.0)];
        match *effect {
            Effect::Leap { reach, radius, aim, .. } => only(
                Shape::Circle { at: self.landing(caster, aim, reach), radius: radius * size },
                Warning::Blow,
            ),
            Effect::Lob { ref aims, radius, interval, .. } => {
                let circles = aims.iter().map(|&aim| Shape::Circle { at: self.target(caster, aim), radius });
                in_turn(circles, Warning::Bomb { from: at }, interval)
            }
            Effect::Sweep { reach, arc, count, apart, interval } => {
                let wedges = fan(facing, count, apart * self.either_way());
                in_turn(wedges.map(|direction| wedge(direction, reach, arc)), Warning::Blow, interval)
            }
            Effect::Charge { reach, .. } => {
                let run = self.space.walk(self.layer_of(caster), &caster.body, at + facing * reach);
                let to = at + facing * (run - (girth - WIDEST_BODY).max(0.0)).max(0.0);
                only(Shape::Lane { from: at, to, width: 2.0 * girth }, Warning::Charge)
            }
            Effect::Nova { radius, hollow, waves, interval } => {
                let edge = |wave: u8| hollow + (radius - hollow) * f32::from(wave) / f32::from(waves);
                let bands = (0..waves).map(|wave| match (edge(wave) * size, edge(wave + 1) * size) {
                    (0.0, radius) => Shape::Circle { at, radius },
                    (inner, outer) => Shape::Band { at, inner, outer },
                });
                in_turn(bands, Warning::Blow, interval)
            }
            Effect::Fissure { reach, radius, interval, count, apart } => fan(facing, count, apart)
                .flat_map(|way| {
                    in_turn(self.crack(&caster.body, way, reach, radius), Warning::Blow, interval)
                })
                .collect(),
            Effect::Stripes { count, width, spacing, interval, across } => {
                in_turn(self.stripes(count, width, spacing, across), Warning::Blow, interval)
            }
            Effect::Shoot { count, apart, size, .. } => {
                let length = if count == 1 { AIMED_LANE } else { FAN_LANE };
                let lane = |way| self.sight_line(at + way * girth * 0.8, way, length, SHOT_RADIUS * size);
                in_turn(fan(facing, count, apart).map(lane), Warning::Shot, 0.0)
            }
            Effect::Rank { count, gap, .. } => self.rank(at + facing * girth, facing, count, gap),
            Effect::Ring { count, ripples, interval, twist, .. } => {
                let (start, step) = (self.backstage.dice.between(0.0, TAU), twist * TAU / f32::from(count));
                let ripple =
                    |order: f32| (aura, Warning::Ring { first: start + order * step }, order * interval);
                (0..ripples).map(f32::from).map(ripple).collect()
            }
            Effect::Beam { arc, seconds, count } => {
                let arc = arc * self.either_way();
                let ways = (0..count).map(|beam| 360.0 * f32::from(beam) / f32::from(count) - arc / 2.0);
                let lanes = ways.map(|degrees| self.beam_lane(&caster.body, turned(facing, degrees)));
                in_turn(lanes, Warning::Beam { turn: arc.to_radians() / seconds }, 0.0)
            }
            Effect::Tether { .. } => self.partner(caster).map_or(Vec::new(), |ally| {
                only(
                    Shape::Lane { from: at, to: ally.body.at, width: WIRE_WIDTH },
                    Warning::Wire { to: ally.id },
                )
            }),
            Effect::Gust { reach, arc, speed, .. } => {
                only(wedge(facing, reach, arc), Warning::Wind { speed })
            }
            Effect::Pull { radius, speed, .. } => {
                only(Shape::Circle { at, radius }, Warning::Wind { speed: -speed })
            }
            Effect::Summon { .. } | Effect::Mend { .. } => only(aura, Warning::Spell),
        }
    }

    fn either_way(&mut self) -> f32 {
        if self.backstage.dice.chance(0.5) { 1.0 } else { -1.0 }
    }

    fn target(&mut self, caster: &Monster, aim: Aim) -> Vec2 {
        let (hero, dice) = (&self.scene.hero, &mut self.backstage.dice);
        let offset = match aim {
            Aim::Ahead if hero.velocity.length() > 1.0 => hero.velocity * 0.9,
            Aim::Ahead | Aim::Nearby | Aim::Home => dice.direction() * dice.between(NEARBY.0, NEARBY.1),
            Aim::Behind => towards(caster.body.at, hero.body.at) * BEHIND,
            Aim::AtHero => Vec2::ZERO,
        };
        let from = if matches!(aim, Aim::Home) { caster.home } else { hero.body.at };
        self.space.terrain.slide(Layer::Walls, from, offset, WIDEST_BODY)
    }

    fn landing(&mut self, leaper: &Monster, aim: Aim, reach: f32) -> Vec2 {
        let (body, layer) = (leaper.body, self.layer_of(leaper));
        let goal = body.at + (self.target(leaper, aim) - body.at).clamp_length_max(reach);
        if leaper.standing == Standing::Boss {
            Space::roomy_spot(goal, body.radius, |at| self.space.terrain.clearance(layer, at))
        } else {
            self.space.terrain.nearest_open(layer, goal, body.radius.min(WIDEST_BODY))
        }
    }

    /// Overlapping circles, as far as the next wall.
    fn crack(&self, from: &Body, way: Vec2, reach: f32, radius: f32) -> impl Iterator<Item = Shape> + use<> {
        let length = self.space.terrain.reach(Layer::Walls, from.at, from.at + way * reach, 0.0);
        let Body { at, radius: girth, .. } = *from;
        let distances = (0..).map(move |step| girth + radius * (0.6 + 1.6 * step as f32));
        distances
            .take_while(move |&far| far < length)
            .map(move |far| Shape::Circle { at: at + way * far, radius })
    }

    /// One of them lies under the hero.
    fn stripes(
        &self,
        count: u8,
        width: f32,
        spacing: f32,
        across: bool,
    ) -> impl Iterator<Item = Shape> + use<> {
        let (hero, size) = (self.scene.hero.body.at, self.scene.room.layout.size.as_vec2());
        let (middle, end) = if across { (hero.y, size.y) } else { (hero.x, size.x) };
        let places =
            (0..count).map(move |index| middle + (f32::from(index) - f32::from(count / 2)) * spacing);
        places.filter(move |place| (0.0..end).contains(place)).map(move |place| match across {
            true => Shape::Lane { from: vec2(0.0, place), to: vec2(size.x, place), width },
            false => Shape::Lane { from: vec2(place, 0.0), to: vec2(place, size.y), width },
        })
    }

    /// Never of no length, since the lane also gives the shot its direction.
    fn sight_line(&self, from: Vec2, way: Vec2, length: f32, radius: f32) -> Shape {
        let length = self.space.terrain.reach(Layer::Air, from, from + way * length, 0.0).max(0.5);
        Shape::Lane { from, to: from + way * length, width: 2.0 * radius }
    }

    fn rank(&mut self, middle: Vec2, way: Vec2, count: u8, gap: u8) -> Vec<Mark> {
        let places: Vec<_> =
            offsets(count).map(|offset| middle + way.perp() * offset * RANK_SPACING).collect();
        let is_open = |at: &Vec2| self.space.terrain.clearance(Layer::Air, *at) > SHOT_RADIUS;
        // The gap is on the side that has more room, and never in a wall.
        let (middle, gap) = (places.len() / 2, usize::from(gap));
        let room = |side: &[Vec2]| side.iter().copied().filter(is_open).count() as f32;
        let lean =
            room(&places[middle + 1..]) - room(&places[..middle]) + self.backstage.dice.between(-0.9, 0.9);
        let missing = if lean > 0.0 { middle + 1..middle + 1 + gap } else { middle - gap..middle };
        let kept = places.iter().enumerate().filter(|(index, at)| !missing.contains(index) && is_open(at));
        in_turn(kept.map(|(_, &at)| self.sight_line(at, way, RANK_LANE, SHOT_RADIUS)), Warning::Shot, 0.0)
    }
}
