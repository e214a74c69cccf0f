//! A copy of a picture that has stopped changing.
//!
//! The trip's clock needs frames while the world is halted, and miniquad swaps the window after
//! each one, so something has to be drawn. This is one quad in place of the whole scene.

use canvas::{Canvas, Mark, Renderer, SNOW, Viewport};
use macroquad::math::Rect;
use macroquad::miniquad::{
    PassAction, RawId, RenderingBackend, TextureFormat, TextureId, TextureParams, gl as raw,
};

/// What is copied from the window lies bottom row first.
const FLIPPED: Rect = Rect { x: 0.0, y: 1.0, w: 1.0, h: -1.0 };

#[derive(Default)]
pub struct Still {
    copy: Option<(TextureId, Renderer)>,
    is_current: bool,
    canvas: Canvas,
}

impl Still {
    pub fn forget(&mut self) {
        self.is_current = false;
    }

    /// Copies what has just been drawn.
    pub fn keep(&mut self, gl: &mut dyn RenderingBackend, view: Viewport) {
        if self.copy.is_none() {
            let texture = gl.new_render_texture(TextureParams {
                format: TextureFormat::RGB8,
                width: 1,
                height: 1,
                ..Default::default()
            });
            self.copy = Renderer::new(gl, texture).ok().map(|renderer| (texture, renderer));
        }
        let Some((texture, renderer)) = &mut self.copy else { return };
        copy_window(gl, *texture, view);
        self.canvas.begin(view);
        self.canvas.image(view.whole(), FLIPPED, SNOW);
        renderer.upload(gl, &self.canvas);
        self.is_current = true;
    }

    /// Returns whether there was a copy to show.
    pub fn show(&self, gl: &mut dyn RenderingBackend) -> bool {
        let Some((_, renderer)) = self.copy.as_ref().filter(|_| self.is_current) else { return false };
        gl.begin_default_pass(PassAction::Nothing);
        renderer.draw(gl, Mark::default()..self.canvas.mark());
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
