//! Masonry round any outline: each solid tile beside the floor is a stack of courses.

use std::f32::consts::FRAC_PI_2;

use dungeon::{DOORWAY, Layout};

use super::draft::{Draft, Paint};
use super::grid::{middle, tiles};
use super::vault;
use crate::kit::Kit;
use crate::math::*;
use crate::model::Finish;
use crate::model::surface::Surface;
use crate::view::Camera;

const COURSE: f32 = 0.5;
const FAR_COURSES: i32 = 8;
const SIDE_COURSES: i32 = 4;
const LOW_COURSES: i32 = 1;
const DRUM: f32 = 0.6;
const JOINT: f32 = 0.018;
const SIDES: [IVec2; 4] = [IVec2::Y, IVec2::X, IVec2::NEG_X, IVec2::NEG_Y];

/// One row of bricks.
struct Row {
    bottom: f32,
    height: f32,
    /// Bricks to a tile.
    bricks: i32,
    /// Shifted by half a brick.
    bonded: bool,
    /// How far it stands out from the wall.
    proud: f32,
    paint: Paint,
}

pub struct Mason<'a> {
    pub kit: &'a Kit,
    pub layout: &'a Layout,
    pub glaze: Vec3,
    pub camera: Camera,
}

impl Mason<'_> {
    pub fn build(&self, draft: &mut Draft, rows: std::ops::Range<i32>) {
        for tile in tiles(ivec2(-1, rows.start), ivec2(self.layout.size.x + 1, rows.end)) {
            if self.courses(tile) > 0 {
                SIDES.into_iter().for_each(|side| self.face(draft, tile, side));
                self.top(draft, tile);
            }
        }
    }

    fn beside_floor(&self, tile: IVec2, side: IVec2) -> bool {
        self.layout.is_floor(tile + side)
    }

    fn is_entrance(&self, tile: IVec2) -> bool {
        tile.y == self.layout.size.y
            && (tile.x as f32 + 0.5 - self.layout.entrance.x).abs() < DOORWAY / 2.0 + 0.1
    }

    /// As the overhead camera sees it: tall only where that hides no floor.
    fn low_courses(&self, tile: IVec2) -> i32 {
        let layout = self.layout;
        if layout.is_floor(tile) || self.is_entrance(tile) {
            return 0;
        }
        let touches = tiles(tile - 1, tile + 2).any(|near| layout.is_floor(near));
        if layout.hides_floor(tile) {
            let enclosed = (tile.y..layout.size.y).any(|y| layout.is_floor(ivec2(tile.x, y)));
            return if touches || enclosed { LOW_COURSES } else { 0 };
        }
        let flanks = |tile| self.beside_floor(tile, IVec2::X) || self.beside_floor(tile, IVec2::NEG_X);
        let in_far_cut = (0..layout.size.x).contains(&tile.x);
        match (touches, flanks(tile) && !in_far_cut, flanks(tile + IVec2::Y) || in_far_cut) {
            (false, ..) => 0,
            (_, true, _) => SIDE_COURSES,
            (_, _, true) => FAR_COURSES,
            _ => LOW_COURSES,
        }
    }

    fn courses(&self, tile: IVec2) -> i32 {
        let low = self.low_courses(tile);
        if self.camera == Camera::FirstPerson && (low > 0 || self.is_entrance(tile)) {
            (vault::height_over(self.layout, tile.x) / COURSE).ceil() as i32
        } else {
            low
        }
    }

    /// The courses of a tile that show on one side.
    fn exposed(&self, tile: IVec2, side: IVec2) -> std::ops::Range<i32> {
        let to_middle = self.layout.size.x as f32 / 2.0 - middle(tile, 0.0).x;
        let seen = match self.camera {
            Camera::Overhead => side != IVec2::NEG_Y && side.x as f32 * to_middle > -1.0,
            Camera::FirstPerson => self.beside_floor(tile, side),
        };
        if seen { self.courses(tile + side)..self.courses(tile) } else { 0..0 }
    }

    fn face(&self, draft: &mut Draft, tile: IVec2, side: IVec2) {
        let exposed = self.exposed(tile, side);
        if exposed.is_empty() {
            return;
        }
        let along = -side.perp();
        let [before, after] = [tile - along, tile + along].map(|next| self.exposed(next, side));
        // A slab's top becomes the wall's face, and its x runs along the wall.
        let upright = place(
            middle(tile, 0.0) + lift(side.as_vec2() / 2.0, 0.0),
            yaw_of(side.as_vec2()).to_degrees(),
            1.0,
        ) * Affine3A::from_rotation_x(FRAC_PI_2);
        let (inside, shading) = (self.beside_floor(tile, side), self.low_courses(tile));
        for course in exposed.clone() {
            let paint = if course < shading { Paint::BODY } else { Paint::ALOFT };
            for row in self.rows(course, inside, paint).into_iter().flatten() {
                lay(draft, &row, upright, [before.contains(&course), after.contains(&course)]);
            }
        }
        for course in exposed.step_by(2) {
            let height = (self.courses(tile) - course).min(2) as f32 * COURSE;
            let mortar = upright
                * Affine3A::from_translation(vec3(0.0, -0.06, -course as f32 * COURSE - height / 2.0));
            let paint = if course < shading { Paint::BODY } else { Paint::ALOFT };
            draft.add(&Surface::quad(vec2(1.0, height)), mortar, paint.of(self.kit.palette.navy));
        }
    }

    /// Inside, a plinth, a band of glazed tile and a cream trim run round the room.
    fn rows(&self, course: i32, inside: bool, paint: Paint) -> [Option<Row>; 2] {
        let (palette, bottom) = (&self.kit.palette, course as f32 * COURSE);
        let stone = Row {
            bottom,
            height: COURSE,
            bricks: 1,
            bonded: course % 2 == 1,
            proud: 0.0,
            paint: paint.of(palette.stone),
        };
        match course {
            0 => [Some(Row { proud: 0.03, paint: paint.of(palette.slate), ..stone }), None],
            1 if inside => {
                let paint = Paint { finish: Finish::Gloss, ..paint.of(self.glaze) };
                [Some(Row { bricks: 2, bonded: false, paint, ..stone }), None]
            }
            2 if inside => {
                let trim = Row { height: 0.16, proud: 0.03, paint: paint.of(palette.cream), ..stone };
                [Some(trim), Some(Row { bottom: bottom + 0.16, height: COURSE - 0.16, ..stone })]
            }
            _ => [Some(stone), None],
        }
    }

    fn top(&self, draft: &mut Draft, tile: IVec2) {
        let (courses, palette) = (self.low_courses(tile), &self.kit.palette);
        let (height, wear) =
            (courses as f32 * COURSE, noise(tile.x as f32, tile.y as f32 + (self.layout.seed % 97) as f32));
        let core = Surface::default().filling(vec3(0.9, height, 0.9), false);
        draft.add(&core, Affine3A::from_translation(middle(tile, height / 2.0)), Paint::BODY);
        if self.camera == Camera::FirstPerson {
            return;
        }
        let colour = palette.stone.lerp(palette.slate, 0.1) * (0.9 + wear * 0.18);
        draft.block(middle(tile, height + 0.12), vec3(1.0, 0.3, 1.0), 0.05, Paint::BODY.of(colour));
        let mut top = height + 0.27;
        if self.is_corner(tile) {
            return self.pillar(draft, middle(tile, 0.0), height);
        }
        if courses == SIDE_COURSES && tile.y % 2 == 0 {
            let colour = palette.stone.lerp(palette.chalk, 0.2 + 0.3 * wear);
            draft.block(middle(tile, height + 0.45), vec3(0.8, 0.42, 0.96), 0.085, Paint::BODY.of(colour));
            top += 0.4;
        }
        if courses < FAR_COURSES && noise(wear, 1.0) > 0.84 {
            let inwards = SIDES.into_iter().find(|&side| self.beside_floor(tile, side) && side.x != 0);
            let yaw = inwards.map_or(0.0, |side| yaw_of(side.as_vec2()).to_degrees());
            draft.put(
                &self.kit.library[self.kit.stock.ivy],
                place(middle(tile, top + 0.04), yaw, 1.05),
                Paint::BODY,
            );
        }
    }

    /// A corner of the room that points outwards, or a gatepost of the entrance.
    fn is_corner(&self, tile: IVec2) -> bool {
        let is_gatepost = self.is_entrance(tile + IVec2::X) || self.is_entrance(tile - IVec2::X);
        let on_rim = !(0..self.layout.size.x).contains(&tile.x);
        is_gatepost || (on_rim && !SIDES.into_iter().any(|side| self.beside_floor(tile, side)))
    }

    /// A little taller than a wall of this height.
    pub fn pillar(&self, draft: &mut Draft, at: Vec3, wall: f32) {
        let (library, stock) = (&self.kit.library, &self.kit.stock);
        let drums = ((wall + 0.1) / DRUM + 0.99) as i32;
        for drum in 0..drums {
            let model = if drum == 0 { stock.pillar_base } else { stock.pillar_drum };
            let shade = Vec3::splat(0.88 + 0.1 * noise(at.z, drum as f32));
            draft.put(
                &library[model],
                place(at + Vec3::Y * drum as f32 * DRUM, 0.0, 1.0),
                Paint::BODY.of(shade),
            );
        }
        draft.put(
            &library[stock.pillar_cap],
            place(at + Vec3::Y * drums as f32 * DRUM, 0.0, 1.0),
            Paint::BODY,
        );
    }
}

/// `joins` says whether the same row goes on before and after this tile.
fn lay(draft: &mut Draft, row: &Row, upright: Affine3A, joins: [bool; 2]) {
    let spans = match (row.bonded, row.bricks) {
        (true, _) => [(!joins[0]).then_some([-0.5, 0.0]), Some([0.0, if joins[1] { 1.0 } else { 0.5 }])],
        (false, 2) => [Some([-0.5, 0.0]), Some([0.0, 0.5])],
        (false, _) => [Some([-0.5, 0.5]), None],
    };
    for [from, to] in spans.into_iter().flatten() {
        let centre = vec3((from + to) / 2.0, row.proud, -row.bottom - row.height / 2.0);
        let at = upright.transform_point3(centre);
        let wear = noise(at.x + at.z * 7.0, at.y);
        let brick = Surface::slab(vec2(to - from, row.height) - JOINT, row.height * 0.13 + row.proud / 2.0);
        let paint = row.paint.of(row.paint.colour * (0.9 + wear * 0.18));
        draft.add(&brick, upright * Affine3A::from_translation(centre), paint);
    }
}
