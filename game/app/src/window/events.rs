//! The window's events, in the order in which they came. macroquad's own summary of a frame loses
//! that order, and with it any tap that begins and ends in one frame.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{is_mouse_button_down, simulate_mouse_with_touch};
use macroquad::math::vec2;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use crate::input::{Input, Phase, Pointer};

const EDGE_PIXELS: f32 = 60.0;

pub struct Events {
    subscriber: usize,
    waiting: Vec<Input>,
    taken: Vec<Input>,
    mouse_is_down: bool,
}

impl Events {
    pub fn subscribe() -> Self {
        simulate_mouse_with_touch(false);
        Self { subscriber: register_input_subscriber(), waiting: Vec::new(), taken: Vec::new(), mouse_is_down: false }
    }

    pub fn are_waiting(&mut self) -> bool {
        repeat_all_miniquad_input(self, self.subscriber);
        !self.waiting.is_empty()
    }

    pub fn take(&mut self) -> &[Input] {
        repeat_all_miniquad_input(self, self.subscriber);
        self.taken.clear();
        self.taken.append(&mut self.waiting);
        &self.taken
    }

    fn mouse(&mut self, phase: Phase, x: f32, y: f32) {
        self.mouse_is_down = phase != Phase::Up;
        self.waiting.push(Input::Pointer(Pointer::Mouse, phase, vec2(x, y)));
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        if self.mouse_is_down {
            self.mouse(Phase::Moved, x, y);
        }
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.mouse(Phase::Down, x, y),
            MouseButton::Right => self.waiting.push(Input::RightClick),
            MouseButton::Middle | MouseButton::Unknown => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        // macroquad also reports a release when a drag comes back into the window from outside.
        let (width, height) = macroquad::miniquad::window::screen_size();
        let is_return = is_mouse_button_down(button) && x.min(y).min(width - x).min(height - y) < EDGE_PIXELS;
        if button == MouseButton::Left && !is_return {
            self.mouse(Phase::Up, x, y);
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Moved,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancelled,
        };
        self.waiting.push(Input::Pointer(Pointer::Finger(id), phase, vec2(x, y)));
    }

    fn char_event(&mut self, letter: char, held: KeyMods, _repeat: bool) {
        if !held.ctrl && !held.logo {
            self.waiting.push(Input::Typed(letter));
        }
    }

    fn key_down_event(&mut self, key: KeyCode, held: KeyMods, repeat: bool) {
        self.waiting.push(match key {
            _ if repeat => Input::KeyRepeat(key),
            KeyCode::V if held.ctrl || held.logo => Input::Paste,
            _ => Input::KeyDown(key),
        });
    }

    fn key_up_event(&mut self, key: KeyCode, _held: KeyMods) {
        self.waiting.push(Input::KeyUp(key));
    }

    fn window_minimized_event(&mut self) {
        self.mouse_is_down = false;
        self.waiting.push(Input::FocusLost);
    }
}
