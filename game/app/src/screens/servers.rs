//! Whom the game may ask, and what it may send.

use macroquad::math::Rect;
use services::{Choices, Server, ServerError, motis, photon};

use super::settings::{ROW, SWITCH, labelled, switch};
use crate::ui::{ROW as WIDE_ROW, Ui};
use crate::{Command, Consent, Question, Service, Sheet};

impl Service {
    pub fn server(self, choices: &Choices) -> &Server {
        match self {
            Self::Search => &choices.search_server,
            Self::Transit => &choices.transit_server,
        }
    }

    /// A blank text names the public server.
    pub fn server_named(self, text: &str) -> Result<Server, ServerError> {
        if text.is_empty() { Ok(self.server(&Choices::default()).clone()) } else { text.parse() }
    }

    pub fn credit(self) -> &'static str {
        match self {
            Self::Search => photon::CREDIT,
            Self::Transit => motis::CREDIT,
        }
    }
}

pub fn paint(ui: &mut Ui, choices: &Choices) {
    let rows = [WIDE_ROW, WIDE_ROW, ROW, ROW, 130.0];
    ui.sheet("servers-title", rows, |ui, [search, transit, uses_transit, vicinity, note]| {
        for (service, row) in [(Service::Search, search), (Service::Transit, transit)] {
            let question = Question::Server(service);
            let (title, address) = (ui.texts.get(question.title()), service.server(choices).as_str());
            ui.entry(Command::Open(Sheet::Ask(question)), row, &title, address, "");
        }
        consent(ui, uses_transit, "servers-transit", Consent::Transit, choices.uses_transit);
        consent(ui, vicinity, "servers-vicinity", Consent::Vicinity, choices.sends_vicinity);
        ui.note("servers-about", note);
        ui.targets.prefer(Command::Back);
    });
}

fn consent(ui: &mut Ui, row: Rect, key: &str, consent: Consent, is_given: bool) {
    let control = labelled(ui, row, key);
    switch(ui, control, SWITCH, is_given, |second| Command::Consent(consent, second));
}
