//! How monsters hold themselves. A pose is worked out from the activity alone, and handed to
//! whichever named parts the model has, so a new monster moves with no new code.

use content::{Effect, Travel};
use world::{Activity, AttackRef, Gait};

use super::Moment;
use crate::figure::Figure;
use crate::math::*;
use crate::painter::Painter;

/// Deep enough for any model to be under the floor, in its own heights.
const BURIED: f32 = 2.2;
const SECONDS_TO_VANISH: f32 = 0.14;

/// How a body is held, whatever its model.
#[derive(Clone, Copy, Default)]
pub struct Pose {
    pub rise: f32,
    /// Above 0 tall and thin, below 0 squat.
    pub stretch: f32,
    /// Above 0 larger, and at -1 nothing.
    pub swell: f32,
    /// Degrees forwards, to the side, and round.
    pub pitch: f32,
    pub roll: f32,
    pub spin: f32,
    /// Tiles ahead of where it stands.
    pub lunge: f32,
    /// From -1, drawn back for a blow, to 1, at the end of it.
    pub swing: f32,
    /// From 0 to 1 as an attack comes due.
    pub menace: f32,
    pub slack: f32,
    /// From 0 to 1 as it draws into its shell.
    pub curl: f32,
}

impl Pose {
    pub fn placement(&self, painter: &Painter, at: Vec3, yaw: f32, scale: f32) -> Affine3A {
        let size = vec3(1.0 - self.stretch / 2.0, 1.0 + self.stretch, 1.0 - self.stretch / 2.0);
        let at = at + Vec3::Y * self.rise + heading(yaw) * self.lunge;
        painter.standing(at, yaw + self.spin.to_radians(), Vec3::splat(scale * (1.0 + self.swell).max(0.01)))
            * Affine3A::from_scale_rotation_translation(
                size,
                euler(vec3(self.pitch, 0.0, self.roll)),
                Vec3::ZERO,
            )
    }

    pub(super) fn of(moment: &Moment, activity: Activity, time: f32) -> Self {
        let rest = Self { stretch: 0.02 * wave(time, 0.6), ..Self::default() };
        let effect = |attack: AttackRef| &attack.spec(moment.content).effect;
        match activity {
            Activity::WindingUp { attack, timer } => {
                Self::anticipation(effect(attack), moment.progress(timer), time)
            }
            Activity::Leaping { attack, timer, .. } => {
                let (t, gone) = (moment.progress(timer), ramp(moment.elapsed(timer), 0.0, SECONDS_TO_VANISH));
                match effect(attack) {
                    Effect::Leap { by: Travel::Burrow, .. } => {
                        Self { rise: -BURIED * gone, swell: -gone.powi(4), ..rest }
                    }
                    Effect::Leap { by: Travel::Blink, .. } => {
                        Self { stretch: 0.5 + gone, swell: -gone, ..rest }
                    }
                    _ => Self {
                        rise: 1.7 * arch(t),
                        stretch: 0.28 * (1.0 - arch(t)),
                        pitch: 20.0 * t,
                        swing: -1.0,
                        ..rest
                    },
                }
            }
            Activity::Charging { .. } => Self {
                rise: 0.08 * wave(time, 9.0).abs(),
                pitch: 24.0,
                swing: 0.3 + 0.7 * wave(time, 7.0),
                ..rest
            },
            Activity::Recovering { attack, timer } => {
                Self::follow_through(effect(attack), moment.elapsed(timer), rest)
            }
            Activity::Dazed(_) | Activity::Slumped => Self {
                stretch: -0.08,
                pitch: 6.0 * wave(time + 0.2, 1.2),
                roll: 9.0 * wave(time, 1.2),
                slack: 1.0,
                ..rest
            },
            Activity::Moving { gait: Gait::Curl, timer } => {
                let curl = overshoot(moment.elapsed(timer) / 0.2) * ramp(timer.left(), 0.0, 0.15);
                Self { curl, stretch: -0.1 * curl, ..rest }
            }
            Activity::Moving { .. } | Activity::Arriving(_) | Activity::Leaving(_) => rest,
        }
    }

    /// Each kind of attack has a windup of its own, so that the body tells what the floor does.
    fn anticipation(effect: &Effect, t: f32, time: f32) -> Self {
        let (coil, shiver) = (ease_out(t), 3.5 * t * t * wave(time, 13.0));
        let drawn = Self { roll: shiver, swing: -coil, menace: t, ..Self::default() };
        match effect {
            Effect::Leap { by: Travel::Burrow, .. } => Self { rise: 0.4 * arch(t), pitch: 30.0 * t, ..drawn },
            Effect::Leap { by: Travel::Blink, .. } => {
                Self { spin: 720.0 * t.powi(3), stretch: 0.5 * t.powi(3), ..drawn }
            }
            Effect::Leap { .. } => Self { stretch: -0.3 * coil, ..drawn },
            Effect::Charge { .. } => {
                Self { lunge: -0.35 * coil, stretch: -0.15 * coil, pitch: 14.0 * coil, ..drawn }
            }
            Effect::Sweep { .. } => Self { spin: -28.0 * coil, pitch: -14.0 * coil, ..drawn },
            Effect::Nova { .. } | Effect::Fissure { .. } | Effect::Stripes { .. } => Self {
                rise: 0.55 * coil * ramp(t, 1.0, 0.92),
                stretch: 0.16 * coil,
                pitch: -12.0 * coil,
                ..drawn
            },
            Effect::Ring { .. } | Effect::Gust { .. } | Effect::Summon { .. } | Effect::Mend { .. } => {
                Self { swell: 0.22 * coil, stretch: -0.1 * coil, pitch: -8.0 * coil, ..drawn }
            }
            _ => Self { stretch: -0.17 * coil, pitch: -14.0 * coil, ..drawn },
        }
    }

