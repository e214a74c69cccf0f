//! Fingers and the mouse on the board. One works the tool; two pan and zoom.

use content::Content;
use editor::Block;
use macroquad::math::{IVec2, Vec2};

use super::{Bench, Tool, Work};
use crate::input::{Phase, Pointer};

/// What is under way, from the tile that it began on to the one that it has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gesture {
    pub tool: Tool,
    pub from: IVec2,
    pub to: IVec2,
}

/// Joined side to side, so that a quick diagonal leaves no gap in a wall.
fn path(from: IVec2, to: IVec2) -> Vec<IVec2> {
    let (span, mut at) = ((to - from).abs(), from);
    let steps = (0..span.element_sum()).map(|_| {
        let done = (at - from).abs() * 2 + 1;
        at += (to - from).signum() * if done.x * span.y < done.y * span.x { IVec2::X } else { IVec2::Y };
        at
    });
    steps.collect()
}

impl Bench {
    pub fn holds(&self, pointer: Pointer) -> bool {
        self.fingers.iter().any(|finger| finger.0 == pointer)
    }

    /// `at` is in canvas units.
    pub fn touch(&mut self, pointer: Pointer, phase: Phase, at: Vec2, work: &mut Work, content: &Content) {
        match phase {
            Phase::Down if self.fingers.is_empty() || self.holds(pointer) => {
                self.let_go(work);
                self.fingers.push((pointer, at));
                self.begin(self.lens.tile_at(at), work, content);
            }
            Phase::Down => {
                // What the first finger painted was the start of a pinch.
                work.document.abandon();
                self.gesture = None;
                self.fingers.push((pointer, at));
            }
            Phase::Moved => self.drag(pointer, at, work, content),
            Phase::Up => {
                self.drag(pointer, at, work, content);
                self.fingers.retain(|finger| finger.0 != pointer);
                self.gesture.take().into_iter().for_each(|gesture| self.finish(gesture, work, content));
            }
            Phase::Cancelled => self.let_go(work),
        }
    }

    /// Drops every touch, and what it has painted so far.
    pub fn let_go(&mut self, work: &mut Work) {
        work.document.abandon();
        self.fingers.clear();
        self.gesture = None;
    }

    /// The selection, if this gesture is moving it.
    pub fn carried(&self, gesture: Gesture) -> Option<Block> {
        self.selection.filter(|block| gesture.tool == Tool::Select && block.contains(gesture.from))
    }

    /// Where the clip would land, with its middle on this tile.
    pub fn landing(&self, tile: IVec2) -> Option<Block> {
        self.clip.as_ref().map(|clip| clip.whole().moved(tile - (clip.size() - 1) / 2))
    }

    fn begin(&mut self, tile: IVec2, work: &mut Work, content: &Content) {
        if self.tool != Tool::Pan && !self.grabs {
            self.gesture = Some(Gesture { tool: self.tool, from: tile, to: tile });
        }
        if self.gesture.is_some() && self.tool == Tool::Brush {
            work.change(|level| level.paint(&[tile], &self.ink(content), content));
        }
    }

    fn drag(&mut self, pointer: Pointer, at: Vec2, work: &mut Work, content: &Content) {
        let Some(index) = self.fingers.iter().position(|finger| finger.0 == pointer) else { return };
        let was = std::mem::replace(&mut self.fingers[index].1, at);
        let other = self.fingers.iter().find(|finger| finger.0 != pointer).map(|finger| finger.1);
        match (&mut self.gesture, other) {
            (Some(gesture), _) => {
                let last = std::mem::replace(&mut gesture.to, self.lens.tile_at(at));
                let tiles = path(last, gesture.to);
                if gesture.tool == Tool::Brush && !tiles.is_empty() {
                    work.change(|level| level.paint(&tiles, &self.ink(content), content));
                }
            }
            (None, Some(other)) => {
                self.lens.zoom(other, at.distance(other).max(1.0) / was.distance(other).max(1.0))
            }
            (None, None) => self.lens.pan(at - was),
        }
        if let Some(other) = other {
            // Zooming has taken up the part of the move that is towards the other finger.
            self.lens.pan((at - was).reject_from_normalized((was - other).normalize_or_zero()) / 2.0);
        }
        self.focus = self.gesture.map(|gesture| gesture.to.as_vec2() + 0.5);
    }

    fn finish(&mut self, gesture: Gesture, work: &mut Work, content: &Content) {
        let (Gesture { tool, from, to }, whole, ink) = (gesture, work.level().whole(), self.ink(content));
        let is_inside = whole.contains(from) || whole.contains(to) || from != to;
        let block = Block::between(whole.nearest(from), whole.nearest(to));
        match tool {
            Tool::Brush | Tool::Pan => work.document.settle(),
            Tool::Rectangle => work
                .step(|level| level.paint(&Vec::from_iter(Block::between(from, to).tiles()), &ink, content)),
            Tool::Fill => work.step(|level| level.paint(&level.patch(to), &ink, content)),
            Tool::Select if self.carried(gesture).is_some() && from != to => {
                self.carry(to - from, work, content)
            }
            Tool::Select => self.selection = is_inside.then_some(block),
            Tool::Stamp => {
                if let Some((clip, landing)) = self.clip.as_ref().zip(self.landing(to)) {
                    work.step(|level| level.paste(clip, landing.min));
                }
            }
        }
    }
}
