//! Pictures of a ride, for documents and checks.

use std::time::Duration;

use macroquad::miniquad::RenderingBackend;
use macroquad::texture::Image;

use super::easel::{read, texture_for};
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
    let canvas = app.picture().canvas;
    // By way of a texture, since some drivers skip anti-aliasing when the window itself is read.
    let texture = gl.new_render_texture(texture_for(canvas));
    copy_window(gl, texture, *canvas.view());
    let image = read(gl, texture, texture_for(canvas));
    gl.delete_texture(texture);
    image
}
