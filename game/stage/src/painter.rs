//! The brushes of one frame: figures, marks and trails for the GPU, and glints on the canvas.

use canvas::{Canvas, Colour, Fill};

use crate::figure::Figure;
use crate::frame::{Frame, Layer};
use crate::hues;
use crate::kit::Kit;
use crate::math::*;
use crate::model::{Light, ModelId};

/// What flies close past the eye is drawn no larger than this many canvas units to a tile.
const GREATEST_ZOOM: f32 = 260.0;
/// A light that reaches this far fills the room evenly, and has no halo.
const HALO_LIMIT: f32 = 5.0;

pub struct Painter<'a> {
    pub kit: &'a Kit,
    pub frame: &'a mut Frame,
    pub canvas: &'a mut Canvas,
    pub icons: &'a mut crate::icons::Icons,
}

pub fn colour(hue: Vec3, alpha: f32) -> Colour {
    Colour::rgb(hue).alpha(alpha)
}

impl<'a> Painter<'a> {
    /// Seconds of world time.
    pub fn time(&self) -> f32 {
        self.frame.time
    }

    pub fn figure(&self, model: ModelId, placement: Affine3A) -> Figure<'a> {
        Figure::new(&self.kit.library, model, placement, if self.frame.view.close { 0.02 } else { 0.042 })
    }

    /// Upright, turned by `yaw` radians, and leaning as the camera asks.
    pub fn standing(&self, at: Vec3, yaw: f32, scale: Vec3) -> Affine3A {
        Affine3A::from_scale_rotation_translation(scale, self.frame.view.upright(yaw), at)
    }

    /// A small, stiff figure that faces the camera, give or take `yaw`.
    pub fn thing(&mut self, model: ModelId, at: Vec3, yaw: f32, scale: f32) {
        let placement = self.standing(at, self.frame.view.yaw + yaw, Vec3::splat(scale));
        self.frame.add(Layer::Things, self.figure(model, placement).outline(hues::INK, scale.min(1.0)));
    }

    /// On the floor under `at`, smaller the higher that is.
    pub fn shadow(&mut self, at: Vec3, radius: f32) {
        let radius = radius * 1.15 / (1.0 + at.y * 0.2);
        self.frame.marks.soft_ring(
            vec3(at.x + 0.08, 0.0, at.z),
            [0.0, radius],
            radius * 0.4,
            sheer(hues::SHADOW, 0.42),
        );
    }

    /// Where a point shows, and the canvas units to a tile there.
    pub fn spot(&self, at: Vec3) -> Option<(Vec2, f32)> {
        self.frame.view.project(at).map(|(spot, zoom)| (spot, zoom.min(GREATEST_ZOOM)))
    }

    /// A model's icon, `size` tiles across, which costs no draw call. Its right side points `along`
    /// the screen, and it is mirrored rather than hung upside down.
    pub fn sprite(&mut self, model: &str, at: Vec3, size: f32, along: Vec2, alpha: f32) {
        if let Some((spot, zoom)) = self.spot(at)
            && let Some(uv) = self.kit.library.id(model).and_then(|model| self.icons.uv(model))
        {
            let right = along * size * zoom / 2.0;
            let down = right.perp() * along.x.signum();
            self.canvas.turned_image(spot, [right, down], uv, colour(hues::WHITE, alpha));
        }
    }

    /// Which way a direction on the floor runs on the screen.
    pub fn on_screen(&self, at: Vec3, direction: Vec2) -> Vec2 {
        let ends = self.spot(at).zip(self.spot(at + lift(direction, 0.0) * 0.1));
        ends.map_or(Vec2::X, |(from, to)| (to.0 - from.0).normalize_or(Vec2::X))
    }

    pub fn glow(&mut self, at: Vec3, radius: f32, light: Vec3) {
        if let Some((spot, zoom)) = self.spot(at) {
            self.canvas.glow(spot, radius * zoom, Colour::rgb(light));
        }
    }

    pub fn twinkle(&mut self, at: Vec3, radius: f32, hue: Vec3) {
        if let Some((spot, zoom)) = self.spot(at).filter(|_| radius > 0.01) {
            self.canvas.star(spot, 4, [radius * zoom, radius * zoom * 0.24], 0.0, Colour::rgb(hue));
        }
    }

    /// A white star with a coloured edge.
    pub fn star(&mut self, at: Vec3, points: usize, radius: f32, angle: f32, edge: Vec3) {
        if let Some((spot, zoom)) = self.spot(at) {
            for (radii, hue) in [([1.0, 0.46], edge), ([0.72, 0.28], hues::WHITE)] {
                self.canvas.star(
                    spot,
                    points,
                    radii.map(|share| share * radius * zoom),
                    angle,
                    Colour::rgb(hue),
                );
            }
        }
    }

    pub fn line(&mut self, from: Vec3, to: Vec3, width: f32, colour: Colour) {
        if let Some(((from, zoom), (to, _))) = self.spot(from).zip(self.spot(to)) {
            self.canvas.line(from, to, width * zoom, colour);
        }
    }

    pub fn puff(&mut self, at: Vec3, radius: f32, hue: Vec3, alpha: f32) {
        let Some((spot, zoom)) = self.spot(at) else { return };
        let fill = Fill(colour(hue, alpha), colour(hue * hues::SMOKE, alpha));
        for (offset, share) in [(vec2(-0.7, 0.25), 0.65), (vec2(0.7, 0.3), 0.6), (Vec2::ZERO, 1.0)] {
            self.canvas.disc(spot + offset * radius * zoom, radius * zoom * share, fill);
        }
    }

    /// An endless string of puffs that drift by `drift`, `hertz` times a second each.
    pub fn plume(&mut self, at: Vec3, drift: Vec3, radius: f32, hertz: f32, hue: Vec3) {
        for age in self.cycle(3, hertz, at.y) {
            self.puff(at + drift * age, radius * (0.4 + age) * ease_out((1.0 - age) * 2.0), hue, 0.92);
        }
    }

    /// Sparks that rise about a point for ever.
    pub fn motes(&mut self, at: Vec3, spread: f32, count: u8, hue: Vec3) {
        for (index, age) in self.cycle(count, 0.8, 0.0).enumerate() {
            let out = heading(index as f32 * 2.4 + self.time() * 0.7) * spread;
            self.twinkle(at + out + Vec3::Y * age * 1.3, 0.17 * arch(age), hue);
        }
    }

    /// `count` ages in 0..1 that follow each other round.
    pub fn cycle(&self, count: u8, hertz: f32, offset: f32) -> impl Iterator<Item = f32> + use<> {
        let turns = self.time() * hertz + offset.abs();
        (0..count).map(move |index| (turns + f32::from(index) / f32::from(count)).fract())
    }

    /// A light's flickering halo, and its embers.
    pub fn halo(&mut self, light: &Light) {
        if light.radius >= HALO_LIMIT {
            return;
        }
        let phase = noise(light.at.x, light.at.z);
        let flicker = 1.0 + 0.06 * wave(self.time() + phase, 2.3) + 0.04 * wave(self.time() + phase, 5.9);
        self.glow(light.at, 1.5 * flicker, light.colour * light.colour * light.power * 0.38 * flicker);
        for (index, age) in self.cycle(3, 0.45, phase).enumerate() {
            let drift = heading(phase * 40.0 + index as f32 * 2.1 + age * 2.0) * 0.45 * age;
            self.glow(
                light.at + drift + Vec3::Y * (0.3 + age * 1.1),
                0.07,
                light.colour * light.power * 1.5 * arch(age),
            );
        }
    }

    /// A health bar just above `at`.
    pub fn bar(&mut self, at: Vec3, size: Vec2, full: f32, lost: f32, fill: Fill) {
        if let Some((spot, _)) = self.spot(at) {
            self.canvas.bar(
                Rect::new(spot.x - size.x / 2.0, spot.y - size.y - 8.0, size.x, size.y),
                full,
                lost,
                fill,
            );
        }
    }

    /// Stars round the head of someone who is dazed.
    pub fn dizzy(&mut self, head: Vec3, radius: f32) {
        for turn in self.cycle(3, 0.9, 0.0).map(|age| age * std::f32::consts::TAU) {
            self.star(head + heading(turn) * radius, 5, 0.12 + radius * 0.14, turn, hues::GOLD);
        }
    }
}
