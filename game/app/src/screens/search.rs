//! Places found by name, and what every list from a server has in common.

use std::rc::Rc;

use canvas::Style;
use macroquad::math::{Rect, Vec2, vec2};
use services::photon::Hit;
use services::{Choices, Failure, motis};

use super::location::statement;
use crate::finder::Asked;
use crate::ui::motion::pulse;
use crate::ui::theme::{DUSK, MINT, SKY, TEAL};
use crate::ui::{Emblem, ROW, Symbol, Ui, centred};
use crate::{Command, Consent, Service, Texts};

pub const CREDIT_HEIGHT: f32 = 52.0;
const MESSAGE_HEIGHT: f32 = 240.0;

/// How the player's searches are made.
#[derive(Clone, Copy)]
pub struct Searching<'a> {
    pub choices: &'a Choices,
    pub has_location: bool,
    pub knows_position: bool,
    /// Of the list on screen.
    pub leaf: usize,
}

impl Searching<'_> {
    /// Who is about to be asked, and what they are sent.
    pub fn disclosure(&self, service: Service, texts: &Texts) -> Rc<str> {
        let sends_position = self.choices.sends_vicinity && self.has_location;
        let key = if sends_position { "search-sends-vicinity" } else { "search-sends-words" };
        texts.with(key, &[("host", service.server(self.choices).host().into())])
    }

    /// Whose data it is, over a link to its terms.
    pub fn credit(&self, ui: &mut Ui, row: Rect, service: Service) {
        let server = &self.choices.transit_server;
        if service == Service::Transit && server.as_str() != motis::PUBLIC_SERVER {
            return ui.remark(&ui.texts.with("credit-own-transit", &[("host", server.host().into())]), row);
        }
        let key = if service == Service::Search { "credit-search" } else { "credit-transit" };
        ui.line(&ui.texts.get(key), vec2(row.center().x, row.y + 10.0), row.w, Style::new(22.0, DUSK.aside));
        let (link, style) = (service.credit().trim_start_matches("https://"), Style::new(22.0, SKY));
        let place = centred(vec2(row.center().x, row.bottom() - 14.0), style.width(link), 28.0);
        ui.canvas.text(link, place.center(), style);
        ui.canvas.line(vec2(place.x, place.bottom()), vec2(place.right(), place.bottom()), 2.0, SKY);
        if ui.by_keys && ui.targets.focus() == Some(Command::Credit(service)) {
            Symbol::Chevron(Vec2::X).paint(ui.canvas, vec2(place.x - 22.0, place.center().y), 24.0, SKY);
        }
        ui.targets.add(Command::Credit(service), place);
    }

    /// The list, or else the wait for it, or why there is none. `empty` is the key for no entries.
    pub fn answer<T>(
        &self,
        ui: &mut Ui,
        area: Rect,
        (service, asked): (Service, &Asked<T>),
        empty: &str,
        list: impl FnOnce(&mut Ui, &[T]),
    ) {
        let (key, status) = match asked.as_ref().and_then(|lookup| lookup.answer()) {
            Some(Ok(entries)) if !entries.is_empty() => return list(ui, entries),
            Some(Ok(_)) => return statement(ui, &ui.texts.get(empty), area),
            None => ("search-asking", 0),
            Some(Err(Failure::NoAnswer)) => ("search-no-answer", 0),
            Some(Err(Failure::Busy)) => ("search-busy", 0),
            Some(Err(Failure::Refused(status))) => ("search-refused", u32::from(status)),
            Some(Err(Failure::Garbled)) => ("search-garbled", 0),
        };
        let words =
            ui.texts.with(key, &[("host", service.server(self.choices).host().into()), ("n", status.into())]);
        statement(ui, &words, Rect { h: area.h - ROW, ..area });
        let foot = Rect { y: area.bottom() - ROW, h: ROW, ..area };
        if key == "search-asking" {
            waiting_dots(ui, foot.center());
        } else {
            ui.targets.prefer(Command::Search);
            ui.button(Command::Search, centred(foot.center(), 300.0, ROW), TEAL, "location-again");
        }
    }
}

/// Of the area for [`Searching::answer`], if so many of the entries are `listed`.
pub fn answer_height<T>(ui: &Ui, asked: &Asked<T>, listed: impl Fn(&T) -> bool) -> f32 {
    match asked.as_ref().and_then(|lookup| lookup.answer()) {
        Some(Ok(entries)) if !entries.is_empty() => {
            ui.list_height(entries.iter().filter(|entry| listed(entry)).count())
        }
        _ => MESSAGE_HEIGHT,
    }
}

fn waiting_dots(ui: &mut Ui, at: Vec2) {
    for step in [-1.0, 0.0, 1.0] {
        let size = 8.0 + 5.0 * pulse(ui.page_age - step * 0.15, 1.2);
        ui.canvas.disc(at + Vec2::X * step * 40.0, size, MINT);
    }
}

/// The choice of sending a rough position, on a device that has one.
pub fn near_me(ui: &mut Ui, rect: Rect, searching: Searching) {
    let is_on = searching.choices.sends_vicinity;
    let key = if is_on && !searching.knows_position { "search-near-unknown" } else { "search-near" };
    if searching.has_location {
        ui.tile(
            Command::Consent(Consent::Vicinity, !is_on),
            rect,
            Emblem::Sign(Symbol::Pin),
            &ui.texts.get(key),
            is_on,
        );
    }
}

pub fn hits(ui: &mut Ui, hits: &Asked<Hit>, searching: Searching) {
    ui.sheet("search-title", [answer_height(ui, hits, |_| true), CREDIT_HEIGHT], |ui, [body, foot]| {
        searching.answer(ui, body, (Service::Search, hits), "search-none", |ui, hits| {
            ui.list(body, searching.leaf, hits.iter().enumerate(), |ui, row, index, hit| {
                let about = ui.texts.pair(&hit.kind, &hit.whereabouts);
                ui.entry(Command::PickFound(index), row, &hit.place.name, &about, "");
            });
        });
        searching.credit(ui, foot, Service::Search);
    });
}
