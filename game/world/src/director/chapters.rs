//! Where a long ride's chapters end. All times are seconds.

use content::{BiomeSpec, Id};

use super::Situation;
use crate::{Act, Booking, Prize};

/// The first peak that begins this far into a chapter is its guardian's. With that room, and peaks
/// two to three minutes apart, a chapter lasts 8 to 12 minutes.
const SHORTEST_CHAPTER: f32 = 480.0;
/// No chapter is begun with less of the ride or of its leg to come.
const SHORTEST_LAST_CHAPTER: f32 = 200.0;
/// How wrong a planned peak may be before it is planned anew, so that the line does not flutter.
const LEEWAY: f32 = 20.0;

/// Whether a peak that begins `ahead` from now, and after these planned rooms, should end the chapter.
pub(super) fn ends_at(situation: Situation, before: &[Booking], ahead: f32) -> bool {
    margin(situation, before, ahead) >= 0.0
}

/// Whether a planned peak is now clearly wrong about that.
pub(super) fn is_misplaced(situation: Situation, peak: &Booking, before: &[Booking], ahead: f32) -> bool {
    let margin = margin(situation, before, ahead);
    if peak.prize == Prize::Guardian { margin < -LEEWAY } else { margin > LEEWAY }
}

fn margin(Situation { scene, trip, .. }: Situation, before: &[Booking], ahead: f32) -> f32 {
    let mut rooms = before.iter().chain([&scene.room.booking]);
    if scene.finale.act == Act::Fallen || rooms.any(|room| room.prize == Prize::Guardian) {
        return f32::MIN;
    }
    let age = trip.clock.saturating_sub(scene.chapter.began) as f32 + ahead;
    let left = trip.change_in.unwrap_or(trip.soonest_stop()) as f32 - ahead;
    (age - SHORTEST_CHAPTER).min(left - SHORTEST_LAST_CHAPTER)
}

/// The biome of the room that follows these planned ones.
pub(super) fn biome_after(Situation { content, scene, .. }: Situation, before: &[Booking]) -> Id<BiomeSpec> {
    let guardians = before.iter().chain([&scene.room.booking]).filter(|room| room.prize == Prize::Guardian);
    guardians.fold(scene.chapter.biome, |biome, _| content.biome_after(biome))
}

/// The boss waits in its own biome, whichever the ride has come to.
pub(super) fn lair(Situation { content, scene, .. }: Situation) -> Option<Id<BiomeSpec>> {
    content.biomes.id(&content.monsters[scene.finale.boss].boss.as_ref()?.biome)
}
