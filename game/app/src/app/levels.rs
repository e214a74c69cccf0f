//! Levels coming and going: the library, links and files, autosave, and play.

use editor::limits::Excess;
use editor::{Level, LevelError, Report};
use ride::{File, Platform};
use sound::Cue;
use world::{Controls, Verdict};

use super::{App, Page};
use crate::Sheet;
use crate::studio::{Deed, Panel, Playing, Shelf, Work, is_tried_unasked};

const CARD: [Sheet; 2] = [Sheet::Studio(Panel::Levels), Sheet::Studio(Panel::Card)];

pub(super) fn address(platform: &dyn Platform) -> String {
    platform.address().unwrap_or_else(|| editor::link::ADDRESS.into())
}

/// The most letters that a copy's name gains.
const COPY_SUFFIX: usize = 4;

impl App {
    /// A ride comes first: the editor waits under it.
    pub(super) fn shows_studio(&self) -> bool {
        self.studio.is_up() && self.session.ride().is_none()
    }

    pub(super) fn studio_page(&self) -> Page {
        match &self.studio.playing {
            Some(playing) if playing.verdict().is_some() => Page::Verdict,
            Some(_) => Page::Play,
            None => Page::Editor,
        }
    }

    pub(super) fn do_deed(&mut self, deed: Deed, platform: &mut dyn Platform) {
        let rules = self.rules.clone();
        let content = &rules.content;
        match deed {
            Deed::New => {
                let name = self.free_name("levels-untitled", "");
                if self.take_up(Level::new(&name, content), true) {
                    self.do_deed(Deed::Edit, platform);
                }
            }
            Deed::Show(shelf) => self.show_level(shelf),
            Deed::Edit => {
                self.enter_studio();
                (self.studio.is_editing, self.studio.playing) = (true, None);
            }
            Deed::Play => self.play_level(platform),
            Deed::Leave => self.leave_studio(),
            Deed::Preview => self.studio.wants_preview ^= true,
            _ => self.do_to_level(deed, platform),
        }
    }

    fn do_to_level(&mut self, deed: Deed, platform: &mut dyn Platform) {
        let rules = self.rules.clone();
        let Some(work) = &mut self.studio.work else { return };
        match deed {
            Deed::Duplicate => {
                let mut copy = work.level().clone();
                // Leaves room for what tells the copy from the original, which it would otherwise be saved over.
                let stem: String = copy.name().chars().take(editor::limits::NAME - COPY_SUFFIX).collect();
                copy.rename(&self.free_name("levels-copy", &stem));
                self.take_up(copy, true);
            }
            Deed::Discard => {
                work.slot.into_iter().for_each(|slot| self.session.levels_mut().remove(slot));
                self.studio.work = None;
                self.sheets.retain(|sheet| !matches!(sheet, Sheet::Studio(Panel::Card | Panel::Discard)));
            }
            Deed::CopyLink => {
                platform.copy(&work.link(&address(platform)).0);
                self.notices.push(self.texts.get("share-copied"));
            }
            Deed::SendLink => platform.share(&work.link(&address(platform)).0),
            Deed::Export => {
                platform.export(File { name: work.level().file_name(), bytes: work.level().to_file().into() })
            }
            Deed::ForRides => {
                work.is_unsaved = true;
                self.save_level();
                let slot = self.studio.work.as_ref().and_then(|work| work.slot);
                slot.and_then(|slot| self.session.levels_mut().entry_mut(slot))
                    .into_iter()
                    .for_each(|entry| entry.for_rides ^= true);
            }
            Deed::Furnish => {
                work.step(|level| level.furnish(&rules.content, self.clock.as_millis() as u64));
                self.sheets.clear();
            }
            _ => {
                self.studio.bench.obey(deed, work, &rules.content);
                if matches!(deed, Deed::Kind(_) | Deed::Find(_)) {
                    self.sheets.pop();
                }
            }
        }
    }

    /// The text of `key` with the first number that no level has.
    fn free_name(&self, key: &str, name: &str) -> String {
        let names = (1..).map(|n: u32| self.texts.with(key, &[("n", n.into()), ("text", name.into())]));
        let is_free = |name: &str| self.session.levels().entries().iter().all(|entry| entry.name != name);
        names
            .take(editor::limits::LEVELS_KEPT + 1)
            .find(|name| is_free(name))
            .as_deref()
            .unwrap_or(name)
            .into()
    }

    /// Opens a level, and keeps it if asked. `false` if the library has no room for it.
    fn take_up(&mut self, level: Level, keep: bool) -> bool {
        self.save_level();
        let slot = keep.then(|| self.keep_level(&level)).flatten();
        self.studio.work = Some(Work::new(level, slot, &self.rules.content));
        self.studio.bench.clear();
        slot.is_some() || !keep
    }

    fn keep_level(&mut self, level: &Level) -> Option<usize> {
        let slot = self.session.levels_mut().keep(level);
        if slot.is_none() {
            self.notices.push(self.texts.count("levels-full", editor::limits::LEVELS_KEPT as u32));
        }
        slot
    }

    fn show_level(&mut self, shelf: Shelf) {
        self.save_level();
        let (level, slot) = match shelf {
            Shelf::Own(slot) => {
                (self.session.levels().entries().get(slot).map(|entry| entry.level()), Some(slot))
            }
            Shelf::Shipped(index) => {
                (self.studio.shipped(&self.rules.content).get(index).cloned().map(Ok), None)
            }
        };
        match level {
            Some(Ok(level)) => {
                self.take_up(level, false);
                self.studio.work.iter_mut().for_each(|work| work.slot = slot);
                self.sheets.push(Sheet::Studio(Panel::Card));
            }
            Some(Err(error)) => self.tell("level-refused", &error.to_string()),
            None => {}
        }
    }

