//! Rounded shapes, glows and text, all distance fields in one batch.
//!
//! A [`Canvas`] is filled with no GL context, in the units of its [`Viewport`]; a [`Renderer`]
//! sends it to the GPU. The letters are Noto Sans Bold, under the licence in `OFL.txt`.

mod batch;
mod colour;
mod font;
mod renderer;
mod shapes;
mod text;
mod viewport;

pub use batch::{Canvas, Mark, Pose};
pub use colour::{CREAM, Colour, Fill, GOLD, INK, SNOW, VOID};
pub use font::{can_draw, in_latin};
pub use renderer::Renderer;
pub use shapes::{Face, grown};
pub use text::{Align, Lettering, Style};
pub use viewport::{Insets, Viewport};
