//! A smaller picture to draw the scene in, which is then stretched under a sharp HUD.

use canvas::Viewport;
use macroquad::math::UVec2;
use macroquad::miniquad::{RenderPass, RenderingBackend, TextureFormat, TextureParams};

use super::sheet::Sheet;

pub struct Coarse {
    size: UVec2,
    pub pass: RenderPass,
    pub sheet: Sheet,
}

impl Coarse {
    /// Makes `held` the picture that this scale needs: none at full scale.
    pub fn fit(held: &mut Option<Self>, gl: &mut dyn RenderingBackend, view: Viewport, scale: f32) {
        let size = (view.pixels * scale).as_uvec2().max(UVec2::ONE);
        if let Some(old) = held.take_if(|held| held.size != size) {
            gl.delete_render_pass(old.pass);
            old.sheet.delete(gl);
        }
        if scale < 1.0 && held.is_none() {
            *held = Self::new(gl, view, size);
        }
    }

    fn new(gl: &mut dyn RenderingBackend, view: Viewport, size: UVec2) -> Option<Self> {
        let mut sheet = Sheet::new(gl, size)?;
        sheet.fit(gl, view);
        let (format, [width, height]) = (TextureFormat::Depth, size.into());
        let depth = gl.new_render_texture(TextureParams { format, width, height, ..Default::default() });
        Some(Self { size, pass: gl.new_render_pass(sheet.texture, Some(depth)), sheet })
    }
}
