//! Packs and profiles that come as files.

use std::io::Write;
use std::path::Path;

use content::AddOn;
use laststop_app::Command::{Back, Import, Open, Tab};
use laststop_app::{Command, Page, SettingsTab, Sheet};
use ride::{FakePlatform, File, Location, Signal};

use crate::player::Player;

fn example() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/example-pack");
    let paths = [
        "models/pigeon.txt",
        "monsters/pigeon.toml",
        "props/bird_table.toml",
        "rooms/pigeon_loft.toml",
        "scripts/pigeon.rhai",
        "texts/en/pigeon.ftl",
    ];
    paths.map(|path| (path.into(), std::fs::read_to_string(root.join(path)).unwrap())).into()
}

fn zipped(name: &str, files: &[(String, String)]) -> File {
    let mut bytes = Vec::new();
    let mut archive = rawzip::ZipArchiveWriter::new(&mut bytes);
    for (path, text) in files {
        let (mut entry, config) = archive.new_file(path.as_str()).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(text.as_bytes()).unwrap();
        let descriptor = writer.finish().unwrap().1;
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    File { name: name.into(), bytes }
}

impl Player {
    fn open_device_sheet(&mut self, sheet: Sheet) {
        self.tap_all(&[Open(Sheet::Settings), Tab(SettingsTab::Device), Open(sheet)]);
    }

    /// Returns the notice that it gives.
    fn import(&mut self, file: File) -> String {
        self.phone.to_pick = Some(file);
        self.tap(Import);
        let notice = self.notice();
        if !notice.is_empty() {
            self.tap(Command::DismissNotice);
        }
        notice
    }

    fn pigeon_health(&self) -> Option<i32> {
        self.app.session().rules().content.monsters.get("pigeon").map(|pigeon| pigeon.attributes.health)
    }
}

#[test]
fn an_imported_pack_is_kept_and_played_and_its_removal_leaves_the_run() {
    let mut player = Player::new();
    player.open_device_sheet(Sheet::Packs);
    assert!(
        player.import(zipped("broken.zip", &example()[1..])).contains("broken.zip/props/bird_table.toml:2")
    );
    assert_eq!(player.pigeon_health(), None);
    assert!(player.import(zipped("pigeons.zip", &example())).contains("is in play"));
    player.tap_all(&[Back, Back, Command::PickMinutes(5), Command::Play]);
    assert_eq!(player.scene().room.layout.kind, "pigeon_loft");
    player.touch(laststop_app::Phase::Down, crate::player::OPEN_FLOOR);
    player.steer_until(30, |player| player.scene().tally.kills > 0);

    let mut player = player.reopen();
    let (score, left) = (player.scene().tally.score, player.seconds_left());
    assert_eq!((player.scene().room.layout.kind.as_str(), player.notice().as_str()), ("pigeon_loft", ""));
    player.tap(Open(Sheet::Pause));
    player.open_device_sheet(Sheet::Packs);
    player.tap(Command::RemovePack(0));
    let player = player.reopen();
    assert_eq!(
        (player.pigeon_health(), player.scene().tally.score, player.app.page()),
        (None, score, Page::Play)
    );
    assert!(left - player.seconds_left() < 10);
}

#[test]
fn a_pack_that_no_longer_loads_is_set_aside_and_the_game_still_starts() {
    let mut player = Player::new();
    player.open_device_sheet(Sheet::Packs);
    let files = example();
    player.import(zipped("models.zip", &files[..1]));
    player.import(zipped("rest.zip", &files[1..]));
    assert_eq!(player.pigeon_health(), Some(36));
    player.tap(Command::RemovePack(0));
    for mut player in [Player::with(player.phone.clone()), player] {
        assert!(player.notice().contains("set aside. rest.zip/"), "{}", player.notice());
        player.tap(Command::DismissNotice);
        assert_eq!((player.pigeon_health(), player.app.session().packs().kept().len()), (None, 1));
    }
}

#[test]
fn an_edit_is_taken_up_in_the_middle_of_a_ride_unless_it_has_a_fault() {
    let mut player = Player::riding();
    for (health, said, expected) in [("50", "reloaded", 50), ("-1", "mine/monsters/pigeon.toml:6", 50)] {
        let edit = |text: String| Ok(text.replace("health = 36", &format!("health = {health}")).into_bytes());
        player.signal(Signal::PacksEdited(AddOn::gather("mine", example(), edit).map(|pack| vec![pack])));
        assert!(player.notice().contains(said), "{}", player.notice());
        assert_eq!((player.pigeon_health(), player.app.page()), (Some(expected), Page::Play));
    }
}

#[test]
fn progress_moves_to_another_device_with_no_place_in_it() {
    let mut old = Player::with(FakePlatform { location: Location::Precise, ..FakePlatform::default() });
    old.signal(Signal::Opened("geo:51.5321,-0.1234".into()));
    old.tap_all(&[
        Command::AcceptInvitation,
        Open(Sheet::Pause),
        Command::EndRun,
        Command::Done,
        Command::BankHeld,
    ]);
    old.open_device_sheet(Sheet::Transfer);
    old.tap(Command::ExportProfile);
    let file = old.phone.exported.pop().unwrap();
    let text = String::from_utf8(file.bytes.clone()).unwrap();
    assert!(!text.contains("51.53") && !text.contains("515321"), "{text}");

    let mut new = Player::new();
    new.open_device_sheet(Sheet::Transfer);
    let forged = File { bytes: text.replace(r#""rides":1"#, r#""rides":9"#).into(), ..file.clone() };
    assert!(new.import(forged).contains("damaged"));
    new.import(file);
    assert_eq!(new.app.session().profile().totals.rides, 0);
    new.tap(Command::TakeProfile);
    assert_eq!(new.reopen().app.session().profile().totals.rides, 1);
}
