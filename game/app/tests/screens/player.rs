//! Someone with a phone, who can touch only what is on its screen.

use std::rc::Rc;
use std::time::Duration;

use bots::Skill;
use content::Content;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use laststop_app::{App, Command, Input, KeyCode, Pace, Page, Phase, Pointer, Vec2};
use ride::{FakePlatform, Options, Profile, Ride, Session, Signal};
use trip::{Goal, Legs, Memory, Plan};
use world::{Act, Rules, Scene};

pub const THUMB: Pointer = Pointer::Finger(7);
/// A clear spot of a 1080 by 2340 screen.
pub const OPEN_FLOOR: Vec2 = Vec2::new(480.0, 1500.0);
const FRAME: Duration = Duration::from_micros(33_334);

thread_local! {
    static RULES: Rc<Rules> = Rc::new(Rules::new(Content::built_in().unwrap()).unwrap());
}

/// So many hours into Monday 4 January 2027.
pub fn monday(hour: u64) -> ZonedDateTime {
    let midnight: Timestamp = "2027-01-04T00:00:00Z".parse().unwrap();
    ZonedDateTime::new(midnight + Duration::from_secs(hour * 3600), TimeZone::UTC)
}

pub struct Player {
    pub app: App,
    pub phone: FakePlatform,
    pub pixels: Vec2,
}

impl Player {
    pub fn new() -> Self {
        Self::with(FakePlatform::default())
    }

    pub fn with(mut phone: FakePlatform) -> Self {
        let session =
            Session::open(RULES.with(Rc::clone), Options { seed: Some(5), ..Options::default() }, &mut phone);
        let mut player =
            Self { app: App::new(session, &phone).unwrap(), phone, pixels: Vec2::new(1080.0, 2340.0) };
        player.wait(0.5);
        player
    }

    pub fn remembering(phone: FakePlatform, memory: Memory) -> Self {
        Self::prepared(phone, |session| *session.memory_mut() = memory)
    }

    pub fn having(phone: FakePlatform, change: impl FnOnce(&mut Profile, &Content)) -> Self {
        Self::prepared(phone, |session| RULES.with(|rules| change(session.profile_mut(), &rules.content)))
    }

    fn prepared(mut phone: FakePlatform, prepare: impl FnOnce(&mut Session)) -> Self {
        let mut session = Session::open(RULES.with(Rc::clone), Options::default(), &mut phone);
        prepare(&mut session);
        session.close(&mut phone);
        Self::with(phone)
    }

    /// In the first room of a five-minute ride.
    pub fn riding() -> Self {
        let mut player = Self::new();
        player.tap_all(&[Command::PickMinutes(5), Command::Play]);
        player
    }

    /// Takes over a ride that an expert has played up to the first scene that `holds`.
    pub fn taking_over(minutes: &str, holds: impl Fn(&Scene) -> bool) -> Self {
        Self::taking_over_on(FakePlatform::default(), minutes, holds)
    }

    pub fn taking_over_on(mut phone: FakePlatform, minutes: &str, holds: impl Fn(&Scene) -> bool) -> Self {
        let options = Options {
            seed: Some(5),
            pilot: Some(Skill::Expert.into()),
            save_every: Duration::from_secs(3600),
            ..Options::default()
        };
        let mut session = Session::open(RULES.with(Rc::clone), options, &mut phone);
        session.start(Plan::from(Goal::Minutes(minutes.parse::<Legs>().unwrap())), &mut phone);
        while !holds(session.ride().unwrap().scene()) {
            assert_eq!(session.ride().unwrap().ending(), None, "the moment never came");
            phone.sleep(FRAME);
            session.begin_frame(&mut phone);
            while session.next_tick(&mut phone).is_some() {}
        }
        session.close(&mut phone);
        Self::with(phone)
    }

    pub fn reopen(mut self) -> Self {
        self.app.close(&mut self.phone);
        Self::with(self.phone)
    }

    pub fn frame(&mut self, inputs: &[Input]) -> Pace {
        self.phone.sleep(FRAME);
        self.app.frame(&mut self.phone, self.pixels, inputs)
    }

    pub fn wait(&mut self, seconds: f32) -> Pace {
        (0..(seconds * 30.0) as u32).map(|_| self.frame(&[])).last().unwrap()
    }

    /// Lets a long time pass, at a frame a second.
    pub fn idle(&mut self, seconds: u32) {
        for _ in 0..seconds {
            self.phone.sleep(Duration::from_secs(1) - FRAME);
            self.frame(&[]);
        }
    }

