//! Masonry round any outline: each solid tile beside the floor is a stack of courses.

use std::f32::consts::FRAC_PI_2;

use content::{Bond, Masonry};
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
    riveted: bool,
    paint: Paint,
}

pub struct Mason<'a> {
    pub kit: &'a Kit,
    pub layout: &'a Layout,
    pub style: &'a Masonry,
    pub glaze: Vec3,
    pub camera: Camera,
}

impl Mason<'_> {
    pub fn build(&self, draft: &mut Draft, rows: std::ops::Range<i32>) {
        for tile in draft.tiles(ivec2(-1, rows.start), ivec2(self.layout.size.x + 1, rows.end)) {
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
            // In a level, the camera may come by on either side.
            Camera::Overhead if self.layout.painted.is_some() => side != IVec2::NEG_Y,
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
            for row in self.rows(course, exposed.end, inside, paint).into_iter().flatten() {
                lay(draft, &row, upright, [before.contains(&course), after.contains(&course)]);
            }
        }
        for course in exposed.step_by(2) {
            let height = (self.courses(tile) - course).min(2) as f32 * COURSE;
            let mortar = upright
                * Affine3A::from_translation(vec3(0.0, -0.06, -course as f32 * COURSE - height / 2.0));
            let paint = if course < shading { Paint::BODY } else { Paint::ALOFT };
            draft.add(&Surface::quad(vec2(1.0, height)), mortar, paint.of(rgb(self.style.mortar)));
        }
    }

    /// Inside, a plinth, a band of glazed tile and a cream trim run round the room.
    fn rows(&self, course: i32, end: i32, inside: bool, paint: Paint) -> [Option<Row>; 2] {
        const TRIM: f32 = 0.16;
        let (style, bottom) = (self.style, course as f32 * COURSE);
        let is_tall = matches!(style.bond, Bond::Plates | Bond::Boards) && course >= 2;
        let finish = if style.bond == Bond::Ice { Finish::Gloss } else { paint.finish };
        let stone = Row {
            bottom,
            height: COURSE * if is_tall { (end - course).min(2) as f32 } else { 1.0 },
            bricks: match style.bond {
                Bond::Ashlar | Bond::Plates | Bond::Ice => 1,
                Bond::Brick => 2,
                Bond::Boards => 3,
            },
            bonded: course % 2 == 1 && !matches!(style.bond, Bond::Plates | Bond::Boards),
            proud: 0.0,
            riveted: style.bond == Bond::Plates,
            paint: Paint { finish, ..paint.of(rgb(style.stone)) },
        };
        let band = Row { height: COURSE, bricks: 1, riveted: false, proud: 0.03, ..stone };
        match course {
            0 => [Some(Row { paint: paint.of(rgb(style.plinth)), ..band }), None],
            1 if inside => {
                let paint = Paint { finish: Finish::Gloss, ..paint.of(self.glaze) };
                [Some(Row { bricks: 2, bonded: false, proud: 0.0, paint, ..band }), None]
            }
            2 if inside => [
                Some(Row { height: TRIM, paint: paint.of(rgb(style.trim)), ..band }),
                Some(Row { bottom: bottom + TRIM, height: stone.height - TRIM, ..stone }),
            ],
            _ if is_tall && course % 2 == 1 => [None, None],
            _ if style.bond == Bond::Brick => [0.0, 1.0].map(|half: f32| {
                Some(Row {
                    bottom: bottom + half * COURSE / 2.0,
                    height: COURSE / 2.0,
                    bonded: half == 0.0,
                    ..stone
                })
            }),
            _ => [Some(stone), None],
        }
    }

    fn top(&self, draft: &mut Draft, tile: IVec2) {
        let (courses, style) = (self.low_courses(tile), self.style);
        let (height, wear) =
            (courses as f32 * COURSE, noise(tile.x as f32, tile.y as f32 + (self.layout.seed % 97) as f32));
        let core = Surface::default().filling(vec3(0.9, height, 0.9), false);
        draft.add(&core, Affine3A::from_translation(middle(tile, height / 2.0)), Paint::BODY);
        if self.camera == Camera::FirstPerson {
            return;
        }
        let colour = rgb(style.coping) * (0.9 + wear * 0.18);
        draft.block(middle(tile, height + 0.12), vec3(1.0, 0.3, 1.0), 0.05, Paint::BODY.of(colour));
        let top = height + 0.27;
        if self.is_corner(tile) {
            return self.pillar(draft, middle(tile, 0.0), height);
        }
        let inwards = SIDES.into_iter().find(|&side| self.beside_floor(tile, side) && side.x != 0);
        let yaw = inwards.map_or(0.0, |side| yaw_of(side.as_vec2()).to_degrees());
        let has_crest = courses == SIDE_COURSES && tile.y % 2 == 0;
        if has_crest {
            let paint = Paint::BODY.of(Vec3::splat(0.9 + 0.1 * wear));
            draft.put(self.kit.named(&style.crest), place(middle(tile, top), yaw, 1.0), paint);
        } else if courses < FAR_COURSES && noise(wear, 1.0) > 0.74 {
            draft.put(self.kit.named(&style.tuft), place(middle(tile, top + 0.04), yaw, 1.05), Paint::BODY);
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
        let drums = ((wall + 0.1) / DRUM + 0.99) as i32;
        for drum in 0..drums {
            let (colour, width) =
                if drum == 0 { (self.style.plinth, 1.1) } else { (self.style.pillar, 1.06) };
            let paint = Paint::BODY.of(rgb(colour) * (0.88 + 0.1 * noise(at.z, drum as f32)));
            draft.block(
                at + Vec3::Y * (drum as f32 + 0.5) * DRUM,
                vec3(width, DRUM - 0.01, width),
                0.07,
                paint,
            );
        }
        let top = place(at + Vec3::Y * drums as f32 * DRUM, 0.0, 1.0);
        draft.put(self.kit.named(&self.style.capital), top, Paint::BODY);
    }
}

/// `joins` says whether the same row goes on before and after this tile.
fn lay(draft: &mut Draft, row: &Row, upright: Affine3A, joins: [bool; 2]) {
    let (width, shift) = (1.0 / row.bricks as f32, if row.bonded { 0.5 } else { 0.0 });
    // A bonded row's last brick reaches into the next tile, or else half bricks end the row.
    let first = if row.bonded && !joins[0] { -1 } else { 0 };
    let end = if row.bonded && joins[1] { f32::MAX } else { 0.5 };
    for brick in first..row.bricks {
        let from = (brick as f32 + shift) * width - 0.5;
        let (from, to) = (from.max(-0.5), (from + width).min(end));
        let centre = vec3((from + to) / 2.0, row.proud, -row.bottom - row.height / 2.0);
        let at = upright.transform_point3(centre);
        let wear = noise(at.x + at.z * 7.0, at.y);
        let brick = Surface::slab(
            vec2(to - from, row.height) - JOINT,
            row.height.min(width).min(COURSE) * 0.13 + row.proud / 2.0,
        );
        let paint = row.paint.of(row.paint.colour * (0.9 + wear * 0.18));
        draft.add(&brick, upright * Affine3A::from_translation(centre), paint);
        for corner in tiles(IVec2::ZERO, IVec2::splat(2)).filter(|_| row.riveted) {
            let offset = (corner.as_vec2() - 0.5) * (vec2(width, row.height) - 0.3);
            let placement = upright * Affine3A::from_translation(centre + lift(offset, 0.02));
            draft.add(&Surface::quad(Vec2::splat(0.09)), placement, paint.of(paint.colour * 0.55));
        }
    }
}
