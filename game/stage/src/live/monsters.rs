//! Monsters. A pose is worked out from the activity alone, and handed to whichever named parts
//! the model has, so a new monster moves with no new code.

use canvas::Fill;
use content::Effect;
use world::{Activity, AttackRef, Monster, Standing};

use super::memory::{Fate, Ghost, Seen, Track};
use super::{Moment, boss};
use crate::figure::Figure;
use crate::frame::Layer;
use crate::hues;
use crate::math::*;
use crate::painter::Painter;

const FLASH_SECONDS: f32 = 0.06;
/// A struck monster holds still this long, or this long after a critical hit.
const FREEZE_SECONDS: [f32; 2] = [0.04, 0.07];
const HOVER: f32 = 0.95;
const RED_BAR: Fill = Fill::hex(0xFF6B6B, 0xFF2E45);
const GOLD_BAR: Fill = Fill::hex(0xFFE34A, 0xFFB020);

/// How a body is held, whatever its model.
#[derive(Clone, Copy, Default)]
pub struct Pose {
    pub rise: f32,
    /// Above 0 tall and thin, below 0 squat.
    pub stretch: f32,
    /// Degrees forwards, and to the side.
    pub pitch: f32,
    pub roll: f32,
    /// From -1, drawn back for a blow, to 1, at the end of it.
    pub swing: f32,
    /// From 0 to 1 as an attack comes due.
    pub menace: f32,
    pub slack: f32,
}

impl Pose {
    pub fn placement(&self, painter: &Painter, at: Vec3, yaw: f32, scale: f32) -> Affine3A {
        let size = vec3(1.0 - self.stretch / 2.0, 1.0 + self.stretch, 1.0 - self.stretch / 2.0);
        painter.standing(at + Vec3::Y * self.rise, yaw, Vec3::splat(scale))
            * Affine3A::from_scale_rotation_translation(
                size,
                euler(vec3(self.pitch, 0.0, self.roll)),
                Vec3::ZERO,
            )
    }

    pub(super) fn of(moment: &Moment, activity: Activity, time: f32) -> Self {
        let rest = Self { stretch: 0.02 * wave(time, 0.6), ..Self::default() };
        match activity {
            Activity::WindingUp { timer, .. } => {
                let t = moment.progress(timer);
                let (coil, shiver) = (ease_out(t), 3.5 * t * t * wave(time, 13.0));
                Self {
                    stretch: -0.17 * coil,
                    pitch: -12.0 * coil,
                    roll: shiver,
                    swing: -coil,
                    menace: t,
                    ..rest
                }
            }
            Activity::Leaping { timer, .. } => {
                let t = moment.progress(timer);
                Self { rise: 1.7 * arch(t), stretch: 0.28 * (1.0 - arch(t)), pitch: 20.0 * t, ..rest }
            }
            Activity::Charging { .. } => Self {
                rise: 0.08 * wave(time, 9.0).abs(),
                pitch: 16.0,
                swing: 0.3 + 0.7 * wave(time, 7.0),
                ..rest
            },
            Activity::Recovering { attack, timer } => {
                Self::follow_through(moment, attack, moment.elapsed(timer), rest)
            }
            Activity::Dazed(_) | Activity::Slumped => Self {
                stretch: -0.08,
                pitch: 6.0 * wave(time + 0.2, 1.2),
                roll: 9.0 * wave(time, 1.2),
                slack: 1.0,
                ..rest
            },
            Activity::Moving { .. } | Activity::Arriving(_) | Activity::Leaving(_) => rest,
        }
    }

    fn follow_through(moment: &Moment, attack: AttackRef, age: f32, rest: Self) -> Self {
        let (fade, spring) = (ramp(age, 0.45, 0.1), (-age * 9.0).exp() * (age * 24.0).cos());
        let swing = (-1.0f32).lerp(1.0, ramp(age, 0.0, 0.06)) * fade;
        match attack.spec(moment.content).effect {
            Effect::Leap { .. } => Self { stretch: -0.38 * spring, ..rest },
            Effect::Sweep { .. } | Effect::Charge { .. } => Self { pitch: 18.0 * fade, swing, ..rest },
            _ => Self { stretch: 0.22 * spring, pitch: -10.0 * spring, swing: swing * 0.5, ..rest },
        }
    }
}

pub(super) fn paint(painter: &mut Painter, moment: &Moment) {
    for monster in &moment.scene.monsters {
        match moment.memory.seen(monster.id) {
            Some(seen) if monster.standing == Standing::Boss => boss::paint(painter, moment, monster, seen),
            Some(seen) => common(painter, moment, monster, seen),
            None => {}
        }
    }
    moment.memory.ghosts.iter().for_each(|gone| ghost(painter, moment, gone));
}

