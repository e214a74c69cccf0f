//! A pack: its zip, and each kind of file in it.

use std::cell::RefCell;

use content::{AddOn, Content, Pack};
use sound::{Band, Direction, Sounds, Tension};
use world::{Chronicle, Rules, Setup, Subject, World};

use super::{Reader, name_and_file, named, play};

pub const ZIP: Reader =
    Reader { name: "zip", read: |bytes| AddOn::from_zip("a", bytes).is_ok(), seeds: Vec::new };
pub const DATA: Reader = Reader {
    name: "data",
    read: rules,
    seeds: || assets(|path| path.ends_with(".toml") && !is_sound(path) && !path.starts_with("levels/")),
};
pub const SCRIPT: Reader =
    Reader { name: "script", read: rules, seeds: || assets(|path| path.ends_with(".rhai")) };
pub const SOUND: Reader = Reader { name: "sound", read: sound, seeds: || assets(is_sound) };
pub const MODEL: Reader = Reader { name: "model", read: model, seeds: models };
pub const TEXT: Reader = Reader { name: "text", read: text, seeds: texts };

thread_local!(static BUILT_IN: Pack = Pack::built_in());

fn is_sound(path: &str) -> bool {
    ["sounds/", "music/", "instruments/"].iter().any(|folder| path.starts_with(folder))
}

fn sources(is_wanted: fn(&str) -> bool) -> Vec<(String, String)> {
    BUILT_IN.with(|pack| {
        let paths = pack.paths().filter(|path| is_wanted(path));
        paths.map(|path| (path.to_owned(), pack.text(path).unwrap().to_owned())).collect()
    })
}

fn assets(is_wanted: fn(&str) -> bool) -> Vec<Vec<u8>> {
    sources(is_wanted).iter().map(|(path, text)| named(path, text.as_bytes())).collect()
}

/// The game's own pack, under one of a single file.
fn with_file(path: &str, bytes: &[u8]) -> Option<Pack> {
    let add_on = AddOn::gather("a", [(path.to_owned(), ())], |()| Ok(bytes.to_vec())).ok()?;
    Some(AddOn::over_built_in(&[add_on]))
}

fn rules(input: &[u8]) -> bool {
    let (path, bytes) = name_and_file(input);
    let Some(Ok(rules)) = with_file(path, bytes).map(|pack| Content::load(pack).and_then(Rules::new)) else {
        return false;
    };
    let content = &rules.content;
    let is_meant = |subject: &Subject| match *subject {
        Subject::Monster(id) | Subject::Boss(id) if content.monsters[id].script_path() == path => true,
        _ => subject.path(content) == path,
    };
    match Subject::all(content).into_iter().find(is_meant) {
        Some(boss @ Subject::Boss(_)) => play(World::trial(&rules, boss, 1), &rules, 60, 55),
        Some(subject) => play(World::trial(&rules, subject, 1), &rules, 15, 600),
        None => {
            let setup = Setup { chronicle: Some(Chronicle::default()), ..Setup::new(bytes.len() as u64) };
            play(World::new(&rules, &setup), &rules, 120, 240);
        }
    }
    true
}

fn sound(input: &[u8]) -> bool {
    let (path, bytes) = name_and_file(input);
    let Some(pack) = with_file(path, bytes) else { return false };
    if path.starts_with("sounds/") {
        return Sounds::load(&pack).is_ok();
    }
    let Ok(mut band) = Band::load(&pack) else { return false };
    let (piece, mut samples) = (path.trim_start_matches("music/").trim_end_matches(".toml"), [0.0; 8192]);
    band.play(Some(Direction { piece, tension: Tension::Calm }), &mut samples);
    assert!(samples.iter().all(|sample| sample.is_finite()));
    true
}

fn is_models(path: &str) -> bool {
    path.starts_with("models/")
}

/// A few models each, so that one can use another.
fn models() -> Vec<Vec<u8>> {
    let all = sources(is_models);
    let blocks: Vec<_> = all.iter().flat_map(|(_, text)| text.split("\nmodel ").skip(1)).collect();
    blocks.chunks(2).map(|some| format!("model {}", some.join("\nmodel ")).into_bytes()).collect()
}

/// Beside the game's colours alone, since its models would take all of the time.
fn model(bytes: &[u8]) -> bool {
    thread_local!(static COLOURS: String = {
        let all = sources(is_models);
        let lines = all.iter().flat_map(|(_, text)| text.split_inclusive('\n'));
        lines.filter(|line| line.starts_with("colour ")).collect()
    });
    let mut pack = Pack::default();
    pack.insert("models/colours.txt", COLOURS.with(Clone::clone).into_bytes());
    pack.insert("models/more.txt", bytes.to_vec());
    stage::Library::load(&pack).is_ok()
}

/// A few texts each, under keys that the game does not have.
fn texts() -> Vec<Vec<u8>> {
    let all = sources(|path| path.starts_with("texts/de/"));
    let renamed =
        |line: &str| if line.starts_with(char::is_alphabetic) { format!("my-{line}") } else { line.into() };
    let paragraphs = all.iter().flat_map(|(_, text)| text.split("\n\n"));
    paragraphs.map(|some| some.split_inclusive('\n').map(renamed).collect::<String>().into_bytes()).collect()
}

fn text(bytes: &[u8]) -> bool {
    thread_local!(static CONTENT: RefCell<Content> = RefCell::new(Content::built_in().unwrap()));
    let Some(pack) = with_file("texts/en/more.ftl", bytes) else { return false };
    CONTENT.with_borrow_mut(|content| {
        content.pack = pack;
        app::check_texts(content).is_ok()
    })
}
