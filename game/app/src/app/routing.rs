//! Decides whether a touch, a key or a button is meant for a control or for the hero.

use macroquad::input::KeyCode;
use macroquad::math::Vec2;
use ride::{Button, Gamepad, Platform};
use trip::Correction;

use super::{App, Page};
use crate::input::{BUTTONS, Beat, Control, Input, Phase, Pointer};
use crate::{Command, Setting, Sheet};

/// A page that comes unasked ignores input for this long: it was meant for the fight.
const GUARD_SECONDS: f32 = 0.4;
/// In play, a press that moves this far or lasts this long was a thumb looking for the stick.
const DRAG: f32 = 36.0;
const LONG_PRESS_SECONDS: f64 = 0.7;

/// The one pointer that is followed: the first to land.
#[derive(Clone, Copy)]
pub struct Grip {
    pointer: Pointer,
    landed: Vec2,
    since: f64,
    steers: bool,
}

impl App {
    pub(super) fn route(&mut self, platform: &mut dyn Platform, inputs: &[Input], seconds: f32) {
        let now = self.clock.as_secs_f64();
        let first = inputs
            .iter()
            .find_map(|input| if let Input::Pointer(pointer, ..) = input { Some(*pointer) } else { None });
        let followed = self.grip.map(|grip| grip.pointer).or(first);
        let is_move = |input: &&Input| matches!(input, Input::Pointer(pointer, Phase::Moved, _) if Some(*pointer) == followed);
        let mut beats = self.timing.beats(inputs.iter().filter(is_move).count(), now, seconds.into());
        for input in inputs {
            let beat = is_move(&input)
                .then(|| beats.next())
                .flatten()
                .unwrap_or(Beat { end: now, length: seconds.into() });
            if self.sketch(*input, platform) {
                continue;
            }
            let command = match *input {
                Input::Pointer(pointer, phase, pixel) => {
                    self.touch(pointer, phase, self.view.to_units(pixel), beat)
                }
                Input::KeyDown(key) => self.key(key),
                Input::KeyRepeat(key) => (key == KeyCode::Backspace).then_some(Command::Erase),
                Input::Typed(letter) => self.typed(letter),
                Input::Paste => Some(Command::Paste),
                Input::KeyUp(key) => {
                    self.steering.key_up(key);
                    None
                }
                Input::RightClick => {
                    self.steering.dash();
                    None
                }
                Input::Wheel(_) | Input::Chord { .. } => None,
                Input::FocusLost => self.lose_focus(platform),
            };
            if let Some(command) = command {
                self.obey(command, platform);
            }
        }
        if self.grip.is_some_and(|grip| now - grip.since > LONG_PRESS_SECONDS) {
            self.take_stick();
        }
    }

    fn is_guarded(&self) -> bool {
        matches!(self.page, Page::Offer | Page::Result | Page::Verdict) && self.page_age < GUARD_SECONDS
    }

    fn touch(&mut self, pointer: Pointer, phase: Phase, at: Vec2, beat: Beat) -> Option<Command> {
        let now = self.clock.as_secs_f64();
        if self.grip.is_some_and(|grip| grip.pointer != pointer) {
            return None;
        }
        match phase {
            Phase::Down => {
                self.steering.by_keys = false;
                self.grip = Some(Grip { pointer, landed: at, since: now, steers: false });
                self.targets.pressed = self.targets.at(at).filter(|_| !self.is_guarded());
                if self.targets.pressed.is_none() {
                    self.take_stick();
                }
            }
            Phase::Moved => {
                if self.grip?.landed.distance(at) > DRAG {
                    self.take_stick();
                }
                self.steering.thumb.drag(at, beat);
            }
            Phase::Up => {
                self.grip.take()?;
                self.steering.thumb.lift(at, beat);
                return self.targets.release(at);
            }
            Phase::Cancelled => self.let_go(),
        }
        None
    }

    /// In play, turns the touch into the stick if it is not that already.
    fn take_stick(&mut self) {
        if let Some(grip) = self.grip.as_mut().filter(|grip| !grip.steers && self.page == Page::Play) {
            grip.steers = true;
            self.targets.pressed = None;
            self.steering.thumb.land(grip.landed, grip.since);
        }
    }

    fn let_go(&mut self) {
        self.grip = None;
        self.targets.pressed = None;
        self.steering.let_go();
    }

    fn lose_focus(&mut self, platform: &mut dyn Platform) -> Option<Command> {
        self.let_go();
        self.session.save_now(platform);
        // A thumb that is gone has halted the world already.
        let is_played = self.session.ride().is_none_or(|ride| !ride.is_piloted());
        (self.page == Page::Play && is_played && self.steering.by_keys).then_some(Command::Open(Sheet::Pause))
    }

