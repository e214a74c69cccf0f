//! Walks the screens on a small phone, in each language with larger text, and reads what is on them.

use std::cell::RefCell;
use std::collections::BTreeSet;

use canvas::Lettering;
use content::Content;
use laststop_app::Command::{Back, LookAt, Open, PickEntry, Tab, Turn, Walk};
use laststop_app::{Command, Input, Phase, Vec2};
use ride::{FakePlatform, Language, Location, Profile, Settings};
use world::{Act, Scene};

use crate::player::{Player, THUMB, monday};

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
    /// In each language, and leaves the player as they were.
    fn read(&mut self, player: &mut Player) {
        let before = (*player.app.settings_mut(), std::mem::replace(&mut player.pixels, SMALL_PHONE));
        for language in Language::ALL {
            *player.app.settings_mut() = Settings { language: Some(language), large_text: true, ..before.0 };
            self.read_in(language, player);
        }
        (*player.app.settings_mut(), player.pixels) = before;
        player.frame(&[]);
    }

    fn read_in(&mut self, language: Language, player: &mut Player) {
        let (lines, page) = (player.lettering(), format!("{:?}", player.app.page()));
        let screen = player.app.canvas().0.view().whole();
        for (index, Lettering { text, bounds, size }) in lines.iter().enumerate() {
            let mut note =
                |fault: &str| _ = self.faults.insert(format!("{} {page}: `{text}` {fault}", language.tag()));
            let inner = canvas::grown(*bounds, -2.0);
            let is_key = |letter: char| letter.is_ascii_lowercase() || "-_".contains(letter);
            if *size < SMALLEST_SIZE {
                note(&format!("is shrunk to {size:.0}"));
            }
            if screen.combine_with(inner) != screen {
                note("runs off the screen");
            }
            let is_like_a_key =
                text.contains('-') && text.starts_with(char::is_lowercase) && text.chars().all(is_key);
            // Libraries are named just like keys.
            if text.contains('{') || is_like_a_key && page != "Sheet(Credits)" {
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
                matches!(command, Tab(_) | Walk(_) | PickEntry(_) | LookAt(_) | Turn(_))
                    && self.pressed.insert(format!("{page:?} {command:?}"))
            })
        })
    }
}

#[test]
fn every_screen_fits_a_small_phone_in_every_language_with_larger_text() {
    let phone =
        FakePlatform { location: Location::Precise, date: monday(8).timestamp(), ..FakePlatform::default() };
    let reader = RefCell::new(Reader::default());
    crate::menus::tour(&mut Player::with(phone.clone()), |player| reader.borrow_mut().read(player));
    let mut reader = reader.into_inner();

    let know_all = |profile: &mut Profile, content: &Content| {
        profile.loot = 99_999;
        profile.bestiary =
            content.monsters.iter().map(|(id, _)| (content.monsters.name(id).into(), 12)).collect();
    };
    reader.explore(&mut Player::having(phone, know_all), 0);
    let mut author = Player::editing();
    author.tap(crate::editor::ENEMY.into());
    author.dab([3, 3]);
    reader.explore(&mut author, 0);
    let moments: [fn(&Scene) -> bool; 4] = [
        |scene| !scene.offer.is_empty(),
        |scene| scene.quests.talk().is_some(),
        |scene| matches!(scene.finale.act, Act::StandOff(_)),
        |scene| matches!(scene.finale.act, Act::LaidOpen { .. }),
    ];
    for moment in moments {
        let mut player = Player::taking_over("6", moment);
        reader.explore(&mut player, 0);
    }
    assert!(reader.pages.len() >= 25, "{:?}", reader.pages);
    assert!(reader.faults.is_empty(), "\n{}", Vec::from_iter(reader.faults).join("\n"));
}
