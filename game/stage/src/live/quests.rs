//! The cast, and the targets of quests. Whatever is to be done next is ringed in teal, under a pointer.

use std::f32::consts::TAU;

use content::Verb;
use world::{Errand, Quest, QuestEvent, Shape, Step, Target, Visit, towards};

use super::Moment;
use super::effects::{Effects, Kind};
use crate::frame::Layer;
use crate::hues;
use crate::math::*;
use crate::model::ModelId;
use crate::painter::{Painter, colour};

const QUEST: Vec3 = rgb(0x12D9C0);
const ENTRANCE_SECONDS: f32 = 0.35;
/// Heights in tiles.
const OVER_A_HEAD: f32 = 2.3;
const OVER_THE_HERO: f32 = 3.5;
const OVER_A_THING: f32 = 1.35;

pub(super) fn react(effects: &mut Effects, event: QuestEvent) {
    match event {
        QuestEvent::Progress { at } | QuestEvent::Help { at } => {
            effects.add(lift(at, 0.0), Kind::Wave { radius: 1.8, hue: QUEST });
            effects.burst(lift(at, 0.7), 8, vec2(4.0, 3.0), Kind::Twinkle { size: 0.26, hue: hues::WHITE });
        }
        QuestEvent::Setback { at } => {
            effects.burst(lift(at, 0.6), 7, vec2(3.0, 1.0), Kind::Puff { size: 0.3, hue: hues::SMOKE })
        }
        _ => {}
    }
}

pub(super) fn paint(painter: &mut Painter, moment: &Moment) {
    let (quests, cast) = (&moment.scene.quests, &moment.content.cast);
    // From overhead, they turn to the hero only so far that the face still shows.
    let to_camera = if painter.frame.view.close { Vec2::ZERO } else { Vec2::Y * 1.8 };
    let facing = |at| towards(at, moment.scene.hero.body.at) + to_camera;
    if let Some(visitor) = &quests.visitor {
        let (at, is_waiting) = (lift(visitor.at, 0.0), visitor.state == Visit::Waiting);
        let pose =
            Pose { facing: facing(visitor.at), waves: is_waiting, ..Pose::since(moment, visitor.since) };
        person(painter, &cast[visitor.who].model, at, pose);
        if is_waiting {
            ring(painter, at, 1.0, 0.0);
            exclamation(painter, at + Vec3::Y * OVER_A_HEAD);
        }
    }
    if let Some(ally) = quests.ally {
        let (at, due) = (lift(ally.at, 0.0), moment.progress(ally.timer));
        let pose = Pose { facing: facing(ally.at), waves: due > 0.9, walks: false, size: 1.0 };
        person(painter, &cast[ally.who].model, at, pose);
        ring(painter, at, 0.8, due);
    }
    if let Some((errand, (quest, step))) = quests.errand.as_ref().zip(quests.chronicle.next_step()) {
        paint_errand(painter, moment, errand, quest, step);
    }
}

fn paint_errand(
    painter: &mut Painter,
    moment: &Moment,
    errand: &Errand,
    quest: &Quest,
    step: &Step,
) -> Option<()> {
    let (content, stock) = (moment.content, &painter.kit.stock);
    let own = content.tasks.get(&step.task)?.model.as_ref();
    let thing = painter.kit.library.id(own.unwrap_or(&content.things.get(&quest.thing)?.model))?;
    let entrance = Pose::since(moment, errand.since);
    for target in &errand.targets {
        let (at, size) = (moment.place(&target.body), overshoot(2.0 * moment.progress(target.pause)));
        match errand.verb {
            Verb::Shoo | Verb::Guard => {
                figure(painter, stock.quest_gremlin, at, Pose { size: size * 1.2, ..entrance.of(target) })
            }
            Verb::Escort => figure(painter, stock.quest_flag, at, Pose { size, ..entrance }),
            _ => hover(painter, thing, at + Vec3::Y * 0.6, size * 1.15),
        }
        ring(painter, at, 0.65, 0.0);
        pointer(painter, at + Vec3::Y * if errand.verb == Verb::Escort { OVER_A_HEAD } else { OVER_A_THING });
    }
    if errand.is_held() {
        let hero = moment.place(&moment.scene.hero.body);
        hover(painter, thing, hero + Vec3::Y * OVER_THE_HERO, 1.3 * entrance.size);
        if errand.verb == Verb::Shoo {
            ring(painter, hero, errand.reach(), 0.0);
        }
    }
    if let Some(quarry) = errand.quarry.and_then(|id| moment.scene.monster(id)) {
        let at = moment.place(&quarry.body);
        ring(painter, at, quarry.body.radius + 0.5, 0.0);
        pointer(painter, at + Vec3::Y * (1.7 + 2.0 * quarry.body.radius));
    }
    let subject = errand.subject.as_ref()?;
    let at = moment.place(&subject.body);
    match errand.verb {
        Verb::Tail => person(painter, &content.cast.get(&quest.rival)?.model, at, entrance.of(subject)),
        verb if verb.needs_a_friend() => {
            person(painter, &content.cast.get(&quest.friend)?.model, at, entrance.of(subject))
        }
        _ => figure(painter, thing, at, entrance),
    }
    ring(painter, at, errand.reach(), errand.effort);
    if errand.targets.is_empty() {
        pointer(painter, at + Vec3::Y * OVER_A_HEAD);
    }
    if let Some(Shape::Wedge { direction, reach, half_arc, .. }) = errand.gaze() {
        let (yaw, marks) = (yaw_of(direction), &mut painter.frame.marks);
        let sweep = [yaw - half_arc, yaw + half_arc];
        marks.arc(at, [0.3, reach], sweep, [sheer(hues::SPARK, 0.9), sheer(hues::FIRE, 0.6)]);
        marks.arc(at, [reach - 0.1, reach], sweep, [sheer(hues::INK, 0.8); 2]);
    }
    Some(())
}

