//! Runs the game in miniquad's loop.
//!
//! That loop swaps buffers on every lap, and spins while there is no surface. So a lap is held, in
//! `update`, until there is a new picture to show or a change of surface for miniquad to hear of.

use std::time::Duration;
use std::{panic, process};

use macroquad::miniquad::{self, EventHandler};
use native::Game;

use crate::device::log_error;
use crate::java::hub;
use crate::mailbox::{Event, MAILBOX};

/// miniquad calls this from `QuadNative.activityOnCreate`.
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    let mut conf = app::conf(None);
    // The activity sees to the window, and miniquad is never given one to call.
    conf.fullscreen = false;
    conf.platform.android_panic_hook = false;
    panic::set_hook(Box::new(|panic| {
        log_error(&panic.to_string());
        // miniquad panics when it cannot give a new surface to its context.
        if is_context_lost() {
            hub().device.restart();
        }
    }));
    miniquad::start(conf, || match Game::open(hub()) {
        Ok(game) => Box::new(GameThread { game, events: Vec::new() }),
        Err(error) => {
            log_error(&format!("the game cannot start: {error:#}"));
            process::abort()
        }
    });
}

struct GameThread {
    game: Game,
    events: Vec<Event>,
}

impl GameThread {
    fn take_events(&mut self) {
        for event in self.events.drain(..) {
            match event {
                Event::Shown(shown) => self.game.show(shown),
                Event::Touch { phase, id, x, y } => self.game.window.touch_event(phase, id, x, y),
                Event::News => self.game.wake(),
                Event::Describe(reply) => drop(reply.send(self.game.window.app().describe().to_string())),
            }
        }
    }
}

impl EventHandler for GameThread {
    fn update(&mut self) {
        if is_context_lost() {
            self.game.window.close();
            hub().device.restart();
        }
        MAILBOX.begin_lap();
        let mut patience = Some(Duration::ZERO);
        loop {
            let orders = MAILBOX.collect(&mut self.events, patience);
            self.take_events();
            let is_due = orders.has_surface && self.game.time_to_update() == Some(Duration::ZERO);
            let has_picture = is_due && self.game.update();
            if has_picture || orders.owes_a_lap {
                return;
            }
            patience = self.game.time_to_update().filter(|_| orders.has_surface);
        }
    }

    fn draw(&mut self) {
        self.game.window.draw();
    }

    fn resize_event(&mut self, _width: f32, _height: f32) {
        self.game.wake();
    }
}

/// Whether this thread's last EGL call failed for that reason. miniquad cannot make a second context.
fn is_context_lost() -> bool {
    #[link(name = "EGL")]
    unsafe extern "C" {
        safe fn eglGetError() -> i32;
    }
    const EGL_CONTEXT_LOST: i32 = 0x300e;
    eglGetError() == EGL_CONTEXT_LOST
}