fn common(painter: &mut Painter, moment: &Moment, monster: &Monster, seen: &Seen) {
    let (spec, model) = (&moment.content.monsters[monster.kind], &painter.kit.library[seen.model]);
    let time = painter.time() + noise(monster.id.0 as f32, 1.0) * 7.0;
    let (at, sting) = struck(moment, &seen.track, moment.place(&monster.body));
    let mut pose = Pose::of(moment, monster.activity, time);
    pose.stretch += 0.12 * sting;
    if spec.flies {
        let swoops = matches!(monster.activity, Activity::Charging { .. } | Activity::Dazed(_));
        let height = if model.part("wing").is_some() { HOVER } else { 0.15 };
        pose.rise += height * if swoops { 0.6 } else { 1.0 + 0.3 * pose.menace } + 0.09 * wave(time, 1.1);
    } else if model.part("leg").is_some() {
        pose.rise += 0.06 * seen.track.pace * wave(seen.track.strides, 1.0).abs();
    } else if monster.attributes.speed > 0 {
        // With no legs it hops along, and wobbles at rest.
        let hop = (seen.track.strides * 1.2).fract();
        pose.rise += 0.24 * seen.track.pace * arch(hop);
        pose.stretch += (0.04 * wave(time, 1.3)).lerp(0.24 * (arch(hop) - 0.6), seen.track.pace);
    }
    if let Activity::Arriving(timer) = monster.activity
        && !arrive(painter, at, monster.body.radius, timer.length - moment.elapsed(timer), &mut pose)
    {
        return;
    }

    let mut yaw = seen.track.yaw;
    if !painter.frame.view.close && !spec.shielded {
        // Turned a little to the camera, to show the face; wings seen edge-on would all but vanish.
        yaw = if model.part("wing").is_some() {
            0.75 * yaw.sin()
        } else {
            yaw - 0.4 * yaw.sin() * (1.0 - pose.swing.abs())
        };
    }
    let placement = pose.placement(painter, at, yaw, seen.scale);
    let mut figure = painter.figure(seen.model, placement);
    move_parts(&mut figure, &pose, &seen.track, time);
    if spec.shielded && !monster.is_on_guard() {
        figure.turn("shield_arm", vec3(30.0, 65.0, 0.0));
    }
    painter.shadow(at + Vec3::Y * pose.rise, monster.body.radius * 1.2);
    let head = placement.transform_point3(Vec3::Y * model.top);
    afflictions(painter, moment, monster, &mut figure, head);
    flash(moment, &seen.track, &pose, &mut figure, 1.0);
    insignia(painter, moment, monster, seen, &mut figure, head);
    painter.frame.add(Layer::Actors, &figure);
}

/// Where to draw a body that a hit may have frozen, and how much it still smarts, from 1 to 0.
pub(super) fn struck(moment: &Moment, track: &Track, at: Vec3) -> (Vec3, f32) {
    let Some(hit) = track.hit else { return (at, 0.0) };
    let (age, freeze) = (moment.now - hit.when, FREEZE_SECONDS[usize::from(hit.critical)]);
    (lift(hit.at, 0.0).lerp(at, ramp(age, freeze, freeze + 0.06)), ramp(age, freeze + 0.14, freeze))
}

/// A ring marks the spot, and then the monster drops onto it. Returns whether it is in sight yet.
fn arrive(painter: &mut Painter, at: Vec3, radius: f32, seconds_left: f32, pose: &mut Pose) -> bool {
    const FALLS_FROM: f32 = 0.36;
    const LANDS_AT: f32 = 0.14;
    let ring = radius * (1.25 + seconds_left * 0.9);
    painter.frame.marks.disc(at, ring, sheer(hues::SPELL, 0.35));
    painter.frame.marks.ring(at, [ring - 0.08, ring], sheer(hues::CREAM, 0.9));
    let fall = ramp(seconds_left, FALLS_FROM, LANDS_AT);
    pose.rise += 3.0 * (1.0 - fall * fall);
    pose.stretch += if fall < 1.0 { 0.45 } else { -0.35 * arch(seconds_left / LANDS_AT) };
    seconds_left < FALLS_FROM
}

