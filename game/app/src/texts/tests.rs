use std::collections::BTreeSet;
use std::path::Path;

use content::Content;

use super::*;

/// The pieces of source between quotation marks, among which are all the string literals.
fn quoted(folder: &Path, pieces: &mut BTreeSet<String>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            quoted(&path, pieces);
        } else if !path.ends_with("tests.rs") {
            pieces.extend(std::fs::read_to_string(path).unwrap().split('"').map(str::to_owned));
        }
    }
}

fn source(pack: &Pack, language: Language) -> String {
    let folder = format!("texts/{}", language.tag());
    pack.list(&folder, "ftl").map(|(path, _)| format!("\n{}", pack.text(path).unwrap())).collect()
}

/// Each key, with the arguments that its text uses.
fn messages(pack: &Pack, language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), String::new());
    for line in source(pack, language).lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            key = line.split_once(" =").unwrap().0.into();
        }
        let name = |rest: &str| rest.chars().take_while(char::is_ascii_alphanumeric).collect();
        messages.entry(key.clone()).or_default().extend(line.split('$').skip(1).map(name));
    }
    messages.remove("");
    messages
}

#[test]
fn no_key_is_missing_and_none_is_spare() {
    let content = Content::built_in().unwrap();
    check(&content).unwrap();
    let (written, mut code) = (messages(&content.pack, Language::English), BTreeSet::new());
    quoted(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut code);

    let is_word = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
    let begins_a_key = |text: &str| written.keys().any(|key| key.starts_with(&format!("{text}-")));
    let keys = code.iter().filter(|text| text.contains('-') && text.split('-').all(is_word));
    let missing: Vec<_> = keys.filter(|&key| !written.contains_key(key) && !begins_a_key(key)).collect();
    assert!(missing.is_empty(), "not in texts/en: {missing:?}");

    // A key that is put together from an id has its beginning in the code.
    let is_built = |key: &str| {
        let mut beginnings = key.match_indices('-').map(|(end, _)| &key[..end]);
        let is_formatted = |start| code.iter().any(|text| text.starts_with(&format!("{start}-{{")));
        beginnings.any(|start| code.contains(start) || is_formatted(start))
    };
    let spare: Vec<_> = written.keys().filter(|&key| !code.contains(key) && !is_built(key)).collect();
    assert!(spare.is_empty(), "never used: {spare:?}");
}

#[test]
fn every_language_has_the_same_keys_and_arguments() {
    let pack = Pack::built_in();
    let english = messages(&pack, Language::English);
    for language in Language::ALL {
        let translated = messages(&pack, language);
        let keys: BTreeSet<_> = english.keys().chain(translated.keys()).collect();
        let odd: Vec<_> = keys.into_iter().filter(|&key| english.get(key) != translated.get(key)).collect();
        assert!(odd.is_empty(), "texts/{} differs from texts/en in {odd:?}", language.tag());
    }
}

#[test]
fn every_letter_can_be_drawn_and_plurals_agree() {
    let rules = Rc::new(Rules::built_in().unwrap());
    for (language, coins) in Language::ALL.into_iter().zip(["coins", "Münzen", "monedas"]) {
        let source = source(&rules.content.pack, language);
        assert_eq!(source.chars().find(|&letter| letter != '\n' && !canvas::can_draw(letter)), None);
        let texts = Texts::load(&rules, language).unwrap();
        assert_eq!([1, 2].map(|n| texts.count("held-about", n).contains(coins)), [false, true]);
        assert_eq!(&*texts.plain("Zürich, Łódź, Москва, 서울"), "Zürich, Lódz, Moskva, seoul");
    }
}

#[test]
fn a_key_that_a_language_lacks_is_said_in_english() {
    let mut pack = Pack::built_in();
    pack.insert("texts/en/extra.ftl", b"extra-word = Mind the gap");
    let rules = Rc::new(Rules::new(Content::load(pack).unwrap()).unwrap());
    let texts = Texts::load(&rules, Language::German).unwrap();
    assert_eq!([&*texts.get("extra-word"), &*texts.get("settings-title")], ["Mind the gap", "Einstellungen"]);
}
