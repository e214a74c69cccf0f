//! "Furnish for me": the generator's placer, run around what the author has put down.

use content::Content;
use glam::Vec2;

use crate::{Dial, Level, Sort, Thing, limits};

/// Poses are rounded to this many degrees or hundredths, which no eye sees and keeps links short.
const GRAIN: f32 = 5.0;

impl Level {
    /// Takes the place of any earlier furnishing, so another seed is another try.
    pub fn furnish(&mut self, content: &Content, seed: u64) {
        let furnished: Vec<_> =
            self.things().filter(|(_, thing)| thing.is_furnishing()).map(|(tile, _)| tile).collect();
        furnished
            .into_iter()
            .for_each(|tile| self.cell_mut(tile).things.retain(|thing| !thing.is_furnishing()));
        let layout = self.layout(content);
        let Some(room) = content.rooms.id(&layout.kind) else { return };
        // Half of what is left, so that the author can still go on.
        let spare = (limits::THINGS - self.things().count()) / 2;
        for prop in dungeon::furnish_around(content, room, &layout, seed).into_iter().take(spare) {
            // One that hangs is on the line between a wall and the cell that it belongs to.
            let near =
                [Vec2::ZERO, Vec2::NEG_X, Vec2::NEG_Y].map(|side| (prop.at + side * 0.01).floor().as_ivec2());
            let Some(tile) = near.into_iter().find(|&tile| self.ground(tile).holds_things()) else {
                continue;
            };
            let offset = (prop.at - tile.as_vec2() - 0.5) * 100.0;
            let snapped = |value: f32| (value / GRAIN).round() * GRAIN;
            let mut thing =
                Thing::new(Sort::Prop, &prop.kind).with(Dial::Lift, (prop.lift * 100.0).round() as i32);
            for (dial, value) in [
                (Dial::Turn, snapped(prop.yaw + 360.0) % 360.0),
                (Dial::Size, snapped(prop.scale * 100.0)),
                (Dial::Right, snapped(offset.x)),
                (Dial::Down, snapped(offset.y)),
            ] {
                thing.set(dial, Some(value as i32).filter(|&value| value != thing.get(dial, content)));
            }
            self.cell_mut(tile).add(thing);
        }
    }
}
