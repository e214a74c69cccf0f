//! A thumb that touches anything, on a phone to which anything happens.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use app::{App, Input, KeyCode, Page, Phase, Pointer, Vec2};
use ride::{Abilities, FakePlatform, File, Install, Location, OffScreen, Session, Signal};
use world::Dice;

use super::Referee;
use crate::phone::{bus_ride, minutes, person, rules};
use crate::trials::{any, below, is_full, seeds, try_all};

const FRAME: Duration = Duration::from_micros(33_334);
const SCREENS: [(f32, f32); 5] =
    [(1080.0, 2340.0), (720.0, 1280.0), (2340.0, 1080.0), (820.0, 1180.0), (120.0, 120.0)];
const LOCATIONS: [Location; 5] =
    [Location::Precise, Location::Precise, Location::Unasked, Location::Denied, Location::Coarse];
const TEXTS: [&str; 8] = [
    "?minutes=1",
    "?minutes=1+1",
    "geo:-33.85,-70.64",
    "Home",
    "",
    "https://example.org/#level=eJw",
    "{ $what } Ünter den Linden 東京 🚇 \u{202e}and a name that goes on for longer than any line has room for",
    "99999999999999999999",
];
const KEYS: [KeyCode; 10] = {
    use KeyCode::*;
    [Enter, Escape, Tab, Space, Backspace, Up, Down, Left, Right, W]
};

#[test]
fn random_touches_cause_no_panic_and_reach_no_dead_end() {
    let length = minutes(if is_full() { 5 } else { 1 });
    let sittings = try_all(seeds(2, 12), |seed| Monkey::new(seed).play(length));
    let pages: BTreeSet<&String> = sittings.iter().flatten().collect();
    println!(
        "{} minutes of touches, on {} pages: {pages:?}",
        sittings.len() as u64 * length.as_secs() / 60,
        pages.len()
    );
    assert!(pages.len() > 8, "it hardly got anywhere");
}

struct Monkey {
    dice: Dice,
    phone: FakePlatform,
    app: App,
    pixels: Vec2,
    /// How often each kind of control has been tapped, on each kind of page.
    taps: BTreeMap<(String, String), u32>,
    pages: BTreeSet<String>,
    referee: Referee,
    played: Duration,
}

/// What a page or a command is, without its numbers.
fn kind(of: impl std::fmt::Debug) -> String {
    format!("{of:?}").replace(char::is_numeric, "")
}

fn open(phone: &mut FakePlatform, seed: u64) -> App {
    let mut session = Session::open(rules(), person(seed), phone);
    // Enough to shop with.
    session.profile_mut().loot += 2_000;
    App::new(session, phone).unwrap()
}

impl Monkey {
    fn new(seed: u64) -> Self {
        let mut dice = Dice::new(seed, "monkey");
        let abilities = Abilities {
            text_field: dice.chance(0.5),
            share_sheet: dice.chance(0.5),
            off_screen: any(&mut dice, &[OffScreen::Runs, OffScreen::Silent, OffScreen::Follows]),
            install: any(&mut dice, &[Install::Needless, Install::ByHand]),
            ..Abilities::default()
        };
        let mut phone = FakePlatform { abilities, location: Location::Precise, ..FakePlatform::default() };
        Self {
            app: open(&mut phone, seed),
            pixels: SCREENS[0].into(),
            taps: BTreeMap::new(),
            pages: BTreeSet::new(),
            referee: Referee::default(),
            played: Duration::ZERO,
            dice,
            phone,
        }
    }

    /// Gives the pages that it saw.
    fn play(mut self, length: Duration) -> BTreeSet<String> {
        while self.played < length {
            let in_play = self.app.page() == Page::Play;
            match below(&mut self.dice, 100) {
                0..8 => self.meet_chance(),
                8..16 => self.press_key(),
                16..22 => self.tap_anywhere(),
                22..32 => self.stroke(),
                32..80 if in_play => self.stroke(),
                _ => self.tap_control(),
            }
        }
        self.pages
    }

