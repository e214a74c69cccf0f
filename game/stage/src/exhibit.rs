//! One model on show: a hero at the station, a monster in the bestiary.

use crate::frame::Layer;
use crate::hues;
use crate::math::*;
use crate::painter::Painter;
use crate::set::Set;
use crate::view::View;

/// A model is fitted into this box, but a small one stays smaller than a boss.
const ROOM: Vec2 = vec2(3.7, 3.1);
const GREATEST_SCALE: f32 = 2.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stand {
    /// The home station's, with a train behind it.
    Platform,
    Plinth,
}

#[derive(Clone, Copy, Debug)]
pub struct Exhibit<'a> {
    pub model: &'a str,
    pub stand: Stand,
    /// As a share of its full size.
    pub size: f32,
    /// Only its shape shows.
    pub hidden: bool,
    /// It hangs in the air, as an item does.
    pub floats: bool,
}

impl<'a> Exhibit<'a> {
    pub fn new(model: &'a str, stand: Stand) -> Self {
        Self { model, stand, size: 1.0, hidden: false, floats: false }
    }

    pub(crate) fn view(&self, time: f32, screen: Vec2, free: Rect) -> View {
        let (side, top, front) = match self.stand {
            Stand::Platform => (3.3, 4.0, 1.9),
            Stand::Plinth => (2.0, 3.2, 1.7),
        };
        let points = [Vec3::X * -side, Vec3::X * side, Vec3::Y * top, vec3(0.0, -0.45, front)];
        View::showcase(&points, -4.0 + 3.0 * wave(time, 0.06), screen, free)
    }

    pub(crate) fn paint(&self, painter: &mut Painter, set: &Set) {
        set.lights.iter().for_each(|(light, _)| painter.halo(light));
        let Some(model) = painter.kit.library.id(self.model) else { return };
        let (low, high) = bounds(painter.kit.library[model].positions().map(|at| at.xy()));
        let time = painter.time();
        let (room, hover) =
            if self.floats { (ROOM * 0.66, 0.6 + 0.1 * wave(time, 0.5)) } else { (ROOM, 0.0) };
        let scale = (room / (high - low)).min_element().min(GREATEST_SCALE) * self.size.max(0.01);
        let (breath, sway) = (wave(time, 0.9), wave(time, 0.45));
        let size = vec3(1.0, 1.0 + 0.018 * breath, 1.0) * scale;
        let placement = painter.standing(Vec3::Y * (hover - low.y * scale), 0.5 * wave(time, 0.11), size);
        let mut figure = painter.figure(model, placement);
        figure
            .turn("head", vec3(-5.0 - 2.0 * breath, 0.0, 4.0 * sway))
            .turn("wing", Vec3::Z * (12.0 + 22.0 * wave(time, 1.8)))
            .turn("lid", Vec3::X * (-20.0 + 8.0 * breath))
            .swing(Vec3::Z * 5.0 * sway)
            .turn("shield_arm", Vec3::Z * 4.0 * sway)
            .outline(hues::INK, 1.5);
        if self.hidden {
            figure.tint(hues::INK, 1.0);
        } else if self.floats {
            painter.motes(Vec3::Y * 0.8, 1.4, 5, hues::GOLD);
        }
        painter.shadow(Vec3::Y * hover, ((high.x - low.x) * scale * 0.4).min(1.2));
        painter.frame.add(Layer::Actors, &figure);
    }
}
