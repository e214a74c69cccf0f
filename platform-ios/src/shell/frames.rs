//! Runs the game from a display link, which rests whenever the game does.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use macroquad::miniquad::{self, EventHandler, TouchPhase};
use native::Game;
use objc2::rc::Retained;
use objc2::{MainThreadOnly, define_class, msg_send, sel};
use objc2_foundation::{NSObject, NSRunLoop, NSRunLoopCommonModes};
use objc2_quartz_core::{CADisplayLink, CAFrameRateRange};

use super::{HUB, main_thread, view};

const MOST_FRAMES_A_SECOND: f32 = 60.0;

thread_local! {
    /// `None` until the first frame, which is when there is a GL context.
    static GAME: RefCell<Option<Game>> = const { RefCell::new(None) };
    static LINK: Retained<CADisplayLink> = Ticker::start();
    static IS_SHOWN: Cell<bool> = const { Cell::new(false) };
    /// Kept apart from the game, which may be in the middle of the update that brings the news.
    static HAS_NEWS: Cell<bool> = const { Cell::new(false) };
}

/// miniquad calls this as the picture is first displayed.
pub fn open_game() -> Box<dyn EventHandler> {
    let mut game = Game::open(&HUB).unwrap_or_else(|error| panic!("the game cannot start: {error:#}"));
    game.show(IS_SHOWN.get());
    GAME.set(Some(game));
    super::gamepad::watch();
    Box::new(Painter)
}

pub fn show(shown: bool) {
    IS_SHOWN.set(shown);
    with_game(|game| {
        game.show(shown);
        // SAFETY: there is a game, so GL is loaded. iOS kills an app whose GL work reaches the background.
        unsafe { miniquad::gl::glFinish() };
    });
    wake();
}

pub fn touch(phase: TouchPhase, id: u64, x: f32, y: f32) {
    with_game(|game| game.window.touch_event(phase, id, x, y));
    LINK.with(|link| pace(link));
}

pub fn wake() {
    HAS_NEWS.set(true);
    LINK.with(|link| link.setPaused(!IS_SHOWN.get()));
}

fn frame(link: &CADisplayLink) {
    HAS_NEWS.set(false);
    if with_game(Game::update).unwrap_or(true) {
        // SAFETY: it is GLKView's method, which calls `Painter` with the context current.
        let () = unsafe { msg_send![view::picture(), display] };
    }
    pace(link);
}

fn pace(link: &CADisplayLink) {
    let interval = with_game(|game| game.interval()).flatten().or(HAS_NEWS.get().then_some(Duration::ZERO));
    link.setPaused(interval.is_none() || !IS_SHOWN.get());
    let rate = interval.unwrap_or_default().as_secs_f32().recip().clamp(1.0, MOST_FRAMES_A_SECOND).floor();
    if link.preferredFrameRateRange().preferred != rate {
        link.setPreferredFrameRateRange(CAFrameRateRange {
            minimum: rate / 2.0,
            maximum: rate,
            preferred: rate,
        });
    }
}

fn with_game<T>(job: impl FnOnce(&mut Game) -> T) -> Option<T> {
    GAME.with_borrow_mut(|game| game.as_mut().map(job))
}

struct Painter;

impl EventHandler for Painter {
    fn update(&mut self) {}

    fn draw(&mut self) {
        with_game(|game| game.window.draw());
    }
}

define_class!(
    // SAFETY: NSObject may be subclassed, and this class has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    struct Ticker;

    impl Ticker {
        #[unsafe(method(tick:))]
        fn tick(&self, link: &CADisplayLink) {
            frame(link);
        }
    }
);

impl Ticker {
    fn start() -> Retained<CADisplayLink> {
        // SAFETY: `init` is NSObject's; `tick:` takes the link, which retains its target.
        unsafe {
            let ticker: Retained<Self> = msg_send![Self::alloc(main_thread()), init];
            let link = CADisplayLink::displayLinkWithTarget_selector(&ticker, sel!(tick:));
            link.addToRunLoop_forMode(&NSRunLoop::mainRunLoop(), NSRunLoopCommonModes);
            link
        }
    }
}
