//! Adding, removing and reloading packs while the game runs.

use std::rc::Rc;

use content::{AddOn, ContentError};
use ride::{File, Language, Packs, Platform, Session};
use stage::Stage;
use world::Rules;

use super::App;
use crate::cues::Speaker;
use crate::jukebox::Jukebox;
use crate::{Texts, texts};

/// The content as the app holds it.
pub struct Assets {
    pub rules: Rc<Rules>,
    pub texts: Texts,
    pub speaker: Speaker,
    pub jukebox: Jukebox,
    pub stage: Stage,
}

impl Assets {
    fn load(rules: Rc<Rules>, language: Language) -> Result<Self, ContentError> {
        Ok(Self {
            texts: Texts::load(&rules, language)?,
            speaker: Speaker::load(&rules.content.pack)?,
            jukebox: Jukebox::load(&rules.content.pack)?,
            stage: Stage::new(&rules.content)?,
            rules,
        })
    }

    /// Reads also what the game would come to only later.
    fn load_all(rules: Rules, language: Language) -> Result<Self, ContentError> {
        texts::check(&rules.content)?;
        editor::shipped(&rules.content.pack).try_for_each(|level| level.map(drop))?;
        Self::load(Rc::new(rules), language)
    }

    /// A pack that an update has outdated is set aside, or there would be no game to remove it in.
    pub fn at_start(
        session: &mut Session,
        language: Language,
        platform: &dyn Platform,
    ) -> Result<Self, ContentError> {
        Self::load(Rc::clone(session.rules()), language).or_else(|error| {
            let mut packs = session.packs().clone();
            if packs.kept().is_empty() {
                return Err(error);
            }
            let report = |error| session.report_pack(&error);
            let assets = packs.load_what_works(|rules| Self::load_all(rules, language), report)?;
            session.change_packs(packs, Rc::clone(&assets.rules), platform);
            Ok(assets)
        })
    }
}

/// Finds any fault in what the rules leave unread: models, sounds and texts.
pub fn check(rules: Rules) -> Result<Rc<Rules>, ContentError> {
    Assets::load_all(rules, Language::English).map(|assets| assets.rules)
}

impl App {
    pub(super) fn add_pack(&mut self, file: File, platform: &dyn Platform) {
        let (mut packs, name) = (self.session.packs().clone(), file.safe_name());
        if !packs.keep(file) {
            return self.notices.push(self.texts.count("packs-full", Packs::MOST_KEPT as u32));
        }
        match self.try_packs(packs, platform) {
            Ok(()) => self.tell("packs-added", &name),
            Err(error) => self.tell("packs-refused", &error.to_string()),
        }
    }

    /// Any other pack that needed it is set aside.
    pub(super) fn remove_pack(&mut self, index: usize, platform: &dyn Platform) {
        let (mut packs, language) = (self.session.packs().clone(), self.texts.language());
        packs.remove(index);
        let report = |error| self.session.report_pack(&error);
        match packs.load_what_works(|rules| Assets::load_all(rules, language), report) {
            Ok(assets) => self.take_assets(packs, assets, platform),
            Err(error) => self.tell("packs-refused", &error.to_string()),
        }
    }

    /// With a fault in them, the game goes on as it was.
    pub(super) fn reload_packs(&mut self, edited: Result<Vec<AddOn>, ContentError>, platform: &dyn Platform) {
        let mut packs = self.session.packs().clone();
        // What was said of the last edit is out of date.
        self.notices.dismiss();
        let reloaded = edited.and_then(|lent| {
            packs.lent = lent;
            self.try_packs(packs, platform)
        });
        match reloaded {
            Ok(()) => self.notices.push(self.texts.get("packs-reloaded")),
            Err(error) => self.tell("packs-refused", &error.to_string()),
        }
    }

    /// Only to an author, whose packs are on the command line.
    pub(super) fn tell_script_fault(&mut self) {
        let lent = &self.session.packs().lent;
        if let Some(fault) = self.rules.take_script_fault().filter(|_| !lent.is_empty()) {
            self.tell("packs-script", &AddOn::blame(lent, fault).to_string());
        }
    }

    fn try_packs(&mut self, packs: Packs, platform: &dyn Platform) -> Result<(), ContentError> {
        let assets = packs.load(|rules| Assets::load_all(rules, self.texts.language()))?;
        self.take_assets(packs, assets, platform);
        Ok(())
    }

    fn take_assets(&mut self, packs: Packs, assets: Assets, platform: &dyn Platform) {
        self.session.change_packs(packs, Rc::clone(&assets.rules), platform);
        Assets {
            rules: self.rules,
            texts: self.texts,
            speaker: self.speaker,
            jukebox: self.jukebox,
            stage: self.stage,
        } = assets;
        self.comfort.forget_texts();
        self.studio.take_content(&self.rules.content);
        self.run.hud = Default::default();
        self.run.news.clear();
    }
}
