//! The list of quads that a frame's flat drawing comes down to.

use macroquad::math::{Rect, Vec2, vec2};

use crate::{Fill, Lettering, Viewport};

/// Quads past this many in a frame are left out.
pub(crate) const MAX_QUADS: usize = 16_000;
/// Clockwise from the top left.
pub(crate) const CORNERS: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub(crate) struct Vertex {
    at: [f32; 2],
    uv: [f32; 2],
    /// A box: half its size, corner radius, softness. A letter: edge, softness, 0, -1. An image: 0, 0, 0, -2.
    form: [f32; 4],
    stroke: f32,
    colour: [u8; 4],
}

/// Moves, scales and fades all that is drawn under it: a panel arriving, a number popping.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub shift: Vec2,
    pub scale: f32,
    pub alpha: f32,
}

impl Pose {
    pub const REST: Self = Self { shift: Vec2::ZERO, scale: 1.0, alpha: 1.0 };

    pub fn about(pivot: Vec2, scale: f32, alpha: f32) -> Self {
        Self { shift: pivot * (1.0 - scale), scale, alpha }
    }

    pub fn apply(self, point: Vec2) -> Vec2 {
        point * self.scale + self.shift
    }

    /// `inner` first, then this.
    pub fn around(self, inner: Self) -> Self {
        Self {
            shift: self.apply(inner.shift),
            scale: self.scale * inner.scale,
            alpha: self.alpha * inner.alpha,
        }
    }
}

/// A place in the batch, so that 3D can be drawn between two stretches of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mark(pub(crate) usize);

/// One frame's flat drawing. Later shapes cover earlier ones.
#[derive(Debug, PartialEq)]
pub struct Canvas {
    pub(crate) quads: Vec<[Vertex; 4]>,
    view: Viewport,
    pub pose: Pose,
    /// While it is `Some`, each line of text is noted in it.
    pub proof: Option<Vec<Lettering>>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self { quads: Vec::new(), view: Viewport::default(), pose: Pose::REST, proof: None }
    }
}

impl Canvas {
    /// Starts a frame, keeping the memory of the last.
    pub fn begin(&mut self, view: Viewport) {
        self.quads.clear();
        self.proof.iter_mut().for_each(Vec::clear);
        self.view = view;
        self.pose = Pose::REST;
    }

    /// Tells the proof that the text so far in `area` is hidden, or in the background.
    pub fn cover(&mut self, area: Rect) {
        self.proof.iter_mut().for_each(|lines| lines.retain(|line| !area.contains(line.bounds.center())));
    }

    pub fn view(&self) -> &Viewport {
        &self.view
    }

    pub fn mark(&self) -> Mark {
        Mark(self.quads.len())
    }

    pub fn posed(&mut self, pose: Pose, draw: impl FnOnce(&mut Self)) {
        let outer = self.pose;
        self.pose = outer.around(pose);
        draw(self);
        self.pose = outer;
    }

    /// Half the width of a crisp edge, in the units being drawn in.
    pub(crate) fn crisp(&self) -> f32 {
        0.7 / (self.view.scale * self.pose.scale).max(0.05)
    }

    /// Each corner is a position and a `uv`; the first two take the top of the fill.
    pub(crate) fn quad(&mut self, corners: [(Vec2, Vec2); 4], form: [f32; 4], stroke: f32, fill: Fill) {
        if self.quads.len() == MAX_QUADS {
            return;
        }
        let Fill(top, bottom) = fill.alpha(self.pose.alpha);
        let colours = [top.bytes(), bottom.bytes()];
        self.quads.push(std::array::from_fn(|k| Vertex {
            at: self.pose.apply(corners[k].0).into(),
            uv: corners[k].1.into(),
            form,
            stroke,
            colour: colours[k / 2],
        }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::SNOW;

    #[test]
    fn a_flood_of_shapes_stops_at_what_the_gpu_buffer_holds() {
        let mut canvas = Canvas::default();
        (0..2 * MAX_QUADS).for_each(|_| canvas.disc(Vec2::ZERO, 1.0, SNOW));
        assert_eq!(canvas.mark(), Mark(MAX_QUADS));
    }

    #[test]
    fn poses_nest_and_end() {
        let mut canvas = Canvas::default();
        canvas.posed(Pose::about(vec2(10.0, 0.0), 2.0, 0.5), |canvas| {
            canvas.posed(Pose { shift: vec2(11.0, 1.0), ..Pose::REST }, |canvas| {
                canvas.triangle([Vec2::ZERO; 3], SNOW);
            });
        });
        assert_eq!((canvas.quads[0][0].at, canvas.quads[0][0].colour), ([12.0, 2.0], [128; 4]));
        assert_eq!(canvas.pose, Pose::REST);
    }
}