    /// `false` if the text holds no link to a level.
    pub(super) fn open_level_link(&mut self, text: &str) -> bool {
        editor::link::read(text).map(|level| self.receive_level(level)).is_some()
    }

    /// What is pasted where nothing is being typed can only be meant as a level.
    pub(super) fn paste_level(&mut self, text: &str) {
        if !self.open_level_link(text) {
            self.notices.push(self.texts.get("levels-no-link"));
        }
    }

    /// It is kept at once, but interrupts no ride.
    pub(super) fn receive_level(&mut self, level: Result<Level, LevelError>) {
        match level {
            Err(error) => self.tell("level-refused", &error.to_string()),
            Ok(level) if self.session.ride().is_some() => {
                if self.keep_level(&level).is_some() {
                    self.tell("levels-kept", level.name());
                }
            }
            Ok(level) => {
                self.take_up(level, true);
                (self.studio.is_editing, self.studio.playing) = (false, None);
                self.sheets = CARD.into();
            }
        }
    }

    pub(super) fn rename_level(&mut self, name: &str) {
        self.studio.work.iter_mut().for_each(|work| work.step(|level| level.rename(name)));
    }

    fn enter_studio(&mut self) {
        let sheets = std::mem::take(&mut self.sheets);
        if !self.studio.is_up() {
            self.studio.beneath = sheets;
        }
    }

    fn leave_studio(&mut self) {
        if self.studio.playing.take().is_none() {
            self.studio.is_editing = false;
            self.save_level();
        }
        self.sheets = if self.studio.is_up() { Vec::new() } else { std::mem::take(&mut self.studio.beneath) };
    }

    fn play_level(&mut self, platform: &mut dyn Platform) {
        let Some(work) = &mut self.studio.work else { return };
        work.follow(&self.rules.content, 0.0);
        if work.problems.iter().any(|problem| problem.flaw.bars_play()) {
            return self.open(Sheet::Studio(Panel::Report), platform);
        }
        let playing = Playing::new(work.level(), &self.rules, self.clock.as_millis() as u64);
        self.enter_studio();
        self.studio.playing = Some(playing);
        self.stage.forget_ride();
    }

    pub(super) fn steer_level(&mut self, controls: Controls) {
        let in_play = self.page == Page::Play;
        if let Some(playing) = &mut self.studio.playing {
            playing.steer(if in_play { controls } else { Controls::default() });
        }
    }

    /// Writes the open level into the library, if it has changed.
    pub(super) fn save_level(&mut self) {
        let Some(work) = &mut self.studio.work else { return };
        work.follow(&self.rules.content, 0.0);
        if !std::mem::take(&mut work.is_unsaved) {
            return;
        }
        let (level, slot, report) = (work.document.settled().clone(), work.slot, work.report);
        let slot = slot.or_else(|| self.keep_level(&level));
        self.studio.work.iter_mut().for_each(|work| work.slot = slot);
        if let Some(entry) = slot.and_then(|slot| self.session.levels_mut().entry_mut(slot)) {
            entry.store(&level);
            if let Some(Report::Won(rating)) = report {
                entry.rating = Some(rating);
            }
        }
    }

    /// Returns whether there is more to do in the next frame, even with no input.
    pub(super) fn follow_studio(&mut self, platform: &mut dyn Platform, seconds: f32) -> bool {
        let is_shown = self.shows_studio();
        if let Some(playing) = self.studio.playing.as_mut().filter(|_| is_shown) {
            let was_on = playing.scene().ending.is_none();
            playing.advance(&self.rules, seconds, |scene, events| {
                self.stage.observe(&self.rules.content, scene, events);
                self.speaker.tick(scene, events, platform);
            });
            if was_on && playing.scene().room.course.verdict() == Some(Verdict::Won) {
                self.speaker.play(Cue::Victory, platform);
            }
        }
        let Some(work) = &mut self.studio.work else { return false };
        if self.page != Page::Editor {
            self.studio.bench.let_go(work);
        }
        work.follow(&self.rules.content, seconds);
        let is_asked = matches!(self.page, Page::Sheet(Sheet::Studio(Panel::Report | Panel::Card)))
            || is_tried_unasked(work.level());
        let is_due = is_asked && self.page != Page::Play && work.report.is_none() && work.can_be_won();
        let is_idle = work.is_at_rest() && self.studio.bench.gesture.is_none();
        if is_due && is_idle {
            work.try_out(&self.rules);
            let entry = work.slot.and_then(|slot| self.session.levels().entries().get(slot));
            let is_news = |rating| entry.is_some_and(|entry| entry.rating != Some(rating));
            work.is_unsaved |= matches!(work.report, Some(Report::Won(rating)) if is_news(rating));
        }
        let is_busy = is_due || work.is_unsaved;
        if let Some(excess) = work.refusal.take_if(|_| self.studio.bench.gesture.is_none()) {
            self.refuse_excess(excess);
        }
        if is_idle {
            self.save_level();
        }
        is_busy
    }

    fn refuse_excess(&mut self, excess: Excess) {
        use editor::limits::{DOORS, ENEMIES, THINGS};
        let (key, most) = match excess {
            Excess::Things => ("excess-things", THINGS),
            Excess::Enemies => ("excess-enemies", ENEMIES),
            Excess::Doors => ("excess-doors", DOORS),
        };
        self.notices.push(self.texts.count(key, most as u32));
    }
}
