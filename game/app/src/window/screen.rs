//! Sends a frame to the GPU.

use canvas::Mark;
use macroquad::color::WHITE;
use macroquad::math::vec2;
use macroquad::miniquad::{PassAction, RenderingBackend, ShaderError, TextureFormat, TextureParams};
use macroquad::texture::{DrawTextureParams, Image, Texture2D, draw_texture_ex, get_screen_data};
use macroquad::window::{get_internal_gl, screen_height, screen_width};

use crate::{App, Pace};

pub struct Screen {
    stage: stage::Renderer,
    flat: canvas::Renderer,
    /// A copy of a picture that has stopped changing. The window is cleared and swapped after every
    /// frame, so something has to be put in it: this is one quad in place of the whole scene.
    still: Option<Texture2D>,
}

fn with_gl<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: the context is borrowed only for `work`, which calls nothing of macroquad's.
    work(unsafe { get_internal_gl() }.quad_context)
}

impl Screen {
    pub fn new() -> Result<Self, ShaderError> {
        with_gl(|gl| {
            let stage = stage::Renderer::new(gl)?;
            Ok(Self { flat: canvas::Renderer::new(gl, stage.icons())?, stage, still: None })
        })
    }

    pub fn show(&mut self, app: &App, pace: Pace) {
        if pace == Pace::Moving {
            self.forget_still();
        }
        if let Some(still) = &self.still {
            let whole = DrawTextureParams { dest_size: Some(vec2(screen_width(), screen_height())), flip_y: true, ..Default::default() };
            draw_texture_ex(still, 0.0, 0.0, WHITE, whole);
            return;
        }
        with_gl(|gl| self.draw(gl, app));
        if pace != Pace::Moving {
            let [width, height] = app.canvas().0.view().pixels.as_uvec2().into();
            let params = TextureParams { format: TextureFormat::RGB8, width, height, ..TextureParams::default() };
            let still = Texture2D::from_miniquad_texture(with_gl(|gl| gl.new_render_texture(params)));
            still.grab_screen();
            self.still = Some(still);
        }
    }

    fn forget_still(&mut self) {
        if let Some(texture) = self.still.take().map(|still| still.raw_miniquad_id()) {
            with_gl(|gl| gl.delete_texture(texture));
        }
    }

    fn draw(&mut self, gl: &mut dyn RenderingBackend, app: &App) {
        let (canvas, backdrop) = app.canvas();
        self.stage.upload(gl, app.stage());
        self.flat.upload(gl, canvas);
        gl.begin_default_pass(PassAction::Clear { color: Some(canvas::VOID.channels().into()), depth: Some(1.0), stencil: None });
        self.flat.draw(gl, Mark::default()..backdrop);
        self.stage.draw(gl, app.stage());
        self.flat.draw(gl, backdrop..canvas.mark());
        gl.end_render_pass();
    }

    /// What has been drawn in this frame, opaque and with its top row first.
    pub fn picture() -> Image {
        let image = get_screen_data();
        let mut bytes: Vec<u8> = image.bytes.rchunks(4 * image.width().max(1)).flatten().copied().collect();
        bytes.chunks_mut(4).for_each(|pixel| pixel[3] = u8::MAX);
        Image { bytes, ..image }
    }
}
