//! How the hero holds themself: running, winding up, striking, dashing, falling and leaping.

use content::{Charging, Deed, Occasion, Perk};
use world::{Stance, Weapon};

use super::Moment;
use crate::math::*;

/// An attack strikes in this long, and the arm is back at rest after that long.
const STRIKE_SECONDS: f32 = 0.07;
const RECOVERED_SECONDS: f32 = 0.3;
pub const LEAP_HEIGHT: f32 = 4.6;

/// Where an attack has got to.
#[derive(Clone, Copy, Default)]
pub struct Swing {
    /// From 0 to 1 across the strike, by way of a little more.
    pub sweep: f32,
    /// 1 in the strike, falling to 0 as the arm comes back.
    pub weight: f32,
    pub is_slash: bool,
    pub is_heavy: bool,
}

impl Swing {
    pub(super) fn of(moment: &Moment) -> Self {
        moment.memory.attack.map_or_else(Self::default, |(when, weapon, _)| Self {
            sweep: overshoot((moment.now - when) / (STRIKE_SECONDS * 2.2)),
            weight: 1.0 - ease_in_out(ramp(moment.now - when, STRIKE_SECONDS * 2.0, RECOVERED_SECONDS)),
            is_slash: weapon == Weapon::Sword,
            is_heavy: weapon == Weapon::Heavy,
        })
    }
}

/// Hangs at the top, and comes down hard.
pub fn leap_height(t: f32) -> f32 {
    LEAP_HEIGHT * ease_out(t / 0.6) * (1.0 - ramp(t, 0.72, 1.0).powi(2))
}

/// Angles are degrees, but for `twist`.
#[derive(Default)]
pub struct Bearing {
    pub rise: f32,
    pub stretch: f32,
    pub pitch: f32,
    pub roll: f32,
    /// Radians by which the body is turned from where it faces.
    pub twist: f32,
    pub legs: f32,
    pub arm: Vec3,
    pub off_arm: Vec3,
    /// How far the weapon has flown from the hand.
    pub fumble: f32,
}

impl Bearing {
    pub(super) fn of(moment: &Moment, time: f32) -> Self {
        let track = &moment.memory.hero;
        let step = track.pace * wave(track.strides, 1.0);
        let mut bearing = Self {
            rise: 0.09 * step.abs(),
            stretch: 0.02 * wave(time, 0.6),
            pitch: 8.0 * track.pace,
            roll: 3.0 * step,
            legs: 35.0 * step,
            arm: Vec3::X * -22.0 * step,
            off_arm: Vec3::X * 20.0 * step,
            ..Self::default()
        };
        bearing.charge(moment, time);
        bearing.attack(moment);
        match moment.scene.hero.stance {
            Stance::Standing => {}
            Stance::Dashing { timer, .. } => bearing.dash(moment, moment.progress(timer)),
            Stance::Down(timer) => bearing.fall(moment.progress(timer)),
            Stance::Leaping { timer, .. } => bearing.leap(moment.progress(timer)),
        }
        bearing
    }

    /// Hammering at a turret, heaving the weapon up for a slam, or drawing it back for a shot.
    fn charge(&mut self, moment: &Moment, time: f32) {
        let (hero, content) = (&moment.scene.hero, moment.content);
        if content.classes[hero.build.class()].charges == Charging::Moving {
            self.pitch += 10.0 * hero.charge * moment.memory.hero.pace;
            return;
        }
        self.stretch -= 0.07 * hero.charge;
        let heavy = hero.build.powers_on(Occasion::Charged).next().map(|held| held.power.spec(content).does);
        self.arm += match heavy {
            Some(Deed::Turret { .. }) if hero.charge > 0.05 && hero.charge < 1.0 => {
                Vec3::X * (25.0 + 45.0 * wave(time, 5.0))
            }
            Some(Deed::Blast { .. }) => vec3(-50.0, 0.0, -40.0) * hero.charge,
            _ => vec3(-35.0, 0.0, -12.0) * hero.charge,
        };
        if hero.is_resting && hero.build.perk(Perk::Brace) > 0.0 {
            self.off_arm = vec3(-25.0, -55.0, 0.0) * ease_out(hero.charge * 6.0);
        }
    }

    /// Back for the windup, through with the strike, and the whole body after it.
    fn attack(&mut self, moment: &Moment) {
        let swing = Swing::of(moment);
        let windup = ease_out(moment.scene.hero.windup()) * (1.0 - swing.weight);
        self.arm += vec3(-42.0, -30.0, -10.0) * windup;
        self.twist -= 0.4 * windup;
        self.pitch -= 7.0 * windup;
        let strike = match swing.is_slash {
            true => vec3(80.0, (-75.0).lerp(75.0, swing.sweep), 10.0),
            false => vec3(70.0 * swing.sweep, 25.0, -15.0),
        };
        self.arm = self.arm.lerp(strike, swing.weight);
        self.twist +=
            swing.weight * if swing.is_slash { (swing.sweep - 0.5) * 1.3 } else { 0.25 * swing.sweep };
        self.pitch += swing.weight * swing.sweep * if swing.is_heavy { 24.0 } else { 9.0 };
        if swing.is_heavy {
            self.stretch -= 0.2 * swing.weight * swing.sweep;
        }
    }

    /// Shoulder first if the dash hurts, and otherwise with a hop.
    fn dash(&mut self, moment: &Moment, t: f32) {
        (self.pitch, self.stretch, self.legs) = (32.0, 0.1, 55.0);
        if moment.scene.hero.build.perk(Perk::DashDamage) > 0.0 {
            self.off_arm = vec3(-40.0, -60.0, 0.0);
        } else {
            self.rise = 0.45 * arch(t);
        }
    }

    /// Thrown up in a spin, one bounce, a moment flat out with the legs twitching, and a spring back up.
    fn fall(&mut self, t: f32) {
        let fallen = ease_out(t / 0.25) * (1.0 - overshoot(ramp(t, 0.84, 1.0)));
        *self = Self {
            rise: 0.3 * fallen
                + 1.7 * arch(t / 0.3)
                + 0.35 * arch((t - 0.3) / 0.14)
                + 0.6 * arch((t - 0.84) / 0.16),
            stretch: -0.25 * arch((t - 0.27) / 0.08),
            roll: 84.0 * fallen + 360.0 * ease_out(t / 0.3),
            legs: 40.0 * fallen * wave(t, 7.0) * ramp(t, 0.8, 0.4),
            arm: Vec3::Z * -40.0 * fallen,
            off_arm: Vec3::Z * 60.0 * fallen,
            fumble: 1.3 * arch(t / 0.85),
            ..Self::default()
        };
    }

    fn leap(&mut self, t: f32) {
        (self.rise, self.legs) = (leap_height(t), 45.0);
        self.pitch = 360.0 * ease_in_out(t / 0.65) + 30.0 * ramp(t, 0.7, 1.0);
        self.arm = vec3((-70.0).lerp(95.0, ramp(t, 0.8, 1.0)), 0.0, -20.0);
    }
}
