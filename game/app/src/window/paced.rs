//! Runs the [`Window`] in miniquad's own loop, with no more frames than it asks for.

use std::time::Duration;

use content::ContentError;
use macroquad::miniquad::conf::WebGLVersion;
use macroquad::miniquad::{self, EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, window};
use ride::{Platform, Session};

use super::photographer::Photographer;
use super::still::Still;
use super::{Shots, Window, conf};
use crate::{App, Input, Pace, Phase};

/// Where there is no display to wait for, frames still take this long.
const FASTEST_FRAME: Duration = Duration::from_millis(4);
/// A web page keeps its picture when nothing is drawn. A native window is swapped regardless.
const KEEPS_PICTURE: bool = cfg!(target_arch = "wasm32");

pub type Inspect = Box<dyn FnMut(&App)>;

/// What a shell says about the window.
pub struct Launch {
    pub size: Option<(u32, u32)>,
    /// Takes a picture every five seconds of the trip. The game then quits when the run ends.
    pub shots: Option<Shots>,
    /// Is shown the game after each frame.
    pub inspect: Option<Inspect>,
    /// Blocks the thread. A web page, which cannot, passes a function that does nothing.
    pub nap: fn(Duration),
    /// Is told why the game cannot go on, just before the window closes.
    pub failed: fn(&str),
}

/// Opens the window and plays. On the web it returns at once, and the page drives the frames.
pub fn run(platform: Box<dyn Platform>, session: Session, launch: Launch) -> Result<(), ContentError> {
    let app = App::new(session, &*platform)?;
    let Launch { size, shots, inspect, nap, failed } = launch;
    let mut conf = conf(size);
    conf.platform.blocking_event_loop = true;
    // In WebGL 1, depth textures are an extension that some WebKits lack.
    conf.platform.webgl_version = WebGLVersion::WebGL2;
    miniquad::start(conf, move || match Window::new(app, platform) {
        Ok(mut window) => {
            let photographer = shots.map(Photographer::new);
            window.governor.take_if(|_| photographer.is_some());
            Box::new(Paced {
                window,
                photographer,
                inspect,
                still: Still::default(),
                updated: Duration::ZERO,
                nap,
                failed,
            })
        }
        Err(error) => {
            failed(&format!("the graphics driver refused a shader: {error}"));
            Box::new(Closing)
        }
    });
    Ok(())
}

struct Closing;

impl EventHandler for Closing {
    fn update(&mut self) {
        window::order_quit();
    }

    fn draw(&mut self) {}
}

struct Paced {
    window: Window,
    photographer: Option<Photographer>,
    inspect: Option<Inspect>,
    still: Still,
    /// The platform's clock at the last update.
    updated: Duration,
    nap: fn(Duration),
    failed: fn(&str),
}

impl Paced {
    fn time_to_wait(&self) -> Duration {
        // A browser lets a tap open a keyboard or a share sheet only while it is being handled.
        if matches!(self.window.inputs.last(), Some(Input::Pointer(_, Phase::Up, _))) {
            return Duration::ZERO;
        }
        let due = self.updated + self.window.next_frame().unwrap_or_default().max(FASTEST_FRAME);
        due.saturating_sub(self.window.platform.clock())
    }

    fn close(&mut self) {
        self.window.close();
        self.window.app.session().unsaved().iter().for_each(|unsaved| (self.failed)(&unsaved.to_string()));
    }

    fn photograph(&mut self) {
        let Some(photographer) = &mut self.photographer else { return };
        let outcome =
            photographer.is_done(&mut *self.window.gl, &self.window.app, self.window.platform.clock());
        if outcome != Ok(false) {
            self.photographer = None;
            self.close();
            outcome.err().iter().for_each(|cause| (self.failed)(cause));
            window::order_quit();
        }
    }
}

/// Passes events on, and wakes the loop for them.
macro_rules! forward {
    ($($event:ident($($name:ident: $kind:ty),*);)*) => {$(
        fn $event(&mut self, $($name: $kind),*) {
            self.window.$event($($name),*);
            window::schedule_update();
        }
    )*};
}

impl EventHandler for Paced {
    fn update(&mut self) {
        (self.nap)(self.time_to_wait());
        // Where a nap does nothing, the frame is skipped instead.
        if self.time_to_wait() < FASTEST_FRAME {
            self.updated = self.window.platform.clock();
            self.window.update();
        }
        if self.window.next_frame().is_some() {
            window::schedule_update();
        }
    }

    fn draw(&mut self) {
        if self.window.needs_drawing() {
            self.still.forget();
            self.window.draw();
        } else if !KEEPS_PICTURE && !self.still.show(&mut *self.window.gl) {
            self.window.draw();
            if self.window.pace != Pace::Moving {
                self.still.keep(&mut *self.window.gl, *self.window.app.canvas().0.view());
            }
        }
        self.photograph();
        if let Some(inspect) = &mut self.inspect {
            inspect(&self.window.app);
        }
    }

    fn quit_requested_event(&mut self) {
        if self.window.app.may_close(&mut *self.window.platform) {
            self.close();
        } else {
            window::cancel_quit();
            window::schedule_update();
        }
    }

    // Hovering wakes the loop too: asleep on X11, miniquad holds queued events back until one more comes.
    forward! {
        mouse_enter_event(button: MouseButton, x: f32, y: f32);
        mouse_motion_event(x: f32, y: f32);
        resize_event(width: f32, height: f32);
        mouse_button_down_event(button: MouseButton, x: f32, y: f32);
        mouse_button_up_event(button: MouseButton, x: f32, y: f32);
        touch_event(phase: TouchPhase, id: u64, x: f32, y: f32);
        char_event(letter: char, held: KeyMods, repeat: bool);
        key_down_event(key: KeyCode, held: KeyMods, repeat: bool);
        key_up_event(key: KeyCode, held: KeyMods);
        window_minimized_event();
        window_restored_event();
    }
}
