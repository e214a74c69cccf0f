//! The real screens on a phone that is not there, with the cost of each frame.

use std::rc::Rc;
use std::time::Duration;

use anyhow::Context;
use app::{App, Command, Input, Phase, Pointer, Vec2};
use ride::{FakePlatform, Options, Session};
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};
use world::Rules;

use super::timed;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<std::alloc::System> = &INSTRUMENTED_SYSTEM;

pub const SCREEN: Vec2 = Vec2::new(1080.0, 2340.0);
const FRAME: Duration = Duration::from_micros(16_667);
/// Time enough for a screen to arrive.
const SETTLING_FRAMES: usize = 30;

pub struct Handset {
    pub app: App,
    pub platform: FakePlatform,
    pub frames: Frames,
}

#[derive(Default)]
pub struct Frames {
    /// The CPU seconds of each.
    pub seconds: Vec<f64>,
    pub allocations: Vec<f64>,
    /// The most in any.
    pub draw_calls: usize,
}

impl Handset {
    pub fn new(session: Session, platform: FakePlatform) -> anyhow::Result<Self> {
        Ok(Self { app: App::new(session, &platform)?, platform, frames: Frames::default() })
    }

    pub fn on_start_screen(rules: &Rc<Rules>) -> anyhow::Result<Self> {
        let mut platform = FakePlatform::default();
        Self::new(Session::open(Rc::clone(rules), Options::default(), &mut platform), platform)
    }

    pub fn frame(&mut self, touch: Option<(Phase, Vec2)>) {
        self.platform.sleep(FRAME);
        let input = touch.map(|(phase, at)| Input::Pointer(Pointer::Mouse, phase, at));
        let before = ALLOCATOR.stats();
        let (_, seconds) = timed(|| self.app.frame(&mut self.platform, SCREEN, input.as_slice()));
        let spent = ALLOCATOR.stats() - before;
        self.frames.seconds.push(seconds);
        self.frames.allocations.push((spent.allocations + spent.reallocations) as f64);
        self.frames.draw_calls = self.frames.draw_calls.max(self.app.draw_calls());
        // A real speaker would have played it.
        self.platform.music.clear();
    }

    pub fn settle(&mut self) {
        (0..SETTLING_FRAMES).for_each(|_| self.frame(None));
    }

    pub fn tap(&mut self, command: Command) -> anyhow::Result<()> {
        self.settle();
        let control = self.app.controls().iter().find(|control| control.0 == command);
        let at = control.with_context(|| format!("no button for {command:?}"))?.1.center()
            * self.app.canvas().0.view().scale;
        [Phase::Down, Phase::Up].into_iter().for_each(|phase| self.frame(Some((phase, at))));
        Ok(())
    }
}
