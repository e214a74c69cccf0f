//! The lower step of the hierarchy: what goes with a prop, placed in relation to it.

use std::f32::consts::TAU;

use content::{Companion, Relation};
use glam::{Vec2, vec2};

use super::furnisher::{CRACK, Furnisher, Piece};
use crate::dice::Dice;
use crate::grid::SIDES;
use crate::walls::yaw_towards;

/// How many ways from its leader a prop tries to stand beside it.
const BEARINGS: u8 = 12;
/// Between two seats at one side.
const ELBOW_ROOM: f32 = 0.35;
/// How much chance counts against closeness to a wall, which is 1 at most.
const WHIM: f32 = 0.15;

impl<'a> Furnisher<'a> {
    pub fn accompany(&mut self, leader: &Piece, companion: &'a Companion) {
        for _ in 0..self.rng.roll(companion.count) {
            let Some(piece) = self.piece(&companion.prop) else { return };
            let piece = Piece { at: leader.at, yaw: leader.yaw, ..piece };
            let mut poses: Vec<(f32, Piece)> = match companion.place {
                Relation::Under => vec![(0.0, piece)],
                Relation::OnTop => vec![(0.0, stacked(leader, piece))],
                Relation::Facing => seats(leader, piece).map(|seat| (self.rng.share(), seat)).collect(),
                Relation::Beside => ring(leader, piece)
                    .map(|pose| (self.site.qualities.wall.at(pose.at) + WHIM * self.rng.share(), pose))
                    .collect(),
            };
            poses.sort_by(|a, b| b.0.total_cmp(&a.0));
            if !poses.into_iter().any(|(_, pose)| self.try_place(pose)) {
                return;
            }
        }
    }
}

/// No wider than what it stands on.
fn stacked<'a>(leader: &Piece, piece: Piece<'a>) -> Piece<'a> {
    let shrink = (leader.half().min_element() / piece.half().max_element()).min(1.0);
    Piece { lift: leader.top(), scale: piece.scale * shrink, ..piece }
}

/// Evenly along each side of the leader, turned towards it.
fn seats<'a>(leader: &Piece, piece: Piece<'a>) -> impl Iterator<Item = Piece<'a>> {
    let shape = leader.shape();
    let half = shape.half + shape.radius;
    SIDES.into_iter().map(|side| side.as_vec2()).flat_map(move |out| {
        let length = 2.0 * half.dot(out.perp().abs());
        let count = ((length / (2.0 * piece.half().x + ELBOW_ROOM)) as u32).max(1);
        let middle = shape.centre + out * (half + piece.half().y + CRACK);
        (0..count).map(move |seat| {
            let along = ((seat as f32 + 0.5) / count as f32 - 0.5) * length;
            Piece { at: middle + out.perp() * along, yaw: yaw_towards(-out), ..piece }
        })
    })
}

/// All round the leader, just touching it.
fn ring<'a>(leader: &Piece, piece: Piece<'a>) -> impl Iterator<Item = Piece<'a>> {
    let (shape, own) = (leader.shape(), piece.shape());
    (0..BEARINGS).map(move |bearing| {
        let (sin, cos) = libm::sincosf(f32::from(bearing) * TAU / f32::from(BEARINGS));
        let way: Vec2 = vec2(cos, sin);
        let half = shape.half + own.half;
        let at = shape.centre + (way * half.length()).clamp(-half, half);
        Piece { at: at + way * (shape.radius + own.radius + CRACK), ..piece }
    })
}
