//! Things that went wrong, told one at a time without stopping the game.

use std::collections::VecDeque;
use std::rc::Rc;

use canvas::{INK, Pose, Style};
use macroquad::math::{Rect, vec2};
use ride::{Document, Location, Notice};

use crate::ui::motion::arrival;
use crate::ui::theme::{AMBER, PAPER, SLATE};
use crate::ui::{COLUMN, MARGIN, Symbol, Ui};
use crate::{Command, Texts};

/// During a ride a notice goes by itself. Elsewhere it waits to be tapped.
const SECONDS_IN_PLAY: f32 = 7.0;

#[derive(Default)]
pub struct Notices {
    queue: VecDeque<Rc<str>>,
    age: f32,
    /// What was last wrong with the location, so that it is told once.
    location: Option<&'static str>,
}

impl Notices {
    pub fn push(&mut self, text: Rc<str>) {
        if !self.queue.contains(&text) {
            self.queue.push_back(text);
        }
    }

    /// Shows it at once, ahead of any other.
    pub fn push_front(&mut self, text: Rc<str>) {
        self.queue.retain(|queued| *queued != text);
        self.queue.push_front(text);
        self.age = 0.0;
    }

    /// For a trip that needs fixes. `lost` once it has gone without them for a while.
    pub fn about_location(&mut self, location: Location, needs_minutes: bool, lost: bool, texts: &Texts) {
        let key = match location {
            Location::Denied => "notice-location-denied",
            Location::SwitchedOff => "notice-location-off",
            Location::Coarse => "notice-location-coarse",
            _ if needs_minutes => "notice-location-none",
            // A player who has given a rough length knows that it is a guess.
            _ if self.location == Some("notice-location-none") && lost => return,
            _ if lost => "notice-location-lost",
            _ => return,
        };
        if self.location.replace(key) != Some(key) {
            self.push(texts.get(key));
        }
    }

    pub fn new_trip(&mut self) {
        self.location = None;
    }

    pub fn age(&mut self, seconds: f32, in_play: bool) {
        self.age = if self.queue.is_empty() { 0.0 } else { self.age + seconds };
        if in_play && self.age > SECONDS_IN_PLAY {
            self.dismiss();
        }
    }

    pub fn showing(&self) -> Option<&str> {
        self.queue.front().map(Rc::as_ref)
    }

    pub fn dismiss(&mut self) {
        self.queue.pop_front();
        self.age = 0.0;
    }

    pub fn paint(&self, ui: &mut Ui, top: f32) {
        let Some(text) = self.queue.front() else { return };
        let (style, width) = (ui.sized(Style::new(25.0, INK).left()), COLUMN - 2.0 * MARGIN);
        let lines = style.wrap(text, width - 150.0).count().max(2);
        let rect =
            Rect::new(ui.layout.column.x + MARGIN, top, width, lines as f32 * style.line_height() + 42.0);
        ui.posed(Pose::about(rect.center(), if ui.calm { 1.0 } else { arrival(self.age) }, 1.0), |ui| {
            let face = ui.blank(Command::DismissNotice, rect, PAPER);
            let sign = vec2(face.x + 44.0, face.center().y);
            ui.canvas.badge(sign, 27.0, AMBER);
            ui.canvas.text("!", sign, Style::new(36.0, INK));
            ui.canvas.paragraph(text, sign + vec2(44.0, 0.0), width - 150.0, style);
            Symbol::Cross.paint(ui.canvas, vec2(face.right() - 34.0, sign.y), 22.0, SLATE);
        });
    }
}

pub fn about_saves(notice: &Notice, texts: &Texts) -> Rc<str> {
    let name = |document: &Document| {
        texts.get(match document {
            Document::Profile => "document-profile",
            Document::Memory => "document-memory",
            Document::Packs => "document-packs",
            Document::Levels => "document-levels",
            Document::Run => "document-run",
            Document::Crash => "document-crash",
        })
    };
    let (key, what): (_, Rc<str>) = match notice {
        Notice::Restored(document) => ("notice-restored", name(document)),
        Notice::Lost(document) => ("notice-lost", name(document)),
        Notice::Newer(document) => ("notice-newer", name(document)),
        Notice::Unreadable(cause) => ("notice-unreadable", cause.as_str().into()),
        Notice::SaveFailed(documents, cause) => {
            let names = documents.iter().map(name).collect::<Vec<_>>().join(", ");
            let arguments = [("what", names.as_str().into()), ("cause", cause.as_str().into())];
            return texts.with("notice-save-failed", &arguments);
        }
        Notice::Erased => ("notice-erased", "".into()),
        Notice::Crashed => ("notice-crashed", "".into()),
        Notice::PackSetAside(cause) => ("packs-set-aside", cause.as_str().into()),
        Notice::InUse => ("notice-in-use", "".into()),
        Notice::RoomRestarted => ("notice-room-restarted", "".into()),
    };
    texts.with(key, &[("what", what.as_ref().into())])
}
