//! Premultiplied colours, and the few that every picture shares.

use macroquad::math::{Vec3, Vec4};

pub const INK: Colour = Colour::hex(0x231A3D);
pub const VOID: Colour = Colour::hex(0x1B1740);
pub const CREAM: Colour = Colour::hex(0xFFF8E8);
pub const SNOW: Colour = Colour::hex(0xFFFFFF);
pub const GOLD: Fill = Fill::hex(0xFFE34A, 0xFFB020);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour(Vec4);

impl Colour {
    pub const CLEAR: Self = Self(Vec4::ZERO);

    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self(Vec4::new(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0, 1.0))
    }

    pub fn rgb(rgb: Vec3) -> Self {
        Self(rgb.extend(1.0))
    }

    pub fn alpha(self, alpha: f32) -> Self {
        Self(self.0 * alpha.clamp(0.0, 1.0))
    }

    /// The same colour as light, which adds to what is behind it and hides nothing.
    pub fn light(self) -> Self {
        Self(self.0.truncate().extend(0.0))
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(self.0.lerp(other.0, share))
    }

    pub fn channels(self) -> [f32; 4] {
        self.0.into()
    }

    pub(crate) fn bytes(self) -> [u8; 4] {
        (self.0 * 255.0 + 0.5).to_array().map(|channel| channel as u8)
    }
}

/// A gradient from top to bottom. A plain [`Colour`] converts into one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fill(pub Colour, pub Colour);

impl Fill {
    pub const fn hex(top: u32, bottom: u32) -> Self {
        Self(Colour::hex(top), Colour::hex(bottom))
    }

    pub fn alpha(self, alpha: f32) -> Self {
        Self(self.0.alpha(alpha), self.1.alpha(alpha))
    }
}

impl From<Colour> for Fill {
    fn from(colour: Colour) -> Self {
        Self(colour, colour)
    }
}
