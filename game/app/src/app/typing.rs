//! Text entry, by keys, the clipboard or the system's own field.

use std::rc::Rc;

use ride::{Platform, Prompt};
use services::ServerError;

use super::App;
use crate::draft::LONGEST_NAME;
use crate::finder::Finder;
use crate::text_box::TextBox;
use crate::{Question, Service, Sheet};

impl App {
    /// Puts a sheet on top. A question comes with its present answer filled in.
    pub(super) fn open(&mut self, sheet: Sheet, platform: &mut dyn Platform) {
        if self.sheets.contains(&sheet) {
            return;
        }
        // One tab takes the place of another.
        self.sheets.pop_if(|top| matches!((*top, sheet), (Sheet::Journal(_), Sheet::Journal(_))));
        self.sheets.push(sheet);
        let Sheet::Ask(question) = sheet else { return };
        self.answer.set(match question {
            Question::Name => "",
            Question::LevelName => self.studio.work.as_ref().map_or("", |work| work.level().name()),
            Question::Rename(index) => {
                self.session.memory().places().get(index).map_or("", |place| &place.name)
            }
            Question::Server(service) => service.server(&self.session.profile().services).as_str(),
        });
        if self.shell.abilities.text_field {
            self.prompt(platform);
        }
    }

    /// The box of the sheet on top, if it has one.
    pub(super) fn text_box(&mut self) -> Option<&mut TextBox> {
        match self.sheets.last()? {
            Sheet::AddPlace => Some(&mut self.form.draft.text),
            Sheet::Stops if self.session.profile().services.uses_transit => Some(&mut self.finder.stop_text),
            Sheet::Ask(_) => Some(&mut self.answer),
            _ => None,
        }
    }

    pub(super) fn edit(&mut self, change: impl FnOnce(&mut TextBox)) {
        if let Some(text_box) = self.text_box() {
            change(text_box);
        }
    }

    pub(super) fn prompt(&mut self, platform: &mut dyn Platform) {
        let Some(text) = self.text_box().map(|text_box| text_box.text().to_owned()) else { return };
        let (title, example, accept) = match self.sheets.last() {
            Some(Sheet::Stops) => ("stops-title", "stops-example", "search-go"),
            Some(Sheet::Ask(question)) => (question.title(), question.example(), "prompt-accept"),
            _ => ("places-title", "places-example", "prompt-accept"),
        };
        let [title, example, accept, cancel] =
            [title, example, accept, "prompt-cancel"].map(|key| self.texts.get(key).to_string());
        platform.ask_text(&Prompt { title, example, text, accept, cancel });
    }

    /// The system's field has closed, with `None` if it was cancelled.
    pub(super) fn take_typed(&mut self, text: Option<&str>, platform: &mut dyn Platform) {
        if let Some(text) = text {
            self.edit(|text_box| text_box.set(text));
        }
        match (self.sheets.last(), text) {
            (Some(Sheet::Stops), Some(_)) => self.search(platform),
            (Some(Sheet::Ask(_)), Some(_)) => self.accept_answer(),
            (Some(Sheet::Ask(_)), None) => _ = self.sheets.pop(),
            _ => {}
        }
    }

    /// What is wrong with the answer so far, in words. Empty for a name that is still blank.
    pub(super) fn objection(&self) -> Option<Rc<str>> {
        let &Sheet::Ask(question) = self.sheets.last()? else { return None };
        let text = self.answer.text();
        let other_place = |index| self.session.memory().place_named(text).is_some_and(|named| named != index);
        Some(match question {
            Question::Server(service) => {
                let cause: ServerError = service.server_named(text).err()?;
                self.texts.with("server-refused", &[("cause", cause.to_string().as_str().into())])
            }
            _ if text.is_empty() => "".into(),
            Question::LevelName if text.chars().count() > editor::limits::NAME => {
                self.texts.count("name-too-long", editor::limits::NAME as u32)
            }
            Question::LevelName => return None,
            _ if text.chars().count() > LONGEST_NAME => {
                self.texts.count("name-too-long", LONGEST_NAME as u32)
            }
            Question::Rename(index) if other_place(index) => self.texts.get("name-taken"),
            Question::Name | Question::Rename(_) => return None,
        })
    }

    pub(super) fn accept_answer(&mut self) {
        let Some(&Sheet::Ask(question)) = self.sheets.last() else { return };
        if self.objection().is_some() {
            return;
        }
        let text = self.answer.text().to_owned();
        match question {
            Question::Name => self.form.draft.name = Some(text.into()),
            Question::Rename(index) => self.rename_place(index, &text),
            Question::LevelName => self.rename_level(&text),
            Question::Server(service) => self.set_server(service, &text),
        }
        self.sheets.pop();
    }

    fn set_server(&mut self, service: Service, text: &str) {
        let Ok(server) = service.server_named(text) else { return };
        let choices = &mut self.session.profile_mut().services;
        match service {
            Service::Search => choices.search_server = server,
            Service::Transit => choices.transit_server = server,
        }
        // One server's ids mean nothing to another.
        self.finder = Finder::default();
    }
}
