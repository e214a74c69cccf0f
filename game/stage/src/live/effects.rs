//! Short-lived effects. Each is a function of its age, so none needs stepping.

use std::f32::consts::TAU;
use std::fmt::Write;

use canvas::{Fill, Style};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use world::Shape;

use super::telegraphs;
use crate::hues;
use crate::math::*;
use crate::painter::{Painter, colour};

const MOST_EFFECTS: usize = 400;
const GRAVITY: f32 = 16.0;

#[derive(Clone, Copy)]
pub enum Kind {
    /// A star with six streaks.
    Impact {
        size: f32,
        hue: Vec3,
    },
    Puff {
        size: f32,
        hue: Vec3,
    },
    /// A splinter, a drop or a scrap of confetti: it falls and bounces.
    Chip {
        size: f32,
        hue: Vec3,
    },
    Twinkle {
        size: f32,
        hue: Vec3,
    },
    /// A ring that runs out over the floor.
    Wave {
        radius: f32,
        hue: Vec3,
    },
    /// A telegraph's shape, struck.
    Blast(Shape),
    Lightning {
        to: Vec3,
    },
    Number {
        value: i32,
        voice: Voice,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Voice {
    Plain,
    Quiet,
    Critical,
    Triumphant,
    Hurt,
    Healed,
}

struct Effect {
    kind: Kind,
    at: Vec3,
    velocity: Vec3,
    born: f32,
    life: f32,
    /// From 0 to 1, to make each its own.
    quirk: f32,
}

pub struct Effects {
    /// Seconds in this room. Unlike the world's, this clock never halts.
    pub now: f32,
    /// Puts off the effects that are added while it is set.
    pub delay: f32,
    until: f32,
    all: Vec<Effect>,
    /// The picture's own: nothing here can touch the rules' dice.
    dice: Pcg32,
    digits: String,
}

impl Default for Effects {
    fn default() -> Self {
        let (all, dice) = (Vec::with_capacity(MOST_EFFECTS), Pcg32::seed_from_u64(0));
        Self { now: 0.0, delay: 0.0, until: 0.0, all, dice, digits: String::new() }
    }
}

impl Kind {
    fn life(self) -> f32 {
        match self {
            Self::Impact { size, .. } => 0.1 + size * 0.14,
            Self::Lightning { .. } => 0.18,
            Self::Blast(_) => 0.3,
            Self::Wave { .. } | Self::Puff { .. } => 0.42,
            Self::Number { voice: Voice::Triumphant, .. } => 1.3,
            Self::Number { .. } | Self::Twinkle { .. } => 0.6,
            Self::Chip { .. } => 0.55,
        }
    }
}

impl Effects {
    pub fn restart(&mut self) {
        (self.now, self.until) = (0.0, 0.0);
        self.all.clear();
    }

    pub fn advance(&mut self, dt: f32) {
        self.now += dt;
        self.all.retain(|effect| self.now < effect.born + effect.life);
    }

    /// Something will go on moving for this long, even if the world halts.
    pub fn keep_going(&mut self, seconds: f32) {
        self.until = self.until.max(self.now + seconds);
    }

    pub fn are_over(&self) -> bool {
        self.all.is_empty() && self.now >= self.until
    }

    pub fn add(&mut self, at: Vec3, kind: Kind) {
        self.throw(at, Vec3::ZERO, kind);
    }

    fn throw(&mut self, at: Vec3, velocity: Vec3, kind: Kind) {
        if self.all.len() < MOST_EFFECTS {
            let flight = if matches!(kind, Kind::Chip { .. }) { 2.0 * velocity.y / GRAVITY } else { 0.0 };
            let (born, quirk) = (self.now + self.delay, self.dice.random());
            self.all.push(Effect { kind, at, velocity, born, life: kind.life() + flight, quirk });
        }
    }

    /// Throws `count` of them all round, at about `speed` outwards and upwards.
    pub fn burst(&mut self, at: Vec3, count: u8, speed: Vec2, kind: Kind) {
        let first: f32 = self.dice.random();
        for index in 0..count {
            let out = heading((first + f32::from(index) / f32::from(count)) * TAU);
            let [outwards, upwards] = [(); 2].map(|()| self.dice.random_range(0.45..1.2));
            self.throw(at, out * speed.x * outwards + Vec3::Y * speed.y * upwards, kind);
        }
    }

    /// A point in a box of this half size.
    pub fn scatter(&mut self, reach: Vec3) -> Vec3 {
        Vec3::from([(); 3].map(|()| self.dice.random_range(-1.0..1.0))) * reach
    }

    /// Numbers come last, so that nothing covers them.
    pub fn paint(&mut self, painter: &mut Painter) {
        let begun = || self.all.iter().filter(|effect| effect.born <= self.now);
        for effect in begun() {
            effect.paint(painter, self.now - effect.born);
        }
        for effect in begun() {
            if let Kind::Number { value, voice } = effect.kind {
                number(painter, effect, self.now - effect.born, value, voice, &mut self.digits);
            }
        }
    }
}

impl Effect {
    fn paint(&self, painter: &mut Painter, age: f32) {
        let t = age / self.life;
        let drifted = self.at + self.velocity * self.life * 0.5 * ease_out(t);
        match self.kind {
            Kind::Impact { size, hue } => self.impact(painter, t, size, hue),
            Kind::Puff { size, hue } => {
                let size = size * (0.7 + 0.5 * self.quirk) * (0.5 + 0.5 * ease_out(t * 3.0)) * (1.0 - t * t);
                painter.puff(drifted, size, hue, 0.95);
            }
            Kind::Chip { size, hue } => {
                let (at, size) = (self.fallen(age), size * (0.7 + 0.6 * self.quirk) * ramp(t, 1.0, 0.7));
                let size = if painter.frame.view.close { size / 2.0 } else { size };
                let tumble =
                    Vec2::from_angle(self.quirk * TAU + ease_out(t) * 12.0).extend(0.0) * size * 0.45;
                painter.line(at - tumble, at + tumble, size, colour(hue * (0.85 + 0.15 * self.quirk), 1.0));
            }
            Kind::Twinkle { size, hue } => {
                painter.twinkle(drifted, size * (0.6 + 0.6 * self.quirk) * arch(t.sqrt()), hue)
            }
            Kind::Wave { radius, hue } => {
                let (at, outer) = (lift(self.at.xz(), 0.0), radius * ease_out(t).max(0.1));
                painter.frame.marks.soft_ring(
                    at,
                    [outer * 0.7, outer * 1.1],
                    outer * 0.25,
                    sheer(hue, 0.7 * (1.0 - t)),
                );
                painter.frame.marks.ring(
                    at,
                    [outer - 0.2 * (1.0 - t), outer],
                    sheer(hues::WHITE, 1.0 - t * t),
                );
            }
            Kind::Blast(shape) => {
                let heat = [hues::WHITE.lerp(hues::SPARK, t), hues::SPARK.lerp(hues::FIRE, 0.3 + t * 0.7)];
                telegraphs::fill(
                    &mut painter.frame.marks,
                    shape,
                    1.0,
                    heat.map(|hue| sheer(hue, 1.0 - t * t)),
                );
            }
            Kind::Lightning { to } => self.lightning(painter, to, t),
            Kind::Number { .. } => {}
        }
    }

    /// One bounce, a third as lively as the throw.
    fn fallen(&self, age: f32) -> Vec3 {
        let landing_speed = (self.velocity.y.powi(2) + 2.0 * GRAVITY * self.at.y.max(0.0)).sqrt();
        let landing = (self.velocity.y + landing_speed) / GRAVITY;
        let (before, after) = (age.min(landing), (age - landing).max(0.0));
        let height = match after > 0.0 {
            false => self.at.y + (self.velocity.y - GRAVITY / 2.0 * age) * age,
            true => (landing_speed / 3.0 - GRAVITY / 2.0 * after) * after,
        };
        lift(self.at.xz() + self.velocity.xz() * (before + after / 3.0), height.max(0.0))
    }

    fn impact(&self, painter: &mut Painter, t: f32, size: f32, hue: Vec3) {
        let Some((spot, zoom)) = painter.spot(self.at) else { return };
        let (radius, angle) = (size * zoom.min(130.0), self.quirk * TAU);
        painter.canvas.glow(spot, radius * 1.8, colour(hue * 0.4, 1.0 - t));
        for streak in 0..6 {
            let out = Vec2::from_angle(angle + streak as f32 * TAU / 6.0)
                * radius
                * (1.0 + 0.4 * noise(angle, streak as f32));
            let hue = if streak % 2 == 0 { hues::WHITE } else { hue.lerp(hues::WHITE, 0.3) };
            painter.canvas.line(
                spot + out * (0.8 + t * 0.9),
                spot + out * (1.2 + t * 0.55),
                radius * 0.11,
                colour(hue, 1.0),
            );
        }
        let radius = radius * (0.7 + 0.3 * ease_out(t * 4.0)) * (1.0 - t.powi(3));
        for (share, hue) in [(1.1, hue * hue), (0.88, hue), (0.58, hues::WHITE)] {
            painter.canvas.star(spot, 8, [radius * share, radius * share * 0.38], angle, colour(hue, 1.0));
        }
    }

    fn lightning(&self, painter: &mut Painter, to: Vec3, t: f32) {
        const KINKS: u8 = 6;
        let side = (to - self.at).cross(Vec3::Y).normalize_or_zero();
        let kink = |index: u8| {
            let along = f32::from(index) / f32::from(KINKS);
            let swerve = noise(self.quirk * 50.0 + (t * 3.0).floor(), along * 9.0) - 0.5;
            self.at.lerp(to, along) + side * swerve * arch(along).sqrt() * 0.9
        };
        for (width, hue) in [(0.17, hues::HERO), (0.07, hues::WHITE)] {
            for index in 0..KINKS {
                painter.line(kink(index), kink(index + 1), width * (1.2 - t * 0.7), colour(hue, 1.0));
            }
        }
    }
}

/// Pops to 130%, rises and goes.
fn number(painter: &mut Painter, effect: &Effect, age: f32, value: i32, voice: Voice, digits: &mut String) {
    let Some((spot, _)) = painter.spot(effect.at) else { return };
    let (size, fill, before, after) = match voice {
        Voice::Plain => (34.0, Fill::hex(0xFFFFFF, 0xFFFFFF), "", ""),
        Voice::Quiet => (26.0, Fill::hex(0xDCE4FF, 0xA9BCE6), "", ""),
        Voice::Critical => (50.0, Fill::hex(0xFFF27A, 0xFF9A1F), "", "!"),
        Voice::Triumphant => (120.0, Fill::hex(0xFFF27A, 0xFF9A1F), "", "!"),
        Voice::Hurt => (40.0, Fill::hex(0xFF9A9A, 0xFF2E45), "−", ""),
        Voice::Healed => (36.0, Fill::hex(0xD5FF8A, 0x45C23C), "+", ""),
    };
    digits.clear();
    write!(digits, "{before}{value}{after}").expect("a string takes any text");
    let t = age / effect.life;
    let pop = (1.0 + 0.3 * arch(age / 0.16)) * (1.0 - ramp(t, 0.78, 1.0).powi(2));
    let style = Style::new(size * pop.max(0.05), fill);
    let spot = spot + vec2((effect.quirk - 0.5) * 60.0, -40.0) * vec2(0.6 + 0.4 * t, ease_out(t));
    let (margin, width) = (style.width(digits) / 2.0 + 8.0, painter.canvas.view().size.x);
    if (0.0..width).contains(&spot.x) {
        painter.canvas.shout(digits, vec2(spot.x.max(margin).min(width - margin), spot.y), style);
    }
}
