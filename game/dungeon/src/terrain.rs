//! Where bodies and shots can go in a room. No query allocates.

use content::Content;
use glam::Vec2;

use crate::field::Field;
use crate::grid::Grid;
use crate::{Layout, Shape};

/// The radius of the largest body that is sure to get everywhere that matters.
pub const BODY: f32 = 0.55;
/// With this clearance at two neighbouring route points, a body fits all the way between them.
const ROUTE_CLEARANCE: f32 = 0.6;
/// How far bodies may press into things in a painted room, so that a gap of one tile is a way.
const GIVE: f32 = 0.11;
/// A body this little into an obstacle only touches it.
const SKIN: f32 = 0.005;
/// Short enough that nothing passes through the thinnest prop.
const STRIDE: f32 = 0.08;
/// Enough to settle in a corner.
const PUSHES: usize = 4;
/// Longer than any room.
const LONGEST_STEP: f32 = 32.0;

/// What stops a thing. Doorways count as wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// Walls and solid props.
    Ground,
    /// Walls and tall props.
    Air,
    /// The outline only.
    Walls,
}

#[derive(Clone, Debug)]
pub struct Terrain {
    spaces: [Space; 3],
    start: Vec2,
    give: f32,
}

#[derive(Clone, Debug)]
struct Space {
    field: Field,
    /// The points that a [`BODY`] can get to from the entrance.
    open: Grid<bool>,
}

impl Terrain {
    /// `gone` lists the props that have been smashed, by their place in the layout.
    pub fn new(content: &Content, layout: &Layout, gone: &[u16]) -> Self {
        let standing =
            layout.props.iter().zip(0..).filter(|(prop, index)| prop.lift == 0.0 && !gone.contains(index));
        let (mut tall, mut low) = (Vec::new(), Vec::new());
        for (prop, _) in standing {
            if let Some(spec) = content.props.get(&prop.kind).filter(|spec| spec.solid) {
                if spec.tall { &mut tall } else { &mut low }.push(prop.shape(spec));
            }
        }
        // Each layer holds the obstacles of the one before.
        let mut obstacles: Vec<Shape> = Vec::new();
        let give = if layout.painted.is_some() { GIVE } else { 0.0 };
        let mut open = Grid::inside(layout.size, ROUTE_CLEARANCE - give);
        let cuts = layout.cuts.iter().map(|cut| cut.shape()).collect();
        let [walls, air, ground] = [cuts, tall, low].map(|more: Vec<Shape>| {
            more.iter().for_each(|shape| open.close(shape.grown(ROUTE_CLEARANCE - give)));
            obstacles.extend(more);
            Space { field: Field::new(layout.size, &obstacles), open: open.joined_to(layout.start()) }
        });
        Self { spaces: [ground, air, walls], start: layout.start(), give }
    }

    /// The distance to the nearest obstacle; below 0 inside one.
    pub fn clearance(&self, layer: Layer, point: Vec2) -> f32 {
        self.spaces[layer as usize].field.distance(point) + self.give
    }

    /// Where a body ends up that tries this step. It glides along what is in its way.
    pub fn slide(&self, layer: Layer, from: Vec2, step: Vec2, radius: f32) -> Vec2 {
        let step = if step.is_finite() { step.clamp_length_max(LONGEST_STEP) } else { Vec2::ZERO };
        if self.clearance(layer, from) >= radius + step.length() {
            return from + step;
        }
        let strides = (step.length() / STRIDE) as u32 + 1;
        (0..strides).fold(from, |at, _| self.stride(layer, at, step / strides as f32, radius))
    }

    fn stride(&self, layer: Layer, from: Vec2, step: Vec2, radius: f32) -> Vec2 {
        let field = &self.spaces[layer as usize].field;
        let mut at = from + step;
        for _ in 0..PUSHES {
            let overlap = radius - self.give - field.distance(at);
            if overlap <= SKIN / 2.0 {
                return at;
            }
            at += field.away(at) * overlap;
        }
        // It is wedged. A body that began inside something may still work its way out.
        if field.distance(at) > field.distance(from) { at } else { from }
    }

    /// How many tiles a body gets along the straight line before it is stopped.
    pub fn reach(&self, layer: Layer, from: Vec2, to: Vec2, radius: f32) -> f32 {
        let (length, way) = (from.distance(to), (to - from).normalize_or_zero());
        let (mut reached, mut next) = (0.0, 0.0);
        while next <= LONGEST_STEP * 2.0 {
            let room = self.clearance(layer, from + way * next) - radius;
            if room < -SKIN {
                break;
            }
            reached = next;
            if reached >= length {
                break;
            }
            next = (reached + room.max(STRIDE)).min(length);
        }
        reached
    }

    pub fn is_clear(&self, layer: Layer, from: Vec2, to: Vec2, radius: f32) -> bool {
        self.reach(layer, from, to, radius) >= from.distance(to)
    }

    /// The point itself if a body can stand there and walk to the entrance, else one nearby where it can.
    pub fn nearest_open(&self, layer: Layer, point: Vec2, radius: f32) -> Vec2 {
        let open = self.open(layer);
        let fits = |cell| open[cell] && self.clearance(layer, open.point(cell)) >= radius;
        let anchor = open.nearest(point, fits).map_or(self.start, |cell| open.point(cell));
        let reach = self.reach(layer, anchor, point, radius);
        if reach >= anchor.distance(point) {
            point
        } else {
            anchor + (point - anchor).normalize_or_zero() * reach
        }
    }

    pub(crate) fn open(&self, layer: Layer) -> &Grid<bool> {
        &self.spaces[layer as usize].open
    }
}
