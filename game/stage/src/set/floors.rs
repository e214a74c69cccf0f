//! The ways in which one tile of floor is paved. All are quiet, so that none competes with a fight.

use content::Paving;

use super::draft::Paint;
use super::grid::{middle, tiles};
use super::paving::Paver;
use crate::math::*;
use crate::model::surface::Surface;

impl Paver<'_> {
    pub(super) fn pave(&mut self, tile: IVec2) {
        let at = middle(tile, 0.0).xz();
        let chequer = self.shade(at, if (tile.x + tile.y) % 2 == 0 { 0.0 } else { 0.7 });
        match self.paving {
            Paving::Flagstones => self.flagstone(at, chequer),
            Paving::Planks => self.boards(tile, 2, 3, 0.025),
            Paving::Mats => self.boards(tile, 1, 2, 0.08),
            Paving::Cobbles => self.cobbles(tile),
            Paving::Plates => self.plate(at, chequer),
            Paving::Snow => self.snow(at),
        }
    }

    fn decal(&mut self, at: Vec2, size: Vec2, yaw: f32, colour: Vec3) {
        self.draft.add(&Surface::quad(size), place(lift(at, 0.008), yaw, 1.0), Paint::FLOOR.of(colour));
    }

    /// About one stone in nine is broken into four.
    fn flagstone(&mut self, at: Vec2, colour: Vec3) {
        if self.chance(at, 1.0) > 0.89 {
            for quarter in quarters(at) {
                let wear = self.chance(quarter, 2.0);
                self.draft.tile(
                    lift(quarter, 0.0),
                    Vec2::splat(0.47),
                    wear * 8.0 - 4.0,
                    colour.lerp(self.dark, wear),
                );
            }
        } else {
            self.draft.tile(lift(at, 0.0), Vec2::splat(0.975), self.chance(at, 3.0) * 2.0 - 1.0, colour);
            if self.chance(at, 4.0) > 0.87 {
                self.crack(at);
            }
        }
    }

    fn crack(&mut self, stone: Vec2) {
        let side = (self.chance(stone, 5.0) * 4.0).floor() * 90.0;
        let mut at = stone + heading(side.to_radians()).xz() * 0.44;
        for (bend, length, width) in [(25.0, 0.26, 0.03), (-38.0, 0.2, 0.022), (40.0, 0.2, 0.014)] {
            let step = heading((side + bend).to_radians()).xz() * -length;
            self.decal(at + step / 2.0, vec2(width, length + 0.01), side + bend, self.grout);
            at += step;
        }
    }

    /// Lays those that begin on this tile: `across` to its width, and up to `length` tiles long.
    fn boards(&mut self, tile: IVec2, across: i32, length: i32, gap: f32) {
        for board in 0..across {
            let laid = (tile.y + (tile.x * across + board) * (length - 1)) % length;
            if laid != 0 && self.layout.is_floor(tile - IVec2::Y) {
                continue;
            }
            let run =
                (0..length - laid).take_while(|&step| self.layout.is_floor(tile + IVec2::Y * step)).count();
            let size = vec2(1.0 / across as f32, run as f32);
            let at = tile.as_vec2() + size * vec2(board as f32 + 0.5, 0.5);
            let colour = self.shade(at, self.chance(at, 1.0));
            self.draft.tile(lift(at, 0.0), size - gap, 0.0, colour);
            for end in [-1.0, 1.0].map(|end| at + Vec2::Y * end * (size.y / 2.0 - 0.16)) {
                self.decal(end, vec2(size.x * 0.5, 0.035), 0.0, colour.lerp(self.grout, 0.45));
            }
        }
    }

    fn cobbles(&mut self, tile: IVec2) {
        for at in quarters(middle(tile, 0.0).xz()) {
            let (wear, shift) = (self.chance(at, 1.0), if at.y.fract() < 0.5 { -0.1 } else { 0.1 });
            let stone = Surface::slab(vec2(0.48, 0.47), 0.055);
            let placement = place(lift(at + Vec2::X * shift, 0.02), wear * 10.0 - 5.0, 1.0);
            self.draft.add(&stone, placement, Paint::FLOOR.of(self.shade(at, self.chance(at, 2.0))));
        }
    }

    /// About one plate in six has a tread.
    fn plate(&mut self, at: Vec2, colour: Vec3) {
        self.draft.tile(lift(at, 0.0), Vec2::splat(0.98), 0.0, colour);
        let (mark, has_tread) = (colour.lerp(self.grout, 0.5), self.chance(at, 1.0) > 0.84);
        for (index, quarter) in quarters(at).enumerate() {
            self.decal(at + (quarter - at) * 1.5, Vec2::splat(0.07), 45.0, mark);
            if has_tread {
                let yaw = if index % 3 == 0 { 45.0 } else { -45.0 };
                self.decal(at + (quarter - at) * 0.7, vec2(0.06, 0.3), yaw, mark);
            }
        }
    }

    /// With hollows, and a drift along every wall.
    fn snow(&mut self, at: Vec2) {
        self.draft.add(
            &Surface::quad(Vec2::ONE),
            place(lift(at, -0.02), 0.0, 1.0),
            Paint::FLOOR.of(self.light.lerp(self.dark, 0.45)),
        );
        let luck = self.chance(at, 1.0);
        let by_wall = [Vec2::X, Vec2::NEG_X, Vec2::NEG_Y]
            .into_iter()
            .find(|&side| !self.layout.is_floor((at + side).floor().as_ivec2()));
        let (at, radius, height, colour) = match by_wall {
            Some(side) => (at + side * 0.45, 0.6 + 0.4 * luck, 0.2, self.light),
            None if luck > 0.8 => (at, luck * 3.0 - 2.0, 0.012, self.dark),
            None if luck < 0.22 => (at, 0.4 + luck * 2.5, 0.03, self.light),
            None => return,
        };
        let mound = [(1.0, -0.02, 0.5), (0.7, height * 0.7, 0.25), (0.0, height, 0.0)];
        let mound = Surface::lathe(
            mound.map(|(out, up, slope)| (vec2(out * radius, up), vec2(slope * height * 4.0, 1.0))),
            14,
        );
        self.draft.add(
            &mound,
            place(lift(at, 0.0), 0.0, 1.0) * Affine3A::from_scale(vec3(1.0, 1.0, 0.8)),
            Paint::FLOOR.of(colour),
        );
    }
}

fn quarters(at: Vec2) -> impl Iterator<Item = Vec2> {
    tiles(IVec2::ZERO, IVec2::splat(2)).map(move |corner| at - 0.25 + corner.as_vec2() / 2.0)
}