    pub fn signal(&mut self, signal: Signal) {
        self.phone.signals.push_back(signal);
        self.wait(0.5);
    }

    /// On a keyboard.
    pub fn write(&mut self, text: &str) {
        self.frame(&text.chars().map(Input::Typed).collect::<Vec<_>>());
    }

    pub fn notice(&self) -> String {
        self.reads("notice")
    }

    /// The words of this part of the screen, if it is up.
    pub fn reads(&self, part: &str) -> String {
        self.app.describe()[part].as_str().unwrap_or_default().into()
    }

    pub fn touch(&mut self, phase: Phase, at: Vec2) {
        self.frame(&[Input::Pointer(THUMB, phase, at)]);
    }

    pub fn sees(&self, command: Command) -> bool {
        self.app.controls().iter().any(|control| control.0 == command)
    }

    /// In pixels. Of two controls that do the same, the later.
    pub fn spot(&self, command: Command) -> Vec2 {
        let control = self.app.controls().iter().rfind(|control| control.0 == command);
        let (_, rect) = control.unwrap_or_else(|| panic!("no {command:?} on {:?}", self.app.page()));
        rect.center() * self.app.canvas().0.view().scale
    }

    /// So quick that it begins and ends within a frame.
    pub fn tap(&mut self, command: Command) {
        let at = self.spot(command);
        self.frame(&[Phase::Down, Phase::Up].map(|phase| Input::Pointer(THUMB, phase, at)));
        self.wait(0.5);
    }

    pub fn tap_all(&mut self, commands: &[Command]) {
        commands.iter().for_each(|&command| self.tap(command));
    }

    pub fn press(&mut self, key: KeyCode) {
        self.frame(&[Input::KeyDown(key), Input::KeyUp(key)]);
    }

    pub fn flick_up(&mut self) {
        self.touch(Phase::Down, OPEN_FLOOR);
        self.touch(Phase::Moved, OPEN_FLOOR - Vec2::Y * 130.0);
        self.touch(Phase::Moved, OPEN_FLOOR - Vec2::Y * 260.0);
        self.touch(Phase::Up, OPEN_FLOOR - Vec2::Y * 260.0);
    }

    /// Waits for the boss to be laid open, and deals the last blow.
    pub fn strike(&mut self) {
        self.wait_until(3, |player| matches!(player.scene().finale.act, Act::LaidOpen { .. }));
        self.wait(1.0);
        self.flick_up();
    }

    /// Steers as an expert would, with a thumb that is down on [`OPEN_FLOOR`].
    pub fn steer_until(&mut self, seconds: u32, holds: impl Fn(&Self) -> bool) {
        let mut bot = bots::Bot::new(Skill::Expert, 1);
        let rules = self.app.session().rules().clone();
        for _ in 0..seconds * 30 {
            if holds(self) {
                return;
            }
            let push = bot.play(&rules, self.scene()).stick.unwrap_or_default().push();
            self.touch(Phase::Moved, OPEN_FLOOR + push * 84.0);
        }
        panic!("still steering after {seconds} s, on {:?}", self.app.page());
    }

    pub fn wait_until(&mut self, seconds: u32, holds: impl Fn(&Self) -> bool) {
        for _ in 0..seconds * 30 {
            if holds(self) {
                return;
            }
            self.frame(&[]);
        }
        panic!("still waiting after {seconds} s, on {:?}", self.app.page());
    }

    pub fn wait_for(&mut self, page: Page, seconds: u32) {
        self.wait_until(seconds, |player| player.app.page() == page);
    }

    pub fn ride(&self) -> &Ride {
        self.app.session().ride().unwrap()
    }

    pub fn profile(&self) -> &Profile {
        self.app.session().profile()
    }

    /// What the run was given, as its save has it.
    pub fn saved_setup(&self) -> serde_json::Value {
        fn find(value: &serde_json::Value) -> Option<&serde_json::Value> {
            value.get("setup").or_else(|| value.as_object()?.values().find_map(find))
        }
        find(&serde_json::from_slice(&self.phone.storage.files["run.json"]).unwrap()).unwrap().clone()
    }

    pub fn scene(&self) -> &Scene {
        self.ride().scene()
    }

    pub fn seconds_left(&self) -> u32 {
        self.ride().outlook().forecast.likely
    }
}