fn move_parts(figure: &mut Figure, pose: &Pose, track: &Track, time: f32) {
    let Pose { swing, menace, slack, .. } = *pose;
    let step = track.pace * wave(track.strides, 1.0);
    let flap = wave(time, if menace > 0.0 { 7.0 } else { 3.6 }) * (1.0 - 0.7 * slack);
    let gape = 10.0 + 7.0 * wave(time, 1.7) + 38.0 * swing.abs().max(slack);
    let club =
        if swing < 0.0 { vec3(70.0 * swing, 0.0, 35.0 * swing) } else { vec3(75.0, 40.0, 0.0) * swing };
    figure
        .turn("leg", Vec3::X * 35.0 * step)
        .turn("wing", Vec3::Z * (8.0 + 30.0 * flap - 30.0 * slack))
        .turn("lid", Vec3::NEG_X * gape)
        .turn("head", vec3(8.0 * swing + 14.0 * slack, 0.0, 3.0 * wave(time, 0.5) + 4.0 * step))
        .turn("club_arm", club + Vec3::X * 14.0 * step)
        .turn("bellows", vec3(-14.0 * menace, 0.0, 12.0 * wave(time, 1.5)))
        .turn("crystal", Vec3::Y * 25.0 * wave(time, 0.5))
        .raise("crystal", 0.07 * wave(time, 0.8) + 0.15 * menace);
}

/// White when hit, and reddening as its own attack comes due.
pub(super) fn flash(moment: &Moment, track: &Track, pose: &Pose, figure: &mut Figure, strength: f32) {
    figure.tint(hues::DANGER, 0.3 * strength * ramp(pose.menace, 0.55, 1.0));
    let age = moment.since(track.hit.map(|hit| hit.when));
    figure.tint(hues::WHITE, 0.85 * strength * ramp(age, FLASH_SECONDS * 1.8, FLASH_SECONDS * 0.8));
}

pub(super) fn afflictions(
    painter: &mut Painter,
    moment: &Moment,
    monster: &Monster,
    figure: &mut Figure,
    head: Vec3,
) {
    let (feet, radius) = (moment.place(&monster.body), monster.body.radius);
    // The boss is struck all the time, and would never be seen in its own colours.
    let depth = if monster.standing == Standing::Boss { 0.1 } else { 1.0 };
    if monster.chilled.is_running() {
        figure.tint(hues::HERO, 0.3 * depth);
        painter.motes(feet, radius, 3, hues::WHITE);
    }
    if monster.burning.is_running() {
        figure.tint(hues::FIRE, (0.16 + 0.08 * wave(painter.time(), 6.0)) * depth);
        for (index, age) in painter.cycle(5, 1.9, 0.0).enumerate() {
            let at = feet.lerp(head, 0.4)
                + heading(index as f32 * 2.5) * radius * 0.8 * (1.0 - age * 0.6)
                + Vec3::Y * age;
            painter.puff(at, 0.13 * arch(age.sqrt()), hues::SPARK.lerp(hues::FIRE, age), 0.95);
        }
    }
    if matches!(monster.activity, Activity::Dazed(_) | Activity::Slumped) {
        painter.dizzy(head, radius);
    }
}

/// The health bar, and what sets an elite apart.
fn insignia(
    painter: &mut Painter,
    moment: &Moment,
    monster: &Monster,
    seen: &Seen,
    figure: &mut Figure,
    head: Vec3,
) {
    let is_great = matches!(monster.standing, Standing::Elite | Standing::Guardian);
    let mut top = head;
    if is_great {
        let (feet, radius) = (moment.place(&monster.body), monster.body.radius + 0.3);
        figure.outline(hues::GOLD, 1.5);
        painter.frame.marks.ring(feet, [radius, radius + 0.09], sheer(hues::GOLD, 0.9));
        painter.thing(painter.kit.stock.crown, head + Vec3::Y * 0.25, 0.4 * wave(painter.time(), 0.4), 0.6);
        top += Vec3::Y * 0.9;
    }
    if (is_great || monster.health_share() < 1.0) && monster.is_present() {
        let (size, fill) = if is_great { (vec2(84.0, 10.0), GOLD_BAR) } else { (vec2(52.0, 8.0), RED_BAR) };
        painter.bar(top + Vec3::Y * 0.3, size, monster.health_share(), seen.track.lost(moment.now), fill);
    }
}

fn ghost(painter: &mut Painter, moment: &Moment, &Ghost { seen, fate, since }: &Ghost) {
    let age = moment.now - since;
    let (pose, scale, whiteness) = match fate {
        Fate::Killed if age < 0.13 => {
            (Pose { stretch: 0.25 * wave(age, 6.0), ..Pose::default() }, 1.0 + age * 2.0, 0.9)
        }
        Fate::Bolted if age < 0.35 => {
            (Pose { rise: age * age * 40.0, stretch: 0.4, ..Pose::default() }, 1.0 - age * 2.5, 0.0)
        }
        _ => return,
    };
    let mut figure = painter
        .figure(seen.model, pose.placement(painter, lift(seen.at, 0.0), seen.track.yaw, seen.scale * scale));
    painter.frame.add(Layer::Actors, figure.tint(hues::WHITE, whiteness));
}
