//! The sheets on which numbers are set: a thing's, and the level's own.

use std::rc::Rc;

use canvas::{SNOW, Style};
use content::{Attribute, Content};
use editor::{ATTRIBUTES, Dial, Level, Sort, Thing};
use macroquad::math::{Rect, Vec2, vec2};

use super::board::icon_of;
use super::report::{flaw_text, rating_text};
use super::{Showing, dock, signs};
use crate::studio::{Bench, Deed, Work};
use crate::ui::theme::{DUSK, LEMON, LILAC, TEAL, WELL};
use crate::ui::{Emblem, GAP, ROW, Symbol, Ui, take_end, take_row};
use crate::{Command, Question, Sheet, Texts};

const STEPPER: f32 = 76.0;

/// A dial's value, in words.
pub fn setting(thing: &Thing, dial: Dial, content: &Content, texts: &Texts) -> Rc<str> {
    match (dial, thing.get(dial, content)) {
        (Dial::Attribute, index) => texts.of(&["dial", ATTRIBUTES[index as usize].1.name()]),
        (_, value) => texts.number(value.unsigned_abs()),
    }
}

/// A name, and a value between two buttons. One that is no number is leafed through.
fn stepper(
    ui: &mut Ui,
    mut row: Rect,
    name: &str,
    value: (&str, Style),
    is_number: bool,
    step: impl Fn(i8) -> Deed,
) {
    let mut controls = ui.take_near(&mut row, 440.0);
    ui.line(name, vec2(row.x + 6.0, row.center().y), row.w - 6.0, Style::new(29.0, LILAC).left());
    let [down, up] =
        if is_number { [signs::MINUS, signs::PLUS] } else { [Vec2::NEG_X, Vec2::X].map(Symbol::Chevron) };
    ui.sign_button(step(1).into(), take_end(&mut controls, 96.0), up, 32.0);
    let width = controls.w - 96.0 - GAP;
    let field = take_end(&mut controls, width);
    ui.sign_button(step(-1).into(), controls, down, 32.0);
    ui.canvas.plate(canvas::grown(field, -4.0), 18.0, WELL);
    ui.line(value.0, field.center(), field.w - 24.0, value.1);
}

pub fn thing(ui: &mut Ui, bench: &Bench, level: &Level, content: &Content) {
    let Some(subject) = bench.subject(level, content) else {
        return ui.sheet("desk-values", [ROW], |ui, [note]| ui.note("tool-select-about", note));
    };
    let is_shown = |dial: &&Dial| match dial {
        Dial::Right | Dial::Down | Dial::Lift => false,
        // Lost health does not come back by itself.
        Dial::Seconds => subject.sort != Sort::Trap || subject.attribute(content) != Attribute::Health,
        _ => true,
    };
    let (dials, placed) = (subject.sort.dials().iter().filter(is_shown), bench.subjects(level).0);
    // A sheet that changed its height would move the buttons under the thumb.
    let rows = if subject.sort == Sort::Trap { subject.sort.dials().len() } else { dials.clone().count() };
    let title = match subject.sort {
        Sort::Enemy | Sort::Trap => dock::label(&subject, content, ui.texts),
        sort => ui.texts.of(&["pot", sort.name()]),
    };
    ui.sheet_named(
        &title,
        [STEPPER, 62.0, rows as f32 * (STEPPER + 18.0) - 18.0],
        |ui, [mut tabs, note, mut list]| {
            ui.button(Deed::Usual.into(), take_end(&mut tabs, 160.0), DUSK, "values-usual");
            if placed.is_empty() {
                ui.icon(icon_of(&subject, content), tabs.point() + STEPPER / 2.0, STEPPER);
                let words = Rect { x: tabs.x + STEPPER + GAP, w: tabs.w - STEPPER - GAP, ..tabs };
                ui.paragraph(&ui.texts.get("values-brush"), words, Style::new(24.0, SNOW).left());
            }
            for (index, &thing) in placed.iter().enumerate() {
                let tab = Rect { x: tabs.x + index as f32 * (84.0 + GAP), w: 84.0, ..tabs };
                let face = ui.blank(Deed::Subject(index).into(), tab, Ui::look(*thing == subject));
                ui.icon(icon_of(thing, content), face.center(), 60.0);
            }
            ui.remark(&ui.texts.of(&["values", subject.sort.name()]), note);
            for &dial in dials {
                let style = Style::new(33.0, if subject.own(dial).is_some() { LEMON } else { SNOW });
                let (name, value) =
                    (ui.texts.of(&["dial", dial.name()]), setting(&subject, dial, content, ui.texts));
                stepper(
                    ui,
                    take_row(&mut list, STEPPER),
                    &name,
                    (&value, style),
                    dial != Dial::Attribute,
                    |way| Deed::Turn(dial, way),
                );
            }
        },
    );
}

pub fn level(ui: &mut Ui, work: &Work, Showing { content, library, .. }: Showing) {
    let (level, texts) = (work.level(), ui.texts);
    let entry = work.slot.and_then(|slot| library.entries().get(slot));
    let for_rides = entry.is_some_and(|entry| entry.for_rides);
    let heights = [ROW, STEPPER, STEPPER, STEPPER, ROW, ROW, 62.0];
    ui.sheet("level-title", heights, |ui, [name, look, width, length, furnish, rides, note]| {
        let rename = Command::Open(Sheet::Ask(Question::LevelName));
        ui.tile(rename, name, Emblem::Sign(signs::BRUSH), level.name(), false);
        let (style, kind) = (Style::new(33.0, SNOW), &work.picture(content).0.kind);
        stepper(ui, look, &texts.get("level-look"), (&texts.of(&["room", kind]), style), false, Deed::Look);
        let [across, along] = level.size().to_array().map(|side| texts.number(side as u32));
        stepper(ui, width, &texts.get("level-width"), (&across, style), true, Deed::Width);
        stepper(ui, length, &texts.get("level-length"), (&along, style), true, Deed::Length);
        ui.button(Deed::Furnish.into(), furnish, TEAL, "level-furnish");
        ui.option(Deed::ForRides.into(), rides, "level-rides", for_rides);
        let about = match (level.unfit_for_rides(content), entry.and_then(|entry| entry.rating)) {
            (Some(flaw), _) => flaw_text(flaw, texts),
            _ if !for_rides => texts.get("level-rides-about"),
            (None, Some(rating)) => {
                texts.with("level-rides-on", &[("text", rating_text(rating, texts).as_ref().into())])
            }
            (None, None) => texts.get("level-rides-unrated"),
        };
        ui.remark(&about, note);
    });
}
