//! Pictures of a ride, for documents and checks.

use std::time::Duration;

use macroquad::color::BLANK;
use macroquad::miniquad::gl;
use macroquad::texture::Image;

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
    pub fn is_done(&mut self, app: &App, now: Duration) -> Result<bool, String> {
        let Some(ride) = app.session().ride() else { return Ok(false) };
        if app.page() == Page::Result && ride.ending().is_some() {
            let is_last = now - *self.ended.get_or_insert(now) >= LAST_DELAY;
            if is_last {
                (self.shots)(self.next_second, picture(app))?;
            }
            return Ok(is_last);
        }
        let second = ride.now().seconds() as u32 / SECONDS_APART * SECONDS_APART;
        if second >= self.next_second {
            (self.shots)(second, picture(app))?;
            self.next_second = second + SECONDS_APART;
        }
        Ok(false)
    }
}

fn picture(app: &App) -> Image {
    let size = app.canvas().0.view().pixels;
    let mut image = Image::gen_image_color(size.x as u16, size.y as u16, BLANK);
    let (width, height) = (image.width.into(), image.height.into());
    // SAFETY: GL is current, and the image has four bytes for each pixel that is read.
    unsafe {
        gl::glReadPixels(
            0,
            0,
            width,
            height,
            gl::GL_RGBA,
            gl::GL_UNSIGNED_BYTE,
            image.bytes.as_mut_ptr().cast(),
        )
    };
    let mut bytes: Vec<u8> = image.bytes.rchunks(4 * image.width()).flatten().copied().collect();
    bytes.chunks_mut(4).for_each(|pixel| pixel[3] = u8::MAX);
    Image { bytes, ..image }
}