    fn key(&mut self, key: KeyCode) -> Option<Command> {
        if let Some(control) = self.comfort.rebinding.take() {
            control.bind(key, &mut self.session.profile_mut().keys);
            return None;
        }
        let control = Control::of(key, &self.session.profile().keys);
        let way = control.and_then(Control::direction);
        self.steering.key_down(key, way);
        match (self.page, control) {
            (Page::Play, _) | (Page::Offer, Some(Control::Pause | Control::Trip | Control::Here)) => {
                self.control(control?)
            }
            _ if self.is_guarded() => None,
            (Page::Sheet(Sheet::Pause), Some(Control::Pause)) => Some(Command::Back),
            (Page::Sheet(_), _) if matches!(key, KeyCode::Escape | KeyCode::Back) => Some(Command::Back),
            _ => self.menu_key(key, way),
        }
    }

    /// In a ride.
    fn control(&mut self, control: Control) -> Option<Command> {
        match control {
            Control::Pause => Some(Command::Open(Sheet::Pause)),
            Control::Trip => Some(Command::Open(Sheet::Trip)),
            Control::Here => {
                Some(Command::Correct(self.trip().map_or(Correction::Here, |trip| trip.word().0)))
            }
            Control::Camera => {
                Some(Command::Set(Setting::Camera, !Setting::Camera.get(&self.session.profile().settings)))
            }
            Control::Dash => {
                self.steering.dash();
                None
            }
            Control::Up | Control::Left | Control::Down | Control::Right => None,
        }
    }

    fn menu_key(&mut self, key: KeyCode, way: Option<Vec2>) -> Option<Command> {
        let is_arrow = matches!(key, KeyCode::Up | KeyCode::Left | KeyCode::Down | KeyCode::Right);
        match key {
            KeyCode::Enter | KeyCode::KpEnter => return self.targets.focus(),
            KeyCode::Backspace => return Some(Command::Erase),
            KeyCode::Escape => return Some(Command::DismissNotice),
            KeyCode::Tab => self.targets.focus_next(),
            _ if !is_arrow && self.text_box().is_some() => {}
            // Space is also the dash, and may still be hammered when the cards come.
            KeyCode::Space if self.page == Page::Offer || self.page == Page::Result => {}
            KeyCode::Space => return self.targets.focus(),
            _ => self.targets.move_focus(way?),
        }
        None
    }

    /// `None` if the gamepad is gone, which pauses as a lost focus does.
    pub(super) fn take_pad(&mut self, state: Option<Gamepad>, platform: &mut dyn Platform) {
        self.steering.pad.change(state.unwrap_or_default());
        let command = match state {
            None if self.steering.by_pad => self.lose_focus(platform),
            _ => self.pad_command(),
        };
        if let Some(command) = command {
            self.obey(command, platform);
        }
    }

    fn pad_command(&mut self) -> Option<Command> {
        if self.steering.pad.is_in_use() {
            self.steering.take_up(true);
        }
        let (step, pad) = (self.steering.pad.step(), &self.steering.pad);
        let pressed = BUTTONS.into_iter().find(|&(button, _)| pad.was_pressed(button));
        match (self.page, pressed) {
            (Page::Play, _) | (Page::Offer, Some((_, Control::Pause | Control::Trip | Control::Here))) => {
                self.control(pressed?.1)
            }
            _ if self.is_guarded() => None,
            (Page::Sheet(Sheet::Pause), Some((Button::East | Button::Start, _))) => Some(Command::Back),
            (_, Some((Button::South, _))) => self.targets.focus(),
            (_, Some((Button::East, _))) if self.notices.showing().is_some() => Some(Command::DismissNotice),
            // It is also a dash, so it leaves the cards and the result alone.
            (Page::Offer | Page::Result | Page::Verdict, Some(_)) => None,
            (_, Some((Button::East, _))) => self.back_command(),
            _ => {
                self.targets.move_focus(step?);
                None
            }
        }
    }

    fn typed(&mut self, letter: char) -> Option<Command> {
        let is_typing = self.text_box().is_some();
        match self.page {
            Page::Sheet(Sheet::OtherTrip) if letter.is_ascii_digit() || letter == '+' => {
                Some(Command::Type(letter))
            }
            Page::Sheet(_) if is_typing && !letter.is_control() => Some(Command::Type(letter)),
            Page::Offer => {
                let choice = Command::Choose(letter.to_digit(10)?.checked_sub(1)? as u8);
                self.targets.find(choice).map(|_| choice)
            }
            _ => None,
        }
    }
}
