//! The one loop that joins a trip to a world, with saves, replays and the platform's interface.
//!
//! The window, `laststop simulate` and the tests all drive a [`Session`] in the same way:
//!
//! ```
//! # use std::{rc::Rc, time::Duration};
//! # use laststop_ride::{FakePlatform, Options, Session};
//! # use trip::{Goal, Legs};
//! # let rules = Rc::new(world::Rules::new(content::Content::built_in()?)?);
//! let mut platform = FakePlatform::default();
//! let mut session = Session::open(rules, Options::default(), &mut platform);
//! session.start(Goal::Minutes(Legs::single(12)).into(), &mut platform);
//!
//! // Each frame:
//! platform.sleep(Duration::from_millis(100));
//! session.steer(Some(world::Stick::REST));
//! session.begin_frame(&mut platform);
//! while let Some(tick) = session.next_tick(&mut platform) {
//!     println!("{:?}", tick.events);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod crash;
mod fake;
mod gamepad;
mod history;
mod lookout;
mod metronome;
mod packs;
mod pilot;
mod platform;
mod profile;
mod replay;
mod ride;
mod save;
mod session;
mod shell;
mod status;
mod wishes;

pub use crash::BlackBox;
pub use fake::{FakePlatform, FakeStorage};
pub use gamepad::{Button, Gamepad};
pub use history::Sample;
pub use lookout::Lookout;
pub use packs::{KeptPack, Packs};
pub use pilot::Pilot;
pub use platform::{Buzz, File, Insets, Location, Platform, Storage};
pub use profile::{
    Bestiary, Camera, Commute, Daily, DailyScores, DashGesture, Language, Locker, Logbook, LoggedRide, News,
    Profile, Records, Settings, Summary, Totals, Ware,
};
pub use replay::{Playback, Replay, ReplayError};
pub use ride::{Ending, Ride, Tick};
pub use save::{Document, Notice, Unopened, read_memory};
pub use services::Response;
pub use session::{Options, Session, Transfer};
pub use shell::{Abilities, Install, OffScreen, Prompt, Signal, Watch};
pub use status::status;
pub use wishes::Wishes;
