//! All wording, from `assets/texts/`.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use content::{ContentError, Pack};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

const ENGLISH: &str = "texts/en";
/// How many formatted texts are kept, so that a steady frame allocates none.
const KEPT: usize = 512;

#[derive(Clone, Copy, Hash)]
pub enum Arg<'a> {
    Number(i64),
    Text(&'a str),
}

impl From<u32> for Arg<'_> {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl<'a> From<&'a str> for Arg<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

pub struct Texts {
    bundle: FluentBundle<FluentResource>,
    kept: RefCell<BTreeMap<u64, Rc<str>>>,
}

impl Texts {
    pub fn load(pack: &Pack) -> Result<Self, ContentError> {
        let mut bundle = FluentBundle::new("en".parse().into_iter().collect());
        // The canvas has no glyphs for the marks that isolate a placeable.
        bundle.set_use_isolating(false);
        for (path, _) in pack.list(ENGLISH, "ftl") {
            let source = pack.text(path)?;
            let resource = FluentResource::try_new(source.to_owned()).map_err(|(_, errors)| {
                let line = source[..errors[0].pos.start].matches('\n').count() + 1;
                ContentError::new(path, errors[0].to_string()).on_line(Some(line))
            })?;
            bundle.add_resource(resource).map_err(|errors| ContentError::new(path, errors[0].to_string()))?;
        }
        Ok(Self { bundle, kept: RefCell::default() })
    }

    pub fn get(&self, key: &str) -> Rc<str> {
        self.format(&[key], &[])
    }

    pub fn with(&self, key: &str, args: &[(&str, Arg)]) -> Rc<str> {
        self.format(&[key], args)
    }

    /// A text whose one argument is `$n`.
    pub fn count(&self, key: &str, n: u32) -> Rc<str> {
        self.with(key, &[("n", n.into())])
    }

    pub fn number(&self, n: u32) -> Rc<str> {
        self.count("plain-number", n)
    }

    pub fn minutes(&self, n: u32) -> Rc<str> {
        match n {
            ..100 => self.count("time-minutes", n),
            _ => self.with("time-hours", &[("hours", (n / 60).into()), ("minutes", (n % 60).into())]),
        }
    }

    /// Any words, in letters that can be drawn.
    pub fn plain(&self, text: &str) -> Rc<str> {
        self.with("plain-text", &[("text", text.into())])
    }

    /// Two facts on one line, either of which may be empty.
    pub fn pair(&self, first: &str, second: &str) -> Rc<str> {
        match (first, second) {
            ("", only) | (only, "") => self.plain(only),
            _ => self.with("plain-pair", &[("first", first.into()), ("second", second.into())]),
        }
    }

    /// The text of an item of content, such as `["upgrade", id, "about"]`.
    pub fn of(&self, parts: &[&str]) -> Rc<str> {
        self.format(parts, &[])
    }

    /// A missing text shows as its key.
    fn format(&self, parts: &[&str], args: &[(&str, Arg)]) -> Rc<str> {
        let mut hasher = DefaultHasher::new();
        (parts, args).hash(&mut hasher);
        let mut kept = self.kept.borrow_mut();
        if kept.len() > KEPT {
            kept.clear();
        }
        let text = kept.entry(hasher.finish()).or_insert_with(|| {
            let key = parts.join("-");
            self.look_up(&key, args).unwrap_or_else(|| key.into())
        });
        Rc::clone(text)
    }

    fn look_up(&self, key: &str, args: &[(&str, Arg)]) -> Option<Rc<str>> {
        let value = |arg| match arg {
            Arg::Number(number) => FluentValue::from(number),
            Arg::Text(text) => FluentValue::from(drawable(text)),
        };
        let args: FluentArgs = args.iter().map(|&(name, arg)| (name, value(arg))).collect();
        let pattern = self.bundle.get_message(key)?.value()?;
        Some(self.bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into())
    }
}

/// The font is Latin, and a stop's name may be in any alphabet: `Łódź` is shown as `Lódz`.
fn drawable(text: &str) -> String {
    let spell = |letter: char| match deunicode::deunicode_char(letter) {
        Some(latin) if !canvas::can_draw(letter) => latin.to_owned(),
        _ => letter.to_string(),
    };
    text.chars().map(spell).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use content::{Catalog, Content};

    use super::*;

    /// Every string literal under `folder` that is shaped like a key: lower-case words and hyphens.
    fn keys_in_code(folder: &Path, keys: &mut BTreeSet<String>) {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                keys_in_code(&path, keys);
                continue;
            }
            let is_word = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
            let code = std::fs::read_to_string(path).unwrap();
            let literals = code.split('"').filter(|text| text.contains('-') && text.split('-').all(is_word));
            keys.extend(literals.map(str::to_owned));
        }
    }

    fn english(pack: &Pack) -> String {
        pack.list(ENGLISH, "ftl").map(|(path, _)| pack.text(path).unwrap()).collect()
    }

    fn keys_of<T>(catalog: &Catalog<T>, pattern: &str) -> Vec<String> {
        catalog.iter().map(|(id, _)| pattern.replace('*', catalog.name(id))).collect()
    }

    #[test]
    fn no_key_is_missing_and_none_is_spare() {
        let content = Content::built_in().unwrap();
        let mut wanted = BTreeSet::new();
        keys_in_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut wanted);
        wanted.extend(keys_of(&content.upgrades, "upgrade-*"));
        wanted.extend(keys_of(&content.upgrades, "upgrade-*-about"));
        wanted.extend(keys_of(&content.monsters, "monster-*"));
        wanted.extend(keys_of(&content.rooms, "room-*"));
        wanted.extend(keys_of(&content.buffs, "buff-*"));

        let english = english(&content.pack);
        let lines = english.lines().filter(|line| line.starts_with(char::is_alphabetic));
        let written: BTreeSet<String> =
            lines.filter_map(|line| Some(line.split_once(" =")?.0.into())).collect();
        let odd: Vec<&String> = wanted.symmetric_difference(&written).collect();
        assert!(odd.is_empty(), "missing from {ENGLISH}, or never used: {odd:?}");
    }

    #[test]
    fn every_letter_can_be_drawn_and_plurals_agree() {
        let pack = Pack::built_in();
        assert!(english(&pack).chars().all(|letter| letter == '\n' || canvas::can_draw(letter)));
        let texts = Texts::load(&pack).unwrap();
        assert_eq!([1, 2].map(|n| texts.count("held-about", n).contains("coins")), [false, true]);
        assert_eq!(&*texts.plain("Zürich, Łódź, Москва"), "Zürich, Lódz, Moskva");
    }
}
