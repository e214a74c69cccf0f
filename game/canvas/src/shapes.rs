//! Shapes, nearly all of them a rounded box.

use std::f32::consts::{PI, TAU};

use macroquad::math::{Rect, Vec2, vec2};

use crate::batch::CORNERS;
use crate::{CREAM, Canvas, Colour, Fill, INK, SNOW};

const BORDER: f32 = 3.5;
const SHADOW: Colour = Colour::hex(0x0D0926);
const TROUGH: Fill = Fill::hex(0x352C5E, 0x473D7A);
/// A box so large that a polygon drawn with it has no edge of its own.
const EDGELESS: [f32; 4] = [9.0, 9.0, 0.0, 1.0];
const IMAGE: [f32; 4] = [0.0, 0.0, 0.0, -2.0];

/// The colours of a raised shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Face {
    pub fill: Fill,
    pub lip: Colour,
}

impl Face {
    pub const fn hex(top: u32, bottom: u32, lip: u32) -> Self {
        Self { fill: Fill::hex(top, bottom), lip: Colour::hex(lip) }
    }
}

/// `rect` with `by` added on every side.
pub fn grown(rect: Rect, by: f32) -> Rect {
    Rect::new(rect.x - by, rect.y - by, rect.w + 2.0 * by, rect.h + 2.0 * by)
}

#[derive(Clone, Copy)]
struct Rounded {
    centre: Vec2,
    size: Vec2,
    radius: f32,
    blur: f32,
    /// Zero fills the shape.
    stroke: f32,
    /// Where its x axis points.
    along: Vec2,
}

impl Rounded {
    fn new(centre: Vec2, size: Vec2, radius: f32) -> Self {
        Self { centre, size, radius, blur: 0.0, stroke: 0.0, along: Vec2::X }
    }

    fn of(rect: Rect, radius: f32) -> Self {
        Self::new(rect.center(), rect.size(), radius)
    }

    fn circle(centre: Vec2, radius: f32) -> Self {
        Self::new(centre, Vec2::splat(2.0 * radius), radius)
    }
}

impl Canvas {
    fn rounded(&mut self, shape: Rounded, fill: impl Into<Fill>) {
        let half = shape.size / 2.0;
        if half.min_element() <= 0.0 {
            return;
        }
        let soft = shape.blur.max(self.crisp());
        let corners = CORNERS.map(|corner| {
            let uv = corner * (half + soft);
            (shape.centre + shape.along.rotate(uv), uv)
        });
        self.quad(
            corners,
            [half.x, half.y, shape.radius.min(half.min_element()), soft],
            shape.stroke,
            fill.into(),
        );
    }

    pub fn rect(&mut self, rect: Rect, radius: f32, fill: impl Into<Fill>) {
        self.rounded(Rounded::of(rect, radius), fill);
    }

    /// A rectangle with hard edges, which meets its neighbours with no seam.
    pub fn band(&mut self, rect: Rect, fill: impl Into<Fill>) {
        self.polygon(CORNERS.map(|corner| rect.center() + corner * rect.size() / 2.0), fill);
    }

