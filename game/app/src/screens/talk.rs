//! A character's two lines, and the hero's reply.

use std::rc::Rc;

use canvas::{Fill, GOLD, INK, SNOW, Style};
use content::Content;
use macroquad::math::{Rect, Vec2, vec2};
use world::{Topic, Visitor};

use crate::Command;
use crate::ui::theme::{DUSK, LILAC, MINT, PAPER, SLATE, SUNNY, TEAL};
use crate::ui::{ROW, Ui, cells, take_row};
use crate::wording::Wording;

const SPEAKER: f32 = 84.0;
const SPEECH: f32 = 210.0;
const TERMS: f32 = 30.0;

pub fn paint(ui: &mut Ui, content: &Content, visitor: &Visitor) {
    let (words, who) = (Wording { content, texts: ui.texts }, content.cast.name(visitor.who));
    let (lines, terms) = match &visitor.topic {
        Topic::Quest(quest) => (words.request(quest), words.terms(quest)),
        Topic::Story(beat) => (words.beat(*beat), words.chapter(*beat)),
    };
    ui.dim();
    ui.panel(SPEAKER + SPEECH + TERMS + ROW + 64.0, |ui, mut area| {
        speaker(ui, take_row(&mut area, SPEAKER), content, who, &words.faction(who), 170.0);
        speech(ui, take_row(&mut area, SPEECH), &lines);
        let row = take_row(&mut area, TERMS);
        ui.line(&terms, row.center(), row.w, Style::new(25.0, MINT));
        match visitor.topic {
            Topic::Quest(_) => {
                let width = area.w * 0.6;
                let yes = ui.take_near(&mut area, width);
                ui.button(Command::Choose(0), yes, SUNNY, "quest-accept");
                ui.button(Command::Choose(1), area, DUSK, "quest-refuse");
            }
            // Neither reply is the right one, so neither is yellow.
            Topic::Story(beat) => {
                for (reply, cell) in (0..).zip(cells(area, visitor.topic.replies(content).into())) {
                    ui.labelled_button(Command::Choose(reply), cell, TEAL, &words.reply(beat, reply));
                }
            }
        }
    });
    ui.targets.prefer(Command::Choose(0));
}

/// A portrait of this size on the row's lower edge, and a name over an aside.
pub fn speaker(ui: &mut Ui, row: Rect, content: &Content, who: &str, aside: &str, size: f32) {
    portrait(ui, content, who, vec2(row.x + size / 2.0, row.bottom() - size / 2.0), size);
    let (left, width) = (vec2(row.x + size + 18.0, row.center().y), row.w - size - 18.0);
    ui.line(&ui.texts.of(&["cast", who]), left - Vec2::Y * 18.0, width, Style::new(40.0, GOLD).left());
    ui.line(aside, left + Vec2::Y * 24.0, width, Style::new(25.0, LILAC).left());
}

pub fn portrait(ui: &mut Ui, content: &Content, who: &str, at: Vec2, size: f32) {
    ui.canvas.badge(at, size / 2.0, Fill(SNOW.mix(MINT, 0.5), MINT));
    if let Some(member) = content.cast.get(who) {
        ui.icon(&member.portrait, at, size * 0.94);
    }
}

pub fn speech(ui: &mut Ui, rect: Rect, lines: &[Rc<str>; 2]) {
    ui.canvas.button(rect, 28.0, PAPER.face, 0.0);
    let height = (rect.h - 24.0) / 2.0;
    for ((line, colour), top) in lines.iter().zip([INK, SLATE]).zip([rect.y, rect.y + height]) {
        let area = Rect::new(rect.x + 26.0, top + 18.0, rect.w - 52.0, height - 20.0);
        ui.paragraph(line, area, Style::new(29.0, colour).left());
    }
}
