//! The level that is open, with all that follows from it: problems, picture, link and bots' report.

use std::cell::OnceCell;
use std::sync::Arc;

use content::Content;
use dungeon::Layout;
use editor::limits::Excess;
use editor::{Document, Level, Problem, Report, Trial};
use qrcodegen::{QrCode, QrCodeEcc};
use world::{Course, Rules};

/// Bots try a larger level only when asked, since finding their way in it takes whole frames.
const CELLS_TRIED_UNASKED: i32 = 32 * 32;
const TICKS_A_FRAME: u32 = 40;
/// How long a level has to be left alone before it is saved and tried.
const REST_SECONDS: f32 = 0.4;

pub fn is_tried_unasked(level: &Level) -> bool {
    level.size().element_product() <= CELLS_TRIED_UNASKED
}

pub struct Work {
    pub document: Document,
    /// Its place in the library. One that came with the game has none until it is changed.
    pub slot: Option<usize>,
    pub problems: Vec<Problem>,
    pub report: Option<Report>,
    /// Why the last change was refused, until the author has been told.
    pub refusal: Option<Excess>,
    pub is_unsaved: bool,
    /// The level that all the rest is about.
    known: Level,
    rested: f32,
    trial: Option<Trial>,
    picture: OnceCell<(Arc<Layout>, Course)>,
    link: OnceCell<(String, Option<QrCode>)>,
}

impl Work {
    pub fn new(level: Level, slot: Option<usize>, content: &Content) -> Self {
        Self {
            problems: level.problems(content),
            known: level.clone(),
            document: Document::new(level),
            slot,
            report: None,
            refusal: None,
            is_unsaved: false,
            rested: 0.0,
            trial: None,
            picture: OnceCell::new(),
            link: OnceCell::new(),
        }
    }

    pub fn level(&self) -> &Level {
        self.document.level()
    }

    /// Adds to the step that is under way.
    pub fn change(&mut self, change: impl FnOnce(&mut Level)) {
        self.refusal = self.document.change(change).err().or(self.refusal);
    }

    /// A change that is a step by itself.
    pub fn step(&mut self, change: impl FnOnce(&mut Level)) {
        self.change(change);
        self.document.settle();
    }

    /// Catches up with the last finished step.
    pub fn follow(&mut self, content: &Content, seconds: f32) {
        self.rested += seconds;
        if *self.document.settled() != self.known {
            self.known = self.document.settled().clone();
            (self.rested, self.is_unsaved) = (0.0, true);
            self.reconsider(content);
        }
    }

    pub fn reconsider(&mut self, content: &Content) {
        self.problems = self.known.problems(content);
        (self.report, self.trial, self.picture, self.link) = Default::default();
    }

    pub fn is_at_rest(&self) -> bool {
        self.rested > REST_SECONDS
    }

    pub fn can_be_won(&self) -> bool {
        !self.problems.iter().any(|problem| problem.flaw.bars_winning())
    }

    /// Gives the bots their share of a frame, while they have a report to make.
    pub fn try_out(&mut self, rules: &Rules) {
        let trial = self.trial.get_or_insert_with(|| Trial::new(self.known.clone()));
        trial.advance(rules, TICKS_A_FRAME);
        self.report = trial.report();
    }

    pub fn picture(&self, content: &Content) -> &(Arc<Layout>, Course) {
        self.picture.get_or_init(|| {
            let layout = self.known.layout(content);
            let course = Course::level(content, &layout);
            (Arc::new(layout), course)
        })
    }

    /// With its QR code, unless it is too long for one.
    pub fn link(&self, address: &str) -> &(String, Option<QrCode>) {
        self.link.get_or_init(|| {
            let link = editor::link::write(&self.known, address);
            let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok();
            (link, code)
        })
    }
}
