//! Puts a picture on the GPU: into the window, or into an image.

use canvas::{Canvas, Mark};
use macroquad::color::BLANK;
use macroquad::miniquad::{
    PassAction, RenderPass, RenderingBackend, ShaderError, TextureFormat, TextureId, TextureParams,
};
use macroquad::texture::Image;

use super::coarse::Coarse;
use crate::Picture;

pub struct Easel {
    stage: stage::Renderer,
    flat: canvas::Renderer,
}

impl Easel {
    pub fn new(gl: &mut dyn RenderingBackend) -> Result<Self, ShaderError> {
        let stage = stage::Renderer::new(gl)?;
        Ok(Self { flat: canvas::Renderer::new(gl, stage.icons())?, stage })
    }

    /// For when the packs have changed.
    pub(super) fn forget_models(&mut self, gl: &mut dyn RenderingBackend) {
        self.stage.forget_models(gl);
    }

    /// With no `target`, into the window. The stage goes by way of `coarse`, if there is one.
    pub(super) fn draw(
        &mut self,
        gl: &mut dyn RenderingBackend,
        picture: Picture,
        target: Option<RenderPass>,
        coarse: Option<&Coarse>,
    ) {
        let Picture { stage, canvas, backdrop } = picture;
        self.stage.upload(gl, stage);
        self.flat.upload(gl, canvas);
        let color = Some(canvas::VOID.channels().into());
        let clear = || PassAction::Clear { color, depth: Some(1.0), stencil: None };
        gl.begin_pass(coarse.map(|coarse| coarse.pass).or(target), clear());
        self.flat.draw(gl, Mark::default()..backdrop);
        self.stage.draw(gl, stage);
        if let Some(coarse) = coarse {
            gl.end_render_pass();
            gl.begin_pass(target, clear());
            coarse.sheet.draw(gl);
        }
        self.flat.draw(gl, backdrop..canvas.mark());
        gl.end_render_pass();
    }

    /// At the size of the picture's own viewport, whatever the window's.
    pub fn photograph(&mut self, gl: &mut dyn RenderingBackend, picture: Picture) -> Image {
        let size = texture_for(picture.canvas);
        let texture = gl.new_render_texture(size);
        let depth = gl.new_render_texture(TextureParams { format: TextureFormat::Depth, ..size });
        let pass = gl.new_render_pass(texture, Some(depth));
        self.draw(gl, picture, Some(pass), None);
        let image = read(gl, texture, size);
        // Its textures go with it.
        gl.delete_render_pass(pass);
        image
    }
}

pub fn texture_for(canvas: &Canvas) -> TextureParams {
    let [width, height] = canvas.view().pixels.as_uvec2().into();
    TextureParams { width, height, ..TextureParams::default() }
}

/// Opaque, and with its top row first.
pub fn read(gl: &mut dyn RenderingBackend, texture: TextureId, size: TextureParams) -> Image {
    let mut image = Image::gen_image_color(size.width as u16, size.height as u16, BLANK);
    gl.texture_read_pixels(texture, &mut image.bytes);
    let mut bytes: Vec<u8> = image.bytes.rchunks(4 * image.width()).collect::<Vec<_>>().concat();
    bytes.chunks_mut(4).for_each(|pixel| pixel[3] = u8::MAX);
    Image { bytes, ..image }
}