    fn follow_through(effect: &Effect, age: f32, rest: Self) -> Self {
        let (fade, spring) = (ramp(age, 0.45, 0.1), (-age * 9.0).exp() * (age * 24.0).cos());
        let swing = (-1.0f32).lerp(1.0, ramp(age, 0.0, 0.06)) * fade;
        match *effect {
            Effect::Leap { by: Travel::Burrow, .. } => {
                let out = -BURIED * 0.5 * ramp(age, 0.08, 0.0);
                Self { rise: out + 0.8 * arch(age / 0.4), stretch: 0.3 * fade, swing: -fade, ..rest }
            }
            Effect::Leap { by: Travel::Blink, .. } => Self { swell: overshoot(age / 0.2) - 1.0, ..rest },
            Effect::Leap { .. } | Effect::Nova { .. } | Effect::Fissure { .. } | Effect::Stripes { .. } => {
                Self { stretch: -0.38 * spring, swing, ..rest }
            }
            Effect::Sweep { .. } => {
                Self { pitch: 18.0 * fade, spin: 24.0 * swing, lunge: 0.35 * fade, swing, ..rest }
            }
            Effect::Charge { .. } => Self { pitch: -16.0 * fade, stretch: -0.2 * spring, swing, ..rest },
            Effect::Beam { seconds, .. }
            | Effect::Gust { seconds, .. }
            | Effect::Pull { seconds, .. }
            | Effect::Tether { seconds } => {
                let held = ramp(age, seconds + 0.2, seconds);
                Self { pitch: 10.0 * held, roll: 2.0 * held * wave(age, 11.0), swing: 0.6 * held, ..rest }
            }
            Effect::Ring { ripples: ripples @ 4.., interval, .. } => {
                Self { spin: 720.0 * ease_in_out(age / (f32::from(ripples) * interval + 0.1)), ..rest }
            }
            _ => Self {
                stretch: 0.22 * spring,
                pitch: -10.0 * spring,
                lunge: -0.2 * fade,
                swing: swing * 0.5,
                ..rest
            },
        }
    }

    /// `step` swings the legs, from -1 to 1.
    pub(super) fn move_parts(&self, figure: &mut Figure, step: f32, time: f32) {
        let Self { swing, menace, slack, curl, .. } = *self;
        let (raised, struck, idle) = ((-swing).max(0.0), swing.max(0.0), wave(time, 0.5));
        let flap = wave(time, if menace > 0.0 { 7.0 } else { 3.6 }) * (1.0 - 0.7 * slack);
        let gape = 10.0 + 7.0 * wave(time, 1.7) + 38.0 * swing.abs().max(slack);
        let club = vec3(-70.0, 0.0, -35.0) * raised + vec3(75.0, 40.0, 0.0) * struck;
        let arms =
            vec3(35.0 * struck - 25.0 * raised, -40.0 * struck, 5.0 * idle + 40.0 * raised - 25.0 * slack);
        figure
            .turn("leg", Vec3::X * 35.0 * step)
            .turn("wing", Vec3::Z * (8.0 + 30.0 * flap - 30.0 * slack))
            .turn("lid", Vec3::NEG_X * gape)
            .turn("head", vec3(8.0 * swing + 14.0 * slack + 70.0 * curl, 0.0, 3.0 * idle + 4.0 * step))
            .raise("head", -0.3 * curl)
            .turn("arm", arms + Vec3::Z * 9.0 * step)
            .turn("club_arm", club + Vec3::X * 14.0 * step)
            .turn("tail", Vec3::Z * 14.0 * wave(time, 1.4 + 2.0 * menace.ceil()))
            .turn(
                "tendril",
                vec3(9.0 * wave(time, 0.9), 0.0, 8.0 * wave(time, 0.7) + 22.0 * raised - 14.0 * slack),
            )
            .turn("wheel", Vec3::Z * (time * 70.0 + 720.0 * menace * menace))
            .raise("ram", 0.05 * wave(time, 1.6) + 0.4 * raised - 0.22 * struck)
            .turn("canopy", Vec3::X * 75.0 * curl)
            .turn("bellows", vec3(-14.0 * menace, 0.0, 12.0 * wave(time, 1.5)))
            .turn("crystal", Vec3::Y * 25.0 * idle)
            .raise("crystal", 0.07 * wave(time, 0.8) + 0.15 * menace);
    }
}
