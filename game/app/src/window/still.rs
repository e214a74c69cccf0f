//! A copy of a picture that has stopped changing.
//!
//! The trip's clock needs frames while the world is halted, and miniquad swaps the window after
//! each one, so something has to be drawn. This is one quad in place of the whole scene.

use canvas::Viewport;
use macroquad::math::UVec2;
use macroquad::miniquad::{PassAction, RawId, RenderingBackend, TextureId, gl as raw};

use super::sheet::Sheet;

#[derive(Default)]
pub struct Still {
    copy: Option<Sheet>,
    is_current: bool,
}

impl Still {
    pub fn forget(&mut self) {
        self.is_current = false;
    }

    /// Copies what has just been drawn.
    pub fn keep(&mut self, gl: &mut dyn RenderingBackend, view: Viewport) {
        self.copy = self.copy.take().or_else(|| Sheet::new(gl, UVec2::ONE));
        let Some(copy) = &mut self.copy else { return };
        copy_window(gl, copy.texture, view);
        copy.fit(gl, view);
        self.is_current = true;
    }

    /// Returns whether there was a copy to show.
    pub fn show(&self, gl: &mut dyn RenderingBackend) -> bool {
        let Some(copy) = self.copy.as_ref().filter(|_| self.is_current) else { return false };
        gl.begin_default_pass(PassAction::Nothing);
        copy.draw(gl);
        gl.end_render_pass();
        gl.commit_frame();
        true
    }
}

/// Makes `texture` a copy of what has just been drawn, bottom row first.
pub fn copy_window(gl: &mut dyn RenderingBackend, texture: TextureId, view: Viewport) {
    let [width, height] = view.pixels.as_ivec2().into();
    // SAFETY: GL is current, the texture is alive, and no texture is bound between frames.
    unsafe {
        #[allow(irrefutable_let_patterns, reason = "Apple's systems also have Metal")]
        let RawId::OpenGl(name) = gl.texture_raw_id(texture) else { return };
        raw::glBindTexture(raw::GL_TEXTURE_2D, name);
        raw::glCopyTexImage2D(raw::GL_TEXTURE_2D, 0, raw::GL_RGB, 0, 0, width, height, 0);
        raw::glBindTexture(raw::GL_TEXTURE_2D, 0);
    }
}
