//! The game's window, and when it next has work.

use std::rc::Rc;
use std::time::Duration;

use app::{App, Window};
use macroquad::miniquad::EventHandler;
use ride::{Options, Session};

use super::platform::Phone;
use super::{Device, Hub};
use crate::{built_in_rules, clock};

pub struct Game {
    pub window: Window,
    is_shown: bool,
    has_news: bool,
    updated: Duration,
}

impl Game {
    /// Takes up any saved run. The GL context has to be current.
    pub fn open(hub: &'static Hub<impl Device>) -> anyhow::Result<Self> {
        let mut phone = Phone::new(hub);
        let session = Session::open(Rc::new(built_in_rules()?), Options::default(), &mut phone);
        phone.disk.keep_crashes(&session);
        let window = Window::new(App::new(session, &phone)?, Box::new(phone))?;
        Ok(Self { window, is_shown: false, has_news: true, updated: Duration::ZERO })
    }

    /// Hiding saves, and stops all work.
    pub fn show(&mut self, shown: bool) {
        (self.is_shown, self.has_news) = (shown, true);
        if shown { self.window.window_restored_event() } else { self.window.window_minimized_event() }
    }

    /// Has even a sleeping game look at the platform once more.
    pub fn wake(&mut self) {
        self.has_news = true;
    }

    /// The time between updates. `None` is not until a touch, or [`Game::wake`].
    pub fn interval(&self) -> Option<Duration> {
        self.window.next_frame().or(self.has_news.then_some(Duration::ZERO)).filter(|_| self.is_shown)
    }

    pub fn time_to_update(&self) -> Option<Duration> {
        Some((self.updated + self.interval()?).saturating_sub(clock::uptime()))
    }

    /// `true` if there is then a new picture to draw.
    pub fn update(&mut self) -> bool {
        (self.updated, self.has_news) = (clock::uptime(), false);
        self.window.update();
        self.window.needs_drawing()
    }
}
