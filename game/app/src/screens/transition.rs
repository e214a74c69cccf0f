//! The change from one backdrop to the next. The new screen is live under it from the first frame.

use canvas::{Canvas, Fill, INK, VOID};
use macroquad::math::{Rect, vec2};

use crate::ui::theme::{LEMON, NIGHT, ROSE, TEAL};

const DOORS_SECONDS: f32 = 0.45;
const FADE_SECONDS: f32 = 0.22;
/// How dark it is behind a sheet.
const DIMMED: f32 = 0.66;

/// What lies behind the screens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Backdrop {
    #[default]
    Street,
    Station,
    Ride,
    Card,
    /// The editor, or a level in play.
    Level,
}

#[derive(Clone, Copy, Default)]
enum Effect {
    #[default]
    None,
    /// A carriage's, which open on a ride and on the street after it.
    Doors,
    /// From this much darkness.
    Fade(f32),
}

#[derive(Default)]
pub struct Transition {
    /// With whether a sheet dims it. `None` before the first frame.
    shown: Option<(Backdrop, bool)>,
    effect: Effect,
    age: f32,
}

impl Transition {
    pub fn follow(&mut self, backdrop: Backdrop, is_dimmed: bool, is_calm: bool, seconds: f32) {
        self.age += seconds;
        let effect = match (self.shown.replace((backdrop, is_dimmed)), backdrop) {
            (Some((Backdrop::Street | Backdrop::Station, _)), Backdrop::Ride)
            | (Some((Backdrop::Ride, _)), Backdrop::Street)
                if !is_calm =>
            {
                Effect::Doors
            }
            (Some((before, _)), _) if before != backdrop => Effect::Fade(1.0),
            (Some((_, true)), _) if !is_dimmed => Effect::Fade(DIMMED),
            _ => return,
        };
        (self.effect, self.age) = (effect, 0.0);
    }

    pub fn showing(&self) -> Option<&'static str> {
        match self.effect {
            Effect::Doors if self.age < DOORS_SECONDS => Some("doors"),
            Effect::Fade(_) if self.age < FADE_SECONDS => Some("fade"),
            _ => None,
        }
    }

    /// Over the backdrop, and under the screens.
    pub fn paint_fade(&self, canvas: &mut Canvas) {
        if let Effect::Fade(darkness) = self.effect
            && self.age < FADE_SECONDS
        {
            canvas.band(canvas.view().whole(), VOID.alpha(darkness * (1.0 - self.age / FADE_SECONDS)));
        }
    }

    /// Over the screens, and under the get-off warning.
    pub fn paint_doors(&self, canvas: &mut Canvas) {
        if !matches!(self.effect, Effect::Doors) || self.age >= DOORS_SECONDS {
            return;
        }
        let (size, share) = (canvas.view().size, self.age / DOORS_SECONDS);
        let half = size.x / 2.0;
        let opened = share * share * (3.0 - 2.0 * share) * (half + 20.0);
        for (x, edge) in [(-opened, half - opened), (half + opened, half + opened)] {
            let strip = |top: f32, bottom: f32| Rect::new(x, size.y * top, half, size.y * (bottom - top));
            canvas.band(strip(0.0, 0.58), Fill::hex(0xFFF8E8, 0xF0D9B0));
            canvas.band(strip(0.58, 0.62), ROSE);
            canvas.band(strip(0.62, 1.0), TEAL.face.fill);
            let window = Rect::new(x + half * 0.2, size.y * 0.16, half * 0.6, size.y * 0.36);
            canvas.plate(window, 60.0, NIGHT.fill);
            canvas.badge(vec2(window.center().x, size.y * 0.69), 30.0, LEMON);
            canvas.line(vec2(edge, 0.0), vec2(edge, size.y), 16.0, INK);
        }
    }
}