    /// A line just inside the edge of `rect`.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, fill: impl Into<Fill>) {
        self.rounded(Rounded { stroke: width, ..Rounded::of(rect, radius) }, fill);
    }

    pub fn blurred(&mut self, rect: Rect, radius: f32, blur: f32, fill: impl Into<Fill>) {
        self.rounded(Rounded { blur, ..Rounded::of(rect, radius) }, fill);
    }

    pub fn disc(&mut self, at: Vec2, radius: f32, fill: impl Into<Fill>) {
        self.rounded(Rounded::circle(at, radius), fill);
    }

    /// A disc in an ink border, `radius` in all.
    pub fn badge(&mut self, at: Vec2, radius: f32, fill: impl Into<Fill>) {
        self.disc(at, radius, INK);
        self.disc(at, radius - BORDER, fill);
    }

    pub fn ring(&mut self, at: Vec2, radius: f32, width: f32, fill: impl Into<Fill>) {
        self.rounded(Rounded { stroke: width, ..Rounded::circle(at, radius) }, fill);
    }

    /// A line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, fill: impl Into<Fill>) {
        let size = vec2(from.distance(to) + width, width);
        let along = (to - from).try_normalize().unwrap_or(Vec2::X);
        self.rounded(Rounded { along, ..Rounded::new(from.midpoint(to), size, width) }, fill);
    }

    /// `share` of a ring, clockwise from the top. Its pieces overlap, so give it a solid colour.
    pub fn arc(&mut self, at: Vec2, radius: f32, width: f32, share: f32, colour: Colour) {
        let sweep = share.clamp(0.0, 1.0) * TAU;
        let pieces = (sweep * radius.sqrt() * 0.7).ceil();
        let point = |k: u32| at + Vec2::from_angle(sweep * k as f32 / pieces - PI / 2.0) * radius;
        for k in 0..pieces as u32 {
            self.line(point(k), point(k + 1), width, colour);
        }
    }

    /// Adds light, fading to nothing at `radius`.
    pub fn glow(&mut self, at: Vec2, radius: f32, colour: Colour) {
        self.rounded(Rounded { blur: radius * 0.6, ..Rounded::circle(at, radius * 0.4) }, colour.light());
    }

    /// A convex shape; its first two corners take the top of the fill.
    pub fn polygon(&mut self, corners: [Vec2; 4], fill: impl Into<Fill>) {
        self.quad(corners.map(|corner| (corner, Vec2::ZERO)), EDGELESS, 0.0, fill.into());
    }

    pub fn triangle(&mut self, [a, b, c]: [Vec2; 3], colour: Colour) {
        self.polygon([a, b, c, c], colour);
    }

    /// `radii` are outer and inner. With more than five points, every other one is shorter: a burst.
    pub fn star(&mut self, at: Vec2, points: usize, [outer, inner]: [f32; 2], angle: f32, colour: Colour) {
        let step = TAU / points as f32;
        let reach = |turns: f32, radius: f32| at + Vec2::from_angle(angle + turns * step) * radius;
        for point in 0..points {
            let tip = if points > 5 && point.is_multiple_of(2) { outer * 0.72 } else { outer };
            let k = point as f32;
            self.polygon([at, reach(k - 0.5, inner), reach(k, tip), reach(k + 0.5, inner)], colour);
        }
    }

    /// The part `uv` (0 to 1) of the renderer's picture atlas, multiplied by `tint`.
    pub fn image(&mut self, rect: Rect, uv: Rect, tint: Colour) {
        self.turned_image(rect.center(), [Vec2::X * rect.w / 2.0, Vec2::Y * rect.h / 2.0], uv, tint);
    }

    /// An image whose right and lower edges lie at these offsets from its middle.
    pub fn turned_image(&mut self, at: Vec2, [right, down]: [Vec2; 2], uv: Rect, tint: Colour) {
        let corners = CORNERS
            .map(|corner| (at + right * corner.x + down * corner.y, uv.center() + corner * uv.size() / 2.0));
        self.quad(corners, IMAGE, 0.0, tint.into());
    }

    /// A flat rounded box in an ink border.
    pub fn plate(&mut self, rect: Rect, radius: f32, fill: impl Into<Fill>) {
        self.rect(grown(rect, BORDER), radius + BORDER, INK);
        self.rect(rect, radius, fill);
    }

    /// The one raised shape: shadow, ink border, darker lip, gradient face. `sunk`, from 0 to 1,
    /// presses it onto its lip. Returns the face, for a label to sit on.
    pub fn button(&mut self, rect: Rect, radius: f32, face: Face, sunk: f32) -> Rect {
        let lip = (rect.h * 0.1).clamp(5.0, 12.0);
        let drop = lip * 0.85 * sunk;
        let body = Rect { y: rect.y + drop, h: rect.h - drop, ..rect };
        let top = Rect { h: rect.h - lip, ..body };
        self.blurred(rect.offset(vec2(0.0, 8.0)), radius, 12.0, SHADOW.alpha(0.45 * (1.0 - sunk)));
        self.plate(body, radius, face.lip);
        self.rect(top, radius, Fill(SNOW.mix(face.fill.0, 0.45), face.fill.1));
        self.rect(Rect { y: top.y + 3.0, h: top.h - 3.0, ..top }, radius, face.fill);
        top
    }

    /// A gauge that is `full` (0 to 1), with a cream chunk for the share just `lost`.
    pub fn bar(&mut self, rect: Rect, full: f32, lost: f32, fill: impl Into<Fill>) {
        let radius = rect.h * 0.42;
        let part = |share: f32| Rect { w: rect.w * share.clamp(0.0, 1.0), ..rect };
        self.rect(grown(rect, 3.0), radius + 3.0, INK);
        self.rect(rect, radius, TROUGH);
        if lost > 0.0 {
            self.rect(part(full + lost), radius, CREAM);
        }
        self.rect(part(full), radius, fill);
        let gloss = Rect::new(
            rect.x + radius * 0.6,
            rect.y + rect.h * 0.12,
            part(full).w - radius * 1.2,
            rect.h * 0.2,
        );
        self.rect(gloss, radius, Fill(SNOW.alpha(0.45), SNOW.alpha(0.25)));
    }
}
