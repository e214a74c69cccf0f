//! The only part that needs a display: the window's events in, and its pictures out.

mod coarse;
mod easel;
mod governor;
mod paced;
mod photographer;
mod sheet;
mod still;

use std::rc::Rc;
use std::time::Duration;

use macroquad::math::vec2;
use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::{
    EventHandler, KeyCode, KeyMods, MouseButton, RenderingBackend, ShaderError, TouchPhase, window,
};
use ride::Platform;
use world::Rules;

pub use easel::Easel;
pub use paced::{Inspect, Launch, run};
pub use photographer::Shots;

use self::coarse::Coarse;
use self::governor::Governor;
use crate::{App, Input, Pace, Phase, Pointer};

const USUAL_SIZE: (u32, u32) = (432, 900);
const THRIFTY_FRAME: Duration = Duration::from_millis(32);
/// A still picture is looked at again this often: soon while the player is at it, then less so.
const STILL_FRAME: Duration = Duration::from_millis(40);
const DOZING_FRAME: Duration = Duration::from_millis(125);
const DOZE_AFTER_SECONDS: f32 = 3.0;

pub fn conf(size: Option<(u32, u32)>) -> Conf {
    let (width, height) = size.unwrap_or(USUAL_SIZE);
    Conf {
        window_title: "Last Stop Dungeon".into(),
        window_width: width as i32,
        window_height: height as i32,
        high_dpi: true,
        sample_count: 4,
        ..Conf::default()
    }
}

/// The game in a window. `update` makes no GL call, so a shell can go on with it off screen.
pub struct Window {
    app: App,
    platform: Box<dyn Platform>,
    gl: Box<dyn RenderingBackend>,
    easel: Easel,
    /// Those whose models the GPU has.
    drawn_rules: Rc<Rules>,
    /// `None` keeps the full resolution, however slow that is.
    governor: Option<Governor>,
    coarse: Option<Coarse>,
    /// Since the last update, in the order in which they came.
    inputs: Vec<Input>,
    pace: Pace,
    needs_drawing: bool,
    is_closed: bool,
}

impl Window {
    /// The GL context has to be current.
    pub fn new(app: App, platform: Box<dyn Platform>) -> Result<Self, ShaderError> {
        let mut gl = window::new_rendering_backend();
        let easel = Easel::new(&mut *gl)?;
        Ok(Self {
            drawn_rules: Rc::clone(app.session().rules()),
            app,
            platform,
            gl,
            easel,
            governor: Some(Governor::default()),
            coarse: None,
            inputs: Vec::new(),
            pace: Pace::Moving,
            needs_drawing: true,
            is_closed: false,
        })
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    /// How long after the last update the next is due. `None` is not until there is input.
    pub fn next_frame(&self) -> Option<Duration> {
        match self.pace {
            Pace::Moving if self.app.session().profile().settings.battery_saver => Some(THRIFTY_FRAME),
            Pace::Moving => Some(Duration::ZERO),
            _ if !self.inputs.is_empty() => Some(Duration::ZERO),
            Pace::Still if self.app.left_alone() > DOZE_AFTER_SECONDS => Some(DOZING_FRAME),
            Pace::Still => Some(STILL_FRAME),
            Pace::Asleep => None,
        }
    }

    /// Whether the picture has changed since it was last drawn.
    pub fn needs_drawing(&self) -> bool {
        self.needs_drawing
    }

    /// Saves everything, before the process ends.
    pub fn close(&mut self) {
        self.app.close(&mut *self.platform);
        self.is_closed = true;
    }

    fn mouse(&mut self, phase: Phase, x: f32, y: f32) {
        self.inputs.push(Input::Pointer(Pointer::Mouse, phase, vec2(x, y)));
    }
}

impl EventHandler for Window {
    fn update(&mut self) {
        if self.is_closed {
            return;
        }
        self.pace = self.app.frame(&mut *self.platform, window::screen_size().into(), &self.inputs);
        self.inputs.clear();
        self.needs_drawing |= self.pace == Pace::Moving;
        match &mut self.governor {
            Some(governor) if self.pace == Pace::Moving => governor.frame(self.platform.clock()),
            Some(governor) => governor.rest(),
            None => {}
        }
    }

    fn draw(&mut self) {
        let gl = &mut *self.gl;
        if !Rc::ptr_eq(&self.drawn_rules, self.app.session().rules()) {
            self.drawn_rules = Rc::clone(self.app.session().rules());
            self.easel.forget_models(gl);
        }
        self.app.share_card(&mut *self.platform, |card| self.easel.photograph(gl, card));
        let (picture, scale) = (self.app.picture(), self.governor.as_ref().map_or(1.0, Governor::scale));
        Coarse::fit(&mut self.coarse, gl, *picture.canvas.view(), scale);
        self.easel.draw(gl, picture, None, self.coarse.as_ref());
        gl.commit_frame();
        self.needs_drawing = false;
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.mouse(Phase::Moved, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.mouse(Phase::Down, x, y),
            MouseButton::Right => self.inputs.push(Input::RightClick),
            MouseButton::Middle | MouseButton::Unknown => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.mouse(Phase::Up, x, y);
        }
    }

    /// Systems differ a hundredfold in what they call a notch.
    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        self.inputs.push(Input::Wheel(y.clamp(-1.0, 1.0)));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Moved,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancelled,
        };
        self.inputs.push(Input::Pointer(Pointer::Finger(id), phase, vec2(x, y)));
    }

    fn char_event(&mut self, letter: char, held: KeyMods, _repeat: bool) {
        if !held.ctrl && !held.logo {
            self.inputs.push(Input::Typed(letter));
        }
    }

    fn key_down_event(&mut self, key: KeyCode, held: KeyMods, repeat: bool) {
        self.inputs.push(match key {
            KeyCode::A | KeyCode::C | KeyCode::Y | KeyCode::Z if held.ctrl || held.logo => {
                Input::Chord { key, shift: held.shift }
            }
            _ if repeat => Input::KeyRepeat(key),
            KeyCode::V if held.ctrl || held.logo => Input::Paste,
            _ => Input::KeyDown(key),
        });
    }

    fn key_up_event(&mut self, key: KeyCode, _held: KeyMods) {
        self.inputs.push(Input::KeyUp(key));
    }

    /// No further frame may come, so this one is run at once: it lets go of the controls, and saves.
    fn window_minimized_event(&mut self) {
        self.inputs.push(Input::FocusLost);
        self.update();
    }

    fn window_restored_event(&mut self) {
        self.needs_drawing = true;
    }
}
