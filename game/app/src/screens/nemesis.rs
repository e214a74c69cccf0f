//! The words for a boss that got away.

use std::rc::Rc;

use world::Nemesis;

use crate::Texts;

/// The boss's name, with the one that it has earned.
pub fn name(texts: &Texts, nemesis: &Nemesis) -> Rc<str> {
    let (boss, alias) =
        (texts.of(&["monster", &nemesis.boss]), texts.of(&["deed", nemesis.deed.name(), "alias"]));
    texts.with("nemesis-name", &[("boss", (*boss).into()), ("alias", (*alias).into())])
}

/// What it did, and how often it has got away.
pub fn grudge(texts: &Texts, nemesis: &Nemesis) -> Rc<str> {
    let deed = texts.of(&["deed", nemesis.deed.name()]);
    texts.with("nemesis-grudge", &[("deed", (*deed).into()), ("n", u32::from(nemesis.escapes).into())])
}

pub fn taunt(texts: &Texts, nemesis: &Nemesis) -> Rc<str> {
    match nemesis.escapes {
        ..=1 => texts.of(&["deed", nemesis.deed.name(), "taunt"]),
        escapes => texts.count("nemesis-taunt", escapes.into()),
    }
}
