//! Choosing a departure to follow: where you get on, what you take, and where you get off.

use std::rc::Rc;

use jiff::Timestamp;
use services::motis::Call;

use super::location::statement;
use super::search::{CREDIT_HEIGHT, Searching, answer_height, near_me};
use crate::finder::Finder;
use crate::ui::{ROW, TALL_ROW, Ui};
use crate::{Command, Consent, Service, Texts};

pub fn stops(ui: &mut Ui, finder: &Finder, searching: Searching) {
    if !searching.choices.uses_transit {
        return invitation(ui, searching);
    }
    let found = if finder.stops.is_some() { answer_height(ui, &finder.stops, |_| true) } else { 0.0 };
    let rows = [ROW, found, 62.0, ROW, CREDIT_HEIGHT];
    ui.sheet("stops-title", rows, |ui, [field, body, note, mut go, foot]| {
        ui.text_box(field, &finder.stop_text, "stops-example");
        ui.remark(&searching.disclosure(Service::Transit, ui.texts), note);
        if finder.stops.is_some() {
            searching.answer(ui, body, (Service::Transit, &finder.stops), "stops-none", |ui, stops| {
                ui.list(body, searching.leaf, stops.iter().enumerate(), |ui, row, index, stop| {
                    ui.entry(Command::PickFound(index), row, &stop.name, &stop.whereabouts, "");
                });
            });
        }
        let half = go.w / 2.0;
        let search = if searching.has_location { ui.take_near(&mut go, half) } else { go };
        near_me(ui, go, searching);
        ui.primary(Command::Search, search, None, "search-go");
        searching.credit(ui, foot, Service::Transit);
    });
}

fn invitation(ui: &mut Ui, searching: Searching) {
    ui.sheet("transit-title", [120.0, 130.0, TALL_ROW, CREDIT_HEIGHT], |ui, [what, terms, answers, foot]| {
        statement(ui, &ui.texts.get("transit-about"), what);
        ui.remark(
            &ui.texts.with("transit-terms", &[("host", searching.choices.transit_server.host().into())]),
            terms,
        );
        let allow = (Command::Consent(Consent::Transit, true), "transit-allow");
        ui.pair((Command::Back, "prompt-cancel"), allow, answers);
        searching.credit(ui, foot, Service::Transit);
    });
}

pub fn departures(ui: &mut Ui, finder: &Finder, searching: Searching, now: Timestamp) {
    let (asked, title) = (&finder.departures, finder.stop.as_ref().map_or("", |stop| &stop.name));
    ui.sheet_named(title, [answer_height(ui, asked, |_| true), CREDIT_HEIGHT], |ui, [body, foot]| {
        searching.answer(ui, body, (Service::Transit, asked), "departures-none", |ui, departures| {
            ui.list(body, searching.leaf, departures.iter().enumerate(), |ui, row, index, departure| {
                let texts = ui.texts;
                let track = departure
                    .track
                    .as_deref()
                    .map(|track| texts.with("departures-track", &[("text", track.into())]));
                let about = texts.pair(&source(departure.is_live, texts), &track.unwrap_or_default());
                let name = texts.pair(&departure.line, &departure.headsign);
                ui.entry(Command::PickFound(index), row, &name, &about, &when(departure.time, now, texts));
            });
        });
        searching.credit(ui, foot, Service::Transit);
    });
}

pub fn calls(ui: &mut Ui, finder: &Finder, searching: Searching, now: Timestamp) {
    let (asked, is_ahead) = (&finder.calls, |call: &Call| call.seconds_from(now) > 0);
    ui.sheet("calls-title", [answer_height(ui, asked, is_ahead), CREDIT_HEIGHT], |ui, [body, foot]| {
        searching.answer(ui, body, (Service::Transit, asked), "calls-none", |ui, calls| {
            if !calls.iter().any(is_ahead) {
                statement(ui, &ui.texts.get("calls-none"), body);
            }
            let ahead = calls.iter().enumerate().filter(|(_, call)| is_ahead(call));
            ui.list(body, searching.leaf, ahead, |ui, row, index, call| {
                ui.entry(
                    Command::PickFound(index),
                    row,
                    &call.place.name,
                    "",
                    &when(call.time, now, ui.texts),
                );
            });
        });
        searching.credit(ui, foot, Service::Transit);
    });
}

fn source(is_live: bool, texts: &Texts) -> Rc<str> {
    texts.get(if is_live { "departures-live" } else { "departures-timetabled" })
}

/// Counted from now, which reads the same in any time zone.
fn when(time: Timestamp, now: Timestamp, texts: &Texts) -> Rc<str> {
    let minutes = (time.duration_since(now).as_secs_f64() / 60.0).round() as i32;
    match minutes {
        ..0 => texts.count("when-ago", minutes.unsigned_abs()),
        0 => texts.get("when-now"),
        _ => texts.minutes(minutes.unsigned_abs()),
    }
}
