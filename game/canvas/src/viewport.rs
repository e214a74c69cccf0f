//! The one unit that drawing and hit tests share, whatever the window's size and density.

use macroquad::math::{Rect, Vec2, vec2};

/// The least room, in units, that layouts can count on inside the safe area.
const PORTRAIT: Vec2 = vec2(720.0, 1240.0);
const LANDSCAPE: Vec2 = vec2(1400.0, 900.0);

/// What notches and system bars cover, in physical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
    pub left: f32,
}

/// A window measured in units: an upright phone is 720 wide.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The whole window, in physical pixels.
    pub pixels: Vec2,
    /// The whole window, in units.
    pub size: Vec2,
    /// Where controls may go.
    pub safe: Rect,
    /// Physical pixels to the unit.
    pub scale: f32,
    pub landscape: bool,
}

impl Viewport {
    pub fn new(pixels: Vec2, insets: Insets) -> Self {
        let pixels = pixels.max(Vec2::ONE);
        let corner = vec2(insets.left, insets.top);
        let clear = (pixels - corner - vec2(insets.right, insets.bottom)).max(Vec2::ONE);
        let [upright, sideways] = [PORTRAIT, LANDSCAPE].map(|least| (clear / least).min_element());
        let scale = upright.max(sideways);
        let safe = Rect::new(corner.x / scale, corner.y / scale, clear.x / scale, clear.y / scale);
        Self { pixels, size: pixels / scale, safe, scale, landscape: sideways > upright }
    }

    pub fn to_units(&self, pixel: Vec2) -> Vec2 {
        pixel / self.scale
    }

    pub fn whole(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }
}

impl Default for Viewport {
    /// A tall phone, one pixel to the unit.
    fn default() -> Self {
        Self::new(vec2(720.0, 1560.0), Insets::default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phone_is_720_wide_at_any_density_and_keeps_clear_of_its_notch() {
        let insets = Insets { top: 59.0 * 2.625, bottom: 34.0 * 2.625, ..Insets::default() };
        let view = Viewport::new(vec2(1080.0, 2400.0), insets);
        assert_eq!(view.size, vec2(720.0, 1600.0));
        assert_eq!(view.to_units(vec2(1080.0, insets.top)), vec2(view.safe.right(), view.safe.y));
        assert!((view.safe.bottom() * view.scale - (2400.0 - insets.bottom)).abs() < 0.01);
    }

    #[test]
    fn every_window_has_room_for_its_layout() {
        for width in (0..4000).step_by(97) {
            for height in (0..4000).step_by(89) {
                let view = Viewport::new(vec2(width as f32, height as f32), Insets::default());
                let least = if view.landscape { LANDSCAPE } else { PORTRAIT };
                assert!(view.safe.size().cmpge(least - 0.01).all(), "{view:?}");
            }
        }
    }
}