#[derive(Clone, Copy)]
struct Pose {
    facing: Vec2,
    walks: bool,
    waves: bool,
    size: f32,
}

impl Pose {
    /// Facing the camera, and springing up from the room's age `since`.
    fn since(moment: &Moment, since: f32) -> Self {
        let size = overshoot((moment.scene.room.age - since) / ENTRANCE_SECONDS);
        Self { facing: Vec2::Y, walks: false, waves: false, size }
    }

    fn of(self, Target { body, .. }: &Target) -> Self {
        Self { facing: body.facing, walks: body.at != body.was, ..self }
    }
}

fn person(painter: &mut Painter, model: &str, at: Vec3, pose: Pose) {
    if let Some(model) = painter.kit.library.id(model) {
        figure(painter, model, at, Pose { size: pose.size * 1.1, ..pose });
    }
}

fn figure(painter: &mut Painter, model: ModelId, at: Vec3, Pose { facing, walks, waves, size }: Pose) {
    let time = painter.time();
    let (step, breath) = (f32::from(walks) * wave(time, 3.0), 0.02 * wave(time, 0.6));
    let scale = vec3(1.0 - breath, 1.0 + breath, 1.0 - breath) * size;
    let mut figure =
        painter.figure(model, painter.standing(at + Vec3::Y * 0.06 * step.abs(), yaw_of(facing), scale));
    figure
        .turn("leg", Vec3::X * 35.0 * step)
        .turn("head", Vec3::Z * (4.0 * wave(time, 0.5) + 4.0 * step))
        .turn("arm", Vec3::X * if waves { -50.0 + 30.0 * wave(time, 2.0) } else { 14.0 * step });
    painter.shadow(at, 0.5 * size);
    painter.frame.add(Layer::Actors, &figure);
}

fn hover(painter: &mut Painter, model: ModelId, at: Vec3, size: f32) {
    let time = painter.time() + at.x;
    painter.shadow(at, 0.3);
    painter.thing(model, at + Vec3::Y * 0.08 * wave(time, 0.8), 0.4 * wave(time, 0.4), size);
}

/// Its rim fills clockwise with `effort`.
fn ring(painter: &mut Painter, at: Vec3, radius: f32, effort: f32) {
    let marks = &mut painter.frame.marks;
    marks.disc(at, radius, sheer(QUEST, 0.2));
    marks.ring(at, [radius - 0.05, radius + 0.1], sheer(hues::WHITE, 0.9));
    marks.ring(at, [radius - 0.13, radius], sheer(QUEST, 1.0));
    if effort > 0.0 {
        let sweep = [TAU / 2.0, TAU * (0.5 - effort)];
        marks.arc(at, [radius - 0.32, radius + 0.06], sweep, [sheer(hues::GOLD, 1.0); 2]);
    }
}

fn bobbing(painter: &Painter, at: Vec3) -> Option<Vec2> {
    painter.spot(at + Vec3::Y * 0.14 * wave(painter.time(), 1.4)).map(|(spot, _)| spot)
}

fn pointer(painter: &mut Painter, at: Vec3) {
    let Some(spot) = bobbing(painter, at) else { return };
    for (size, hue) in [(24.0, hues::INK), (19.0, hues::WHITE), (12.0, QUEST)] {
        let corners = [vec2(-0.9, -0.55), vec2(0.9, -0.55), vec2(0.0, 1.0)];
        painter
            .canvas
            .triangle(corners.map(|corner| spot - Vec2::Y * 16.0 + corner * size), colour(hue, 1.0));
    }
}

fn exclamation(painter: &mut Painter, at: Vec3) {
    let Some(spot) = bobbing(painter, at).map(|spot| spot - Vec2::Y * 22.0) else { return };
    let ink = colour(hues::INK, 1.0);
    painter.canvas.badge(spot, 24.0, colour(QUEST, 1.0));
    painter.canvas.line(spot - Vec2::Y * 10.0, spot + Vec2::Y, 7.0, ink);
    painter.canvas.disc(spot + Vec2::Y * 11.0, 4.0, ink);
}
