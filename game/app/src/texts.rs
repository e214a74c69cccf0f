//! All wording, from `assets/texts/`.

mod naming;

use std::cell::{LazyCell, RefCell};
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use content::{ContentError, Pack};
use fluent_bundle::{FluentArgs, FluentBundle, FluentError, FluentResource, FluentValue};
use ride::Language;
use world::Rules;

pub use naming::check;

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

type Bundle = FluentBundle<FluentResource>;

pub struct Texts {
    language: Language,
    bundle: Bundle,
    /// For a key that the language lacks, and parsed only then.
    english: LazyCell<Option<Bundle>, Box<dyn FnOnce() -> Option<Bundle>>>,
    /// Arguments that every text is given.
    common: Vec<(&'static str, Rc<str>)>,
    kept: RefCell<BTreeMap<u64, Rc<str>>>,
}

fn parse(pack: &Pack, language: Language) -> Result<Bundle, ContentError> {
    let mut bundle = FluentBundle::new(language.tag().parse().into_iter().collect());
    // The canvas has no glyphs for the marks that isolate a placeable.
    bundle.set_use_isolating(false);
    for (path, _) in pack.list(&format!("texts/{}", language.tag()), "ftl") {
        let source = pack.text(path)?;
        let resource = FluentResource::try_new(source.to_owned()).map_err(|(_, errors)| {
            ContentError::new(path, errors[0].to_string()).at(source, errors[0].pos.start)
        })?;
        bundle.add_resource(resource).map_err(|errors| match &errors[0] {
            FluentError::Overriding { id, .. } => {
                ContentError::new(path, format!("`{id}` is written twice, or in another file too"))
                    .near(source, id)
            }
            other => ContentError::new(path, other.to_string()),
        })?;
    }
    Ok(bundle)
}

impl Texts {
    pub fn load(rules: &Rc<Rules>, language: Language) -> Result<Self, ContentError> {
        let bundle = parse(&rules.content.pack, language)?;
        let rules = Rc::clone(rules);
        let english = move || parse(&rules.content.pack, Language::English).ok();
        Ok(Self {
            language,
            bundle,
            english: LazyCell::new(Box::new(english)),
            common: Vec::new(),
            kept: RefCell::default(),
        })
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn give_to_all(&mut self, common: Vec<(&'static str, Rc<str>)>) {
        self.common = common;
        self.kept.get_mut().clear();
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

    /// The day and the month.
    pub fn date(&self, date: jiff::civil::Date) -> Rc<str> {
        let [day, month] = [date.day(), date.month()].map(|number| Arg::Number(number.into()));
        self.with("plain-date", &[("day", day), ("month", month)])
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

    /// Whether [`Texts::of`] has words for this.
    pub fn has(&self, parts: &[&str]) -> bool {
        *self.of(parts) != parts.join("-")
    }

    /// The text of an item of content, such as `["upgrade", id, "about"]`.
    pub fn of(&self, parts: &[&str]) -> Rc<str> {
        self.format(parts, &[])
    }

    /// A missing text shows as its key.
    pub fn format(&self, parts: &[&str], args: &[(&str, Arg)]) -> Rc<str> {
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
        let value = |arg: Arg| match arg {
            Arg::Number(number) => FluentValue::from(number),
            Arg::Text(text) => FluentValue::from(text.to_owned()),
        };
        let common = self.common.iter().map(|(name, text)| (*name, Arg::Text(text)));
        let args: FluentArgs =
            common.chain(args.iter().copied()).map(|(name, arg)| (name, value(arg))).collect();
        let bundle = if self.bundle.has_message(key) { &self.bundle } else { self.english.as_ref()? };
        let pattern = bundle.get_message(key)?.value()?;
        Some(drawable(&bundle.format_pattern(pattern, Some(&args), &mut Vec::new())).into())
    }
}

/// The font is Latin, and a stop's name or a pack's text may be in any alphabet: `Łódź` is shown as `Lódz`.
fn drawable(text: &str) -> String {
    let spell = |letter: char| {
        let is_foreign = letter != '\n' && !canvas::can_draw(letter);
        is_foreign.then(|| canvas::in_latin(letter)).flatten().unwrap_or_else(|| letter.to_string())
    };
    text.chars().map(spell).collect()
}

#[cfg(test)]
mod tests;
