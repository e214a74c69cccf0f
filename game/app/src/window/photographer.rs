//! Pictures of a ride, for documents and checks.

use std::time::Duration;

use macroquad::color::BLANK;
use macroquad::miniquad::{RenderingBackend, TextureParams};
use macroquad::texture::Image;

use super::still::copy_window;
use crate::{App, Page};

const SECONDS_APART: u32 = 5;
/// How long the result is given to arrive before its picture is taken.
const LAST_DELAY: Duration = Duration::from_millis(1500);

/// Is given the second of the trip, and an opaque picture with its top row first.
pub type Shots = Box<dyn FnMut(u32, Image) -> Result<(), String>>;

pub struct Photographer {
    shots: Shots,
    next_second: u32,
    ended: Option<Duration>,
}

impl Photographer {
    pub fn new(shots: Shots) -> Self {
        Self { shots, next_second: 0, ended: None }
    }

    /// Takes a picture of what has just been drawn if one is due, and says whether it was the last.
    pub fn is_done(
        &mut self,
        gl: &mut dyn RenderingBackend,
        app: &App,
        now: Duration,
    ) -> Result<bool, String> {
        let Some(ride) = app.session().ride() else { return Ok(false) };
        if app.page() == Page::Result && ride.ending().is_some() {
            let is_last = now - *self.ended.get_or_insert(now) >= LAST_DELAY;
            if is_last {
                (self.shots)(self.next_second, picture(gl, app))?;
            }
            return Ok(is_last);
        }
        let second = ride.now().seconds() as u32 / SECONDS_APART * SECONDS_APART;
        if second >= self.next_second {
            (self.shots)(second, picture(gl, app))?;
            self.next_second = second + SECONDS_APART;
        }
        Ok(false)
    }
}

fn picture(gl: &mut dyn RenderingBackend, app: &App) -> Image {
    let view = app.canvas().0.view();
    let mut image = Image::gen_image_color(view.pixels.x as u16, view.pixels.y as u16, BLANK);
    let (width, height) = (image.width.into(), image.height.into());
    // By way of a texture, since some drivers skip anti-aliasing when the window itself is read.
    let texture = gl.new_render_texture(TextureParams { width, height, ..Default::default() });
    copy_window(gl, texture, *view);
    gl.texture_read_pixels(texture, &mut image.bytes);
    gl.delete_texture(texture);
    let mut bytes: Vec<u8> = image.bytes.rchunks(4 * image.width()).flatten().copied().collect();
    bytes.chunks_mut(4).for_each(|pixel| pixel[3] = u8::MAX);
    Image { bytes, ..image }
}
