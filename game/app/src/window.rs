//! The only part that needs a display: macroquad's window, its events, and drawing.

mod events;
mod screen;

use std::time::Duration;

use content::ContentError;
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::{self, window};
use macroquad::texture::Image;
use macroquad::window::next_frame;
use ride::{Platform, Session};

use crate::{App, Pace, Page};
use events::Events;
use screen::Screen;

const USUAL_SIZE: (u32, u32) = (432, 900);
const SECONDS_A_SHOT: u32 = 5;
/// How long the result is given to arrive before its picture is taken.
const LAST_SHOT_DELAY: Duration = Duration::from_millis(1500);
/// The least time that a frame takes: with no display to wait for, to save the battery, and when still.
const FASTEST_FRAME: Duration = Duration::from_millis(4);
const THRIFTY_FRAME: Duration = Duration::from_millis(32);
const STILL_FRAME: Duration = Duration::from_millis(50);

/// Is given the second of the trip, and an opaque picture with its top row first.
pub type Shots = Box<dyn FnMut(u32, Image) -> Result<(), String>>;

/// What a shell says about the window.
pub struct Launch {
    pub size: Option<(u32, u32)>,
    /// Takes a picture every five seconds of the trip. The game then quits when the run ends.
    pub shots: Option<Shots>,
    /// Blocks the thread. A web page, which cannot, passes a function that does nothing.
    pub nap: fn(Duration),
    /// Is told why the game cannot go on, just before the window closes.
    pub failed: fn(&str),
}

/// Opens the window and plays. On the web it returns at once, and the page drives the frames.
pub fn run(mut platform: Box<dyn Platform>, session: Session, mut launch: Launch) -> Result<(), ContentError> {
    let mut app = App::new(session, &*platform)?;
    macroquad::Window::from_config(conf(launch.size.unwrap_or(USUAL_SIZE)), async move {
        let outcome = play(&mut app, &mut *platform, &mut launch).await;
        app.close(&mut *platform);
        if let Err(cause) = outcome {
            (launch.failed)(&cause);
        }
    });
    Ok(())
}

fn conf((width, height): (u32, u32)) -> Conf {
    // On iOS, miniquad cannot wake a loop that sleeps.
    let platform = miniquad::conf::Platform { blocking_event_loop: !cfg!(target_os = "ios"), ..Default::default() };
    Conf {
        miniquad_conf: miniquad::conf::Conf {
            window_title: "Last Stop Dungeon".into(),
            window_width: width as i32,
            window_height: height as i32,
            high_dpi: true,
            sample_count: 4,
            platform,
            ..Default::default()
        },
        update_on: Some(UpdateTrigger { key_down: true, mouse_down: true, mouse_up: true, touch: true, ..Default::default() }),
        ..Default::default()
    }
}

async fn play(app: &mut App, platform: &mut dyn Platform, launch: &mut Launch) -> Result<(), String> {
    prevent_quit();
    let mut events = Events::subscribe();
    let mut screen = Screen::new().map_err(|error| format!("the graphics driver refused a shader: {error}"))?;
    let mut photographer = launch.shots.take().map(|shots| Photographer { shots, next_second: 0, ended: None });
    let mut began = platform.clock();
    while !is_quit_requested() {
        let pace = app.frame(platform, window::screen_size().into(), events.take());
        if app.take_paste_request() {
            app.paste(&window::clipboard_get().unwrap_or_default());
        }
        screen.show(app, pace);
        if let Some(photographer) = &mut photographer && photographer.is_done(app, platform.clock())? {
            break;
        }
        if pace != Pace::Asleep {
            window::schedule_update();
        }
        next_frame().await;

        let least = match pace {
            Pace::Moving if app.session().profile().settings.battery_saver => THRIFTY_FRAME,
            Pace::Still if !events.are_waiting() => STILL_FRAME,
            _ => FASTEST_FRAME,
        };
        (launch.nap)((began + least).saturating_sub(platform.clock()));
        began = platform.clock();
    }
    Ok(())
}

struct Photographer {
    shots: Shots,
    next_second: u32,
    ended: Option<Duration>,
}

impl Photographer {
    /// Takes a picture if one is due, and says whether that was the last.
    fn is_done(&mut self, app: &App, now: Duration) -> Result<bool, String> {
        let Some(ride) = app.session().ride() else { return Ok(false) };
        if app.page() == Page::Result && ride.ending().is_some() {
            let is_last = now - *self.ended.get_or_insert(now) >= LAST_SHOT_DELAY;
            if is_last {
                (self.shots)(self.next_second, Screen::picture())?;
            }
            return Ok(is_last);
        }
        let second = ride.now().seconds() as u32 / SECONDS_A_SHOT * SECONDS_A_SHOT;
        if second >= self.next_second {
            (self.shots)(second, Screen::picture())?;
            self.next_second = second + SECONDS_A_SHOT;
        }
        Ok(false)
    }
}
