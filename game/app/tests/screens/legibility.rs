//! Walks the screens on a small phone, in each language with larger text, and reads what is on them.

use std::collections::BTreeSet;

use canvas::Lettering;
use laststop_app::Command::{Back, Open, Set, Speak, Tab};
use laststop_app::{Command, Input, Page, Phase, Setting, SettingsTab, Sheet, Vec2};
use ride::{FakePlatform, Language, Location};

use crate::player::{Player, THUMB};

const SMALL_PHONE: Vec2 = Vec2::new(360.0, 640.0);
/// In units, of which two make a pixel of that phone.
const SMALLEST_SIZE: f32 = 17.0;
const DEEPEST: usize = 5;

impl Player {
    /// With the two long frames that it takes a page to arrive.
    fn tap_quickly(&mut self, command: Command) {
        let at = self.spot(command);
        self.frame(&[Phase::Down, Phase::Up].map(|phase| Input::Pointer(THUMB, phase, at)));
        self.idle(2);
    }

    pub fn lettering(&mut self) -> Vec<Lettering> {
        self.app.keep_proofs();
        self.frame(&[]);
        let mut lines = self.app.canvas().0.proof.clone().unwrap_or_default();
        // Outlines and shadows draw the same words again.
        lines.dedup_by(|a, b| {
            a.text == b.text && a.bounds.center().distance(b.bounds.center()) < a.size / 2.0
        });
        lines
    }
}

#[derive(Default)]
struct Reader {
    faults: BTreeSet<String>,
    pages: BTreeSet<String>,
    pressed: BTreeSet<String>,
}

impl Reader {
    fn read(&mut self, player: &mut Player) {
        let (lines, page) = (player.lettering(), format!("{:?}", player.app.page()));
        let screen = player.app.canvas().0.view().whole();
        for (index, Lettering { text, bounds, size }) in lines.iter().enumerate() {
            let mut note = |fault: &str| _ = self.faults.insert(format!("{page}: `{text}` {fault}"));
            let inner = canvas::grown(*bounds, -2.0);
            let is_key = |letter: char| letter.is_ascii_lowercase() || "-_".contains(letter);
            if *size < SMALLEST_SIZE {
                note(&format!("is shrunk to {size:.0}"));
            }
            if screen.combine_with(inner) != screen {
                note("runs off the screen");
            }
            if text.contains('{')
                || text.contains('-') && text.starts_with(char::is_lowercase) && text.chars().all(is_key)
            {
                note("is a key, and no text");
            }
            if let Some(other) = lines[..index].iter().find(|other| other.bounds.overlaps(&inner)) {
                note(&format!("runs into `{}`", other.text));
            }
            let mut under =
                player.app.controls().iter().filter(|control| control.1.contains(bounds.center())).peekable();
            if under.peek().is_some()
                && under.all(|(_, rect)| inner.x < rect.x || inner.right() > rect.right())
            {
                note("runs out of its button");
            }
        }
        self.pages.insert(page);
    }

    /// Reads this page, and all that its buttons open or turn to, and comes back to it.
    fn explore(&mut self, player: &mut Player, depth: usize) {
        self.read(player);
        let page = player.app.page();
        while let Some(command) = self.next_door(player).filter(|_| depth < DEEPEST) {
            player.tap_quickly(command);
            if player.app.page() == page {
                self.read(player);
                continue;
            }
            self.explore(player, depth + 1);
            if player.sees(Back) {
                player.tap_quickly(Back);
            }
            if player.app.page() != page {
                return;
            }
        }
    }

    fn next_door(&mut self, player: &Player) -> Option<Command> {
        let mut commands = player.app.controls().iter().map(|control| control.0);
        // A tab or a leaf is turned only once all that is on it has been opened.
        let mut is_new = |command: &Command| self.pressed.insert(format!("{command:?}"));
        let door = commands.clone().filter(|command| matches!(command, Open(_))).find(&mut is_new);
        let page = player.app.page();
        door.or_else(|| {
            commands.find(|command| {
                matches!(command, Tab(_) | Command::PickEntry(_) | Command::Turn(_))
                    && self.pressed.insert(format!("{page:?} {command:?}"))
            })
        })
    }
}

fn settle_in(mut player: Player, language: Language) -> Player {
    player.pixels = SMALL_PHONE;
    let is_riding = player.app.page() == Page::Play;
    let (pause, settings) = (Open(Sheet::Pause), Open(Sheet::Settings));
    let choices = [
        Tab(SettingsTab::Comfort),
        Speak(Some(language)),
        Set(Setting::LargeText, true),
        Tab(SettingsTab::Play),
    ];
    let (way_in, way_out): (&[_], &[_]) =
        if is_riding { (&[pause, settings], &[Back, Back]) } else { (&[settings], &[Back]) };
    player.frame(&[]);
    [way_in, &choices, way_out].concat().into_iter().for_each(|command| player.tap_quickly(command));
    player
}

#[test]
fn every_screen_fits_a_small_phone_in_every_language_with_larger_text() {
    let mut faults = BTreeSet::new();
    for language in Language::ALL {
        let mut reader = Reader::default();
        let phone = FakePlatform { location: Location::Precise, ..FakePlatform::default() };
        let mut player = settle_in(Player::with(phone), language);
        reader.explore(&mut player, 0);
        let mut player = settle_in(Player::riding(), language);
        for step in [Open(Sheet::Pause), Command::EndRun, Command::Done] {
            player.wait(1.5);
            reader.explore(&mut player, 0);
            player.tap(step);
        }
        reader.read(&mut player);
        assert!(reader.pages.len() >= 15, "{:?}", reader.pages);
        faults.extend(reader.faults.into_iter().map(|fault| format!("{} {fault}", language.tag())));
    }
    assert!(faults.is_empty(), "\n{}", Vec::from_iter(faults).join("\n"));
}
