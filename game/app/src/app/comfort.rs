//! Keeps the words in the player's language, and naming the player's own keys.

use std::rc::Rc;

use ride::Language;

use super::App;
use crate::input::{Bindings, Control};
use crate::screens::keys::key_name;
use crate::{SettingsTab, Texts};

pub struct Comfort {
    pub tab: SettingsTab,
    /// It takes the next key that is pressed.
    pub rebinding: Option<Control>,
    device_language: Language,
    /// The keys that the texts name, and whether they name the gamepad's buttons instead.
    named: Option<(Bindings, bool)>,
}

impl Comfort {
    pub fn new(device_language: Language) -> Self {
        Self { tab: SettingsTab::Play, rebinding: None, device_language, named: None }
    }

    pub fn forget_texts(&mut self) {
        self.named = None;
    }

    pub fn language(&self, choice: Option<Language>) -> Language {
        choice.unwrap_or(self.device_language)
    }
}

impl App {
    pub(super) fn follow_settings(&mut self) {
        let language = self.comfort.language(self.session.profile().settings.language);
        if language != self.texts.language()
            && let Ok(texts) = Texts::load(&self.rules, language)
        {
            (self.texts, self.comfort.named) = (texts, None);
        }
        let (keys, by_pad) = (&self.session.profile().keys, self.steering.by_pad);
        if self.comfort.named.as_ref().is_none_or(|named| (&named.0, named.1) != (keys, by_pad)) {
            self.comfort.named = Some((keys.clone(), by_pad));
            let names = control_names(&self.texts, keys, by_pad);
            self.texts.give_to_all(["moveKeys", "dashKey", "pauseKey"].into_iter().zip(names).collect());
        }
    }
}

/// Of what moves, dashes and pauses.
fn control_names(texts: &Texts, keys: &Bindings, by_pad: bool) -> [Rc<str>; 3] {
    if by_pad {
        return ["pad-move", "pad-dash", "pad-pause"].map(|key| texts.get(key));
    }
    let name = |control: Control| key_name(texts, control.key(keys));
    let letters = [Control::Up, Control::Left, Control::Down, Control::Right].map(name).concat();
    [
        texts.with("keys-move", &[("keys", letters.as_str().into())]),
        name(Control::Dash),
        texts.get("keys-escape"),
    ]
}
