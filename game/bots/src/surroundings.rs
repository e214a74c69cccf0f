//! The dangers of the room itself: its traps and its biome's hazard.

use content::{Content, Force, HazardEffect, Reach};
use glam::Vec2;
use world::{HazardPhase, Scene, Shape, Trap, TrapPhase};

use crate::eyes::Danger;
use crate::skill::Traits;

/// Seconds of a warning that pass before anyone has taken it in.
const NOTICE: f32 = 0.45;
/// The moments of a step, in seconds, at which a lasting danger is pictured.
const SOON: [f32; 2] = [0.32, 0.6];
/// Traps that reach only their own tile matter from this near.
const NEAR: f32 = 3.0;

pub(crate) fn dangers(content: &Content, scene: &Scene) -> Vec<Danger> {
    let room = &scene.room;
    let mut dangers = Vec::new();
    room.traps.iter().for_each(|trap| weigh_trap(content, scene, trap, &mut dangers));
    let burns = matches!(
        content.biomes[room.biome].hazard.effect,
        HazardEffect::Train { .. } | HazardEffect::Scorch { .. }
    );
    if let Some(hazard) = room.hazard.as_ref().filter(|_| burns) {
        let due = match hazard.phase {
            HazardPhase::Warning if hazard.timer.elapsed > NOTICE => hazard.timer.left(),
            HazardPhase::Striking => SOON[0],
            _ => return dangers,
        };
        dangers.extend(hazard.zones.iter().map(|&shape| Danger::Area { shape, due }));
    }
    dangers
}

fn weigh_trap(content: &Content, scene: &Scene, trap: &Trap, dangers: &mut Vec<Danger>) {
    let (spec, age) = (&content.traps[trap.kind], scene.room.age);
    let is_near = trap.at.distance(scene.hero.body.at) < NEAR;
    if (spec.reach == Reach::Tile && !is_near) || matches!(trap.phase(content, age), TrapPhase::Resting(_)) {
        return;
    }
    let throws = matches!(spec.force, Some(Force::Fling { .. } | Force::Warp));
    if spec.reach != Reach::Tile {
        let area = |due| trap.zone(content, age + due).map(|shape| Danger::Area { shape, due });
        dangers.extend(SOON.into_iter().filter_map(area));
    } else if spec.rest > 0.0 || throws {
        // Any other that never rests has to be crossed some time.
        dangers.push(Danger::Trap { at: trap.at });
    }
}

/// In a blackout, the nearest light, unless the hero is well inside one.
pub(crate) fn shelter(content: &Content, scene: &Scene, traits: &Traits) -> Option<Vec2> {
    let hazard = scene.room.hazard.as_ref().filter(|hazard| hazard.phase == HazardPhase::Warning)?;
    let is_dark = matches!(content.biomes[scene.room.biome].hazard.effect, HazardEffect::Blackout { .. });
    let gap = |light: &Shape| light.distance(scene.hero.body.at);
    let light = hazard.zones.iter().min_by(|a, b| gap(a).total_cmp(&gap(b)))?;
    (is_dark && hazard.timer.elapsed > 2.0 * traits.reaction && gap(light) > -1.0).then(|| light.origin())
}
