//! What attacks leave behind: puddles, mines, winds, beams and wires.

use content::Spill;
use dungeon::Layer;
use glam::Vec2;

use super::Play;
use crate::{Blow, Body, Shape, Stance, Timer, Warning, Zone, ZoneKind, heading, towards};

pub(super) const WIRE_WIDTH: f32 = 0.3;
const BEAM_WIDTH: f32 = 0.44;
/// More would hide the floor.
const MOST_ZONES: usize = 24;
const SCALD: f32 = 0.5;
/// The share of each step that is lost in something sticky.
const STICKINESS: f32 = 0.5;
/// How much wider than its trigger a mine strikes.
const MINE_BLAST: f32 = 2.2;
const MINE_FUSE: f32 = 0.8;
const DRAG_SECONDS: f32 = 0.3;
/// A drag or a pull ends this far from the monster's skin.
const AT_ITS_FEET: f32 = 0.4;

impl Play<'_> {
    pub(super) fn lay(&mut self, shape: Shape, kind: ZoneKind, blow: Blow, seconds: f32) {
        if self.scene.zones.len() < MOST_ZONES {
            let (id, timer) = (self.backstage.next_id(), Timer::new(seconds));
            self.scene.zones.push(Zone { id, shape, timer, kind, blow });
        }
    }

    pub(super) fn spill(&mut self, shape: Shape, blow: Blow) {
        let Some(left) = blow.attack.spec(self.content).leaves else { return };
        let kind = match left.kind {
            Spill::Scalding => ZoneKind::Scalding,
            Spill::Sticky => ZoneKind::Sticky,
            Spill::Mine => ZoneKind::Mine,
        };
        self.lay(shape, kind, blow, left.seconds);
    }

    /// Reels the hero in to a monster.
    pub(super) fn drag_hero(&mut self, to: &Body, blow: Blow) {
        let hero = self.scene.hero.body;
        let (shape, speed) =
            (Shape::Lane { from: to.at, to: hero.at, width: WIRE_WIDTH }, hero.gap(to) / DRAG_SECONDS);
        self.lay(shape, ZoneKind::Drag { speed }, blow, DRAG_SECONDS);
    }

    pub(super) fn beam_lane(&self, source: &Body, way: Vec2) -> Shape {
        let from = source.at + way * source.radius;
        let length = self.space.terrain.reach(Layer::Air, from, from + way * Zone::BEAM_REACH, 0.0).max(0.1);
        Shape::Lane { from, to: from + way * length, width: BEAM_WIDTH }
    }

    pub(super) fn advance_zones(&mut self) {
        let mut zones = std::mem::take(&mut self.scene.zones);
        zones.retain_mut(|zone| {
            let is_over = zone.timer.advance(self.dt);
            if let (ZoneKind::Mine, Shape::Circle { at, radius }) = (zone.kind, zone.shape)
                && (is_over || zone.shape.distance(self.scene.hero.body.at) < 0.0)
            {
                self.mark(
                    Shape::Circle { at, radius: radius * MINE_BLAST },
                    Warning::Blast,
                    zone.blow,
                    MINE_FUSE,
                );
                return false;
            }
            !is_over && self.follow_source(zone).is_some()
        });
        self.scene.zones = zones;
        self.carry_hero();
        self.burn_hero();
    }

    /// Keeps a zone on the monsters that hold it up, if they are still there.
    fn follow_source(&self, zone: &mut Zone) -> Option<()> {
        let body_of = |id| self.scene.monster(id).filter(|monster| monster.is_present()).map(|it| it.body);
        zone.shape = match (zone.kind, zone.shape) {
            (ZoneKind::Beam { turn }, Shape::Lane { from, to, .. }) => {
                self.beam_lane(&body_of(zone.blow.owner)?, heading(turn * self.dt).rotate(towards(from, to)))
            }
            (ZoneKind::Wire { to }, Shape::Lane { width, .. }) => {
                Shape::Lane { from: body_of(zone.blow.owner)?.at, to: body_of(to)?.at, width }
            }
            (ZoneKind::Drag { .. }, Shape::Lane { from, width, .. }) => {
                Shape::Lane { from, to: self.scene.hero.body.at, width }
            }
            (_, shape) => shape,
        };
        Some(())
    }

    /// A dash is free of all that pushes and clings.
    fn carry_hero(&mut self) {
        let (body, zones) = (self.scene.hero.body, &self.scene.zones);
        if self.scene.hero.stance != Stance::Standing {
            return;
        }
        let has_arrived = |zone: &&Zone| {
            let is_there =
                self.scene.monster(zone.blow.owner).is_some_and(|it| it.body.gap(&body) < AT_ITS_FEET);
            is_there && zone.flow(body.at).dot(body.at - zone.shape.origin()) < 0.0
        };
        let flow: Vec2 = zones.iter().filter(|zone| !has_arrived(zone)).map(|zone| zone.flow(body.at)).sum();
        let is_stuck =
            zones.iter().any(|zone| zone.kind == ZoneKind::Sticky && zone.shape.distance(body.at) < 0.0);
        let step = flow * self.dt + if is_stuck { (body.was - body.at) * STICKINESS } else { Vec2::ZERO };
        if step != Vec2::ZERO {
            self.scene.hero.body.at = self.space.terrain.slide(Layer::Ground, body.at, step, body.radius);
        }
    }

    fn burn_hero(&mut self) {
        let hero = &self.scene.hero;
        let burning = self.scene.zones.iter().find_map(|&Zone { shape, kind, blow, .. }| match kind {
            // Dashing over a puddle is safe, but no feat.
            ZoneKind::Scalding if shape.distance(hero.body.at) < 0.0 && !hero.dodging.is_running() => {
                Some((Blow { damage: blow.damage * SCALD, ..blow }, shape.origin()))
            }
            ZoneKind::Beam { .. } | ZoneKind::Wire { .. } if self.touches_hero(|at| shape.distance(at)) => {
                Some((blow, shape.origin()))
            }
            _ => None,
        });
        if let Some((blow, from)) = burning {
            self.strike_hero(blow, from);
        }
    }
}
