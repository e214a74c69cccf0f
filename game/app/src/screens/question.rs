//! A question that is answered with a line of text.

use crate::text_box::TextBox;
use crate::ui::{ROW, Symbol, TALL_ROW, Ui};
use crate::{Command, Question, Service};

impl Question {
    pub fn title(self) -> &'static str {
        match self {
            Self::Name | Self::Rename(_) => "name-title",
            Self::LevelName => "level-name",
            Self::Server(Service::Search) => "server-search",
            Self::Server(Service::Transit) => "server-transit",
        }
    }

    pub fn example(self) -> &'static str {
        match self {
            Self::Name | Self::Rename(_) => "name-example",
            Self::Server(_) => "server-example",
            Self::LevelName => "level-name-example",
        }
    }
}

pub fn paint(ui: &mut Ui, question: Question, answer: &TextBox, objection: Option<&str>) {
    ui.sheet(question.title(), [ROW, 66.0, TALL_ROW], |ui, [field, note, foot]| {
        ui.text_box(field, answer, question.example());
        match (objection, question) {
            (Some(objection), _) => ui.remark(objection, note),
            (None, Question::Server(_)) => ui.note("server-about", note),
            (None, _) => {}
        }
        ui.primary(Command::Answer, foot, Some(Symbol::Tick), "prompt-accept");
    });
}
