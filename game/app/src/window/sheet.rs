//! A texture that is shown over the whole window.

use canvas::{Canvas, Mark, Renderer, SNOW, Viewport};
use macroquad::math::{Rect, UVec2};
use macroquad::miniquad::{RenderingBackend, TextureFormat, TextureId, TextureParams};

/// What GL draws or copies lies bottom row first.
const FLIPPED: Rect = Rect { x: 0.0, y: 1.0, w: 1.0, h: -1.0 };

pub struct Sheet {
    pub texture: TextureId,
    renderer: Renderer,
    canvas: Canvas,
}

impl Sheet {
    pub fn new(gl: &mut dyn RenderingBackend, size: UVec2) -> Option<Self> {
        let (format, [width, height]) = (TextureFormat::RGB8, size.into());
        let texture = gl.new_render_texture(TextureParams { format, width, height, ..Default::default() });
        Some(Self { texture, renderer: Renderer::new(gl, texture).ok()?, canvas: Canvas::default() })
    }

    pub fn fit(&mut self, gl: &mut dyn RenderingBackend, view: Viewport) {
        self.canvas.begin(view);
        self.canvas.image(view.whole(), FLIPPED, SNOW);
        self.renderer.upload(gl, &self.canvas);
    }

    /// Into a pass that the caller has begun.
    pub fn draw(&self, gl: &mut dyn RenderingBackend) {
        self.renderer.draw(gl, Mark::default()..self.canvas.mark());
    }

    /// Frees all but the texture, which a render pass takes with it.
    pub fn delete(self, gl: &mut dyn RenderingBackend) {
        self.renderer.delete(gl);
    }
}
