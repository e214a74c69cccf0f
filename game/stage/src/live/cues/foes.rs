//! What monsters' blows and deaths set off, and the boss's comings and goings.

use content::{Death, Passage};
use world::{Act, ActorId, AttackRef, Shape};

use super::{CHEST_HEIGHT, Cues, SHAKE};
use crate::hues;
use crate::live::deaths;
use crate::live::effects::Kind;
use crate::live::memory::Fate;
use crate::math::*;

impl Cues<'_> {
    pub(super) fn kill(&mut self, who: ActorId, death: Death) {
        let by = self.scene.hero.body.at;
        self.memory.haunt(who, Fate::Killed { death, by }, self.effects.now);
        if let Some(seen) = self.memory.seen(who) {
            deaths::scatter(self.effects, seen, death, by, self.kit.library[seen.model].main_colour());
        }
    }

    pub(super) fn strike(&mut self, attack: AttackRef, shape: Shape) {
        let spec = attack.spec(self.content);
        if !spec.effect.strikes_floor() || spec.damage == 0.0 {
            let hue = if spec.damage == 0.0 { hues::SPELL } else { hues::DANGER };
            match shape {
                Shape::Circle { at, radius } => {
                    self.effects.add(lift(at, 0.0), Kind::Wave { radius: radius * 1.4, hue })
                }
                Shape::Lane { from, .. } => {
                    self.effects.add(lift(from, CHEST_HEIGHT), Kind::Impact { size: 0.3, hue: hues::FIRE })
                }
                Shape::Band { .. } | Shape::Wedge { .. } => {}
            }
            return;
        }
        self.effects.add(Vec3::ZERO, Kind::Blast(shape));
        let along = |from: Vec2, to: Vec2| {
            let steps = from.distance(to) as u8 / 2;
            (1..=steps).map(|step| from.lerp(to, f32::from(step) / f32::from(steps))).collect()
        };
        let puffs: Vec<_> = match shape {
            Shape::Circle { at, radius } => {
                self.dust(at, (radius * 1.2).min(2.2));
                Vec::new()
            }
            Shape::Band { at, inner, outer } => (0..8u8)
                .map(|step| at + Vec2::from_angle(f32::from(step) * 0.8) * (inner + outer) / 2.0)
                .collect(),
            Shape::Wedge { at, direction, reach, .. } => along(at, at + direction * reach),
            Shape::Lane { from, to, .. } => along(from, to),
        };
        for at in puffs.into_iter().filter(|at| self.scene.room.layout.is_floor(at.floor().as_ivec2())) {
            self.effects.burst(lift(at, 0.2), 2, vec2(1.4, 3.5), Kind::Puff { size: 0.26, hue: hues::CREAM });
        }
        // In the duel, a slam can only be the boss's.
        if self.scene.finale.act == Act::Duel {
            self.memory.shake = Some((self.effects.now, SHAKE * 0.6));
        }
    }

    /// A boss that rolls comes and goes through the far wall, tunnel or no tunnel.
    pub(super) fn make_way(&mut self) {
        let spec = self.scene.finale.spec(self.content);
        if spec.passage != Passage::Rolls {
            return self.roar(rgb(spec.colour));
        }
        let Some(boss) = self.scene.boss() else { return };
        let hole = vec3(boss.body.at.x, 1.6, 0.6);
        self.memory.shake = Some((self.effects.now, SHAKE * 1.5));
        self.effects.burst(hole, 12, vec2(11.0, 5.0), Kind::Puff { size: 0.75, hue: hues::WHITE });
        self.effects.burst(
            hole + Vec3::Z,
            16,
            vec2(4.0, 5.0),
            Kind::Chip { size: 0.24, hue: self.kit.palette.chalk },
        );
    }

    pub(super) fn roar(&mut self, hue: Vec3) {
        if let Some(at) = self.scene.boss().map(|boss| boss.body.at) {
            self.effects.add(lift(at, 0.0), Kind::Wave { radius: 6.5, hue });
            self.slam(at, 3.0);
        }
    }

    pub(super) fn shed_guard(&mut self) {
        if let Some(at) = self.scene.boss().map(|boss| boss.body.at) {
            self.effects.burst(
                lift(at, 2.5),
                22,
                vec2(4.5, 6.0),
                Kind::Chip { size: 0.26, hue: hues::SMOKE },
            );
            self.effects.add(lift(at, 2.2), Kind::Impact { size: 1.5, hue: hues::ICE });
            self.roar(hues::ICE);
        }
    }
}