    fn frame(&mut self, inputs: &[Input]) {
        self.phone.sleep(FRAME);
        self.played += FRAME;
        self.app.frame(&mut self.phone, self.pixels, inputs);
        let page = self.app.page();
        self.pages.insert(kind(page));
        assert!(page == Page::Play || !self.app.controls().is_empty(), "{page:?} has no way out");
        match self.app.session().ride() {
            Some(ride) => self.referee.watch(ride),
            None => self.referee = Referee::default(),
        }
    }

    fn anywhere(&mut self) -> Vec2 {
        self.pixels * Vec2::new(self.dice.between(-0.05, 1.05), self.dice.between(-0.05, 1.05))
    }

    /// Several taps may fall in one frame, when the later ones find a screen that is already gone.
    fn tap(&mut self, at: Vec2) {
        let tap = [Phase::Down, Phase::Up].map(|phase| Input::Pointer(Pointer::Finger(1), phase, at));
        let times = if self.dice.chance(0.1) { 2 } else { 1 };
        self.frame(&tap.repeat(times));
    }

    fn tap_anywhere(&mut self) {
        let at = self.anywhere();
        self.tap(at);
    }

    /// The least tried of a few, which leads into the corners.
    fn tap_control(&mut self) {
        let (page, controls) = (kind(self.app.page()), self.app.controls());
        let some: Vec<_> = (0..4).filter_map(|_| self.dice.pick(controls.iter())).collect();
        let named = some.into_iter().map(|(command, rect)| ((page.clone(), kind(command)), rect.center()));
        let Some((name, at)) = named.min_by_key(|(name, _)| self.taps.get(name)) else {
            return self.frame(&[]);
        };
        *self.taps.entry(name).or_default() += 1;
        self.tap(at * self.app.canvas().0.view().scale);
    }

    /// At times with a second finger, as for a pinch.
    fn stroke(&mut self) {
        let count = if self.dice.chance(0.15) { 2 } else { 1 };
        let mut fingers: Vec<_> = (1..=count).map(|id| (Pointer::Finger(id), self.anywhere())).collect();
        let moves = vec![Phase::Moved; below(&mut self.dice, 8)];
        let end = if self.dice.chance(0.1) { Phase::Cancelled } else { Phase::Up };
        for phase in [Phase::Down].into_iter().chain(moves).chain([end]) {
            fingers
                .iter_mut()
                .for_each(|(_, at)| *at += self.dice.direction() * self.dice.between(0.0, 200.0));
            self.frame(
                &fingers.iter().map(|&(finger, at)| Input::Pointer(finger, phase, at)).collect::<Vec<_>>(),
            );
        }
    }

    fn press_key(&mut self) {
        let key = any(&mut self.dice, &KEYS);
        let inputs = match below(&mut self.dice, 4) {
            0 => any(&mut self.dice, &TEXTS).chars().map(Input::Typed).collect(),
            _ => vec![Input::KeyDown(key), Input::KeyUp(key)],
        };
        self.frame(&inputs);
    }

    fn meet_chance(&mut self) {
        let (dice, phone) = (&mut self.dice, &mut self.phone);
        let text = any(dice, &TEXTS).to_owned();
        match below(dice, 14) {
            0 => phone.signals.push_back(Signal::Opened(text)),
            1 | 2 => phone.signals.push_back(Signal::Typed(Some(text))),
            3 => phone.signals.push_back(Signal::Pasted(text)),
            4 => phone.signals.push_back(Signal::Back),
            5 | 6 => {
                let junk = File { name: text.clone(), bytes: text.into() };
                phone.signals.push_back(Signal::Picked(Ok(phone.exported.pop().unwrap_or(junk))));
            }
            7 => phone
                .signals
                .extend(phone.requests.drain(..).map(|(id, _)| Signal::Fetched(id, Err(text.clone())))),
            8 => self.pixels = any(dice, &SCREENS).into(),
            9 => {
                phone.location = any(dice, &LOCATIONS);
                phone.fixes = Some(trip::Replay::new(bus_ride().into_fixes()));
            }
            10 => phone.storage.writes_left = dice.chance(0.2).then_some(1),
            11 => {
                phone.sleep(Duration::from_secs(any(dice, &[5, 50, 500, 50_000])));
                self.referee = Referee::default();
            }
            12 if dice.chance(0.3) => self.app = open(phone, dice.seed()),
            _ => return self.frame(&[Input::FocusLost]),
        }
        self.frame(&[]);
    }
}
