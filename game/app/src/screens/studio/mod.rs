//! The screens of the level editor, and of a level in play.

mod board;
mod desk;
mod dock;
mod library;
mod play;
mod report;
mod share;
mod signs;
mod values;

use content::Content;
use editor::Library;
use macroquad::math::Rect;

pub use self::desk::Desk;
pub use self::play::arena;
use super::hud::Hands;
use crate::studio::{Panel, Studio};
use crate::ui::Ui;
use crate::ui::theme::DUSK;
use crate::{Page, Sheet};

/// All that these screens show.
#[derive(Clone, Copy)]
pub struct Showing<'a> {
    pub studio: &'a Studio,
    pub content: &'a Content,
    pub library: &'a Library,
    /// Of the list on top.
    pub leaf: usize,
}

/// The button that leads to the list of levels.
pub fn door(ui: &mut Ui, rect: Rect) {
    dock::chip(ui, Panel::Levels.into(), rect, DUSK, signs::BRUSH, "levels-title");
}

/// The editor or the level in play, with what lies over them in place of a ride's own sheets.
pub fn paint(ui: &mut Ui, showing: Showing, page: Page, hands: Hands) {
    let Showing { studio, content, .. } = showing;
    let Some(work) = &studio.work else { return };
    let Some(playing) = &studio.playing else { return desk::paint(ui, studio, work, content) };
    play::hud(ui, playing, work.level(), content, studio.is_editing);
    match page {
        Page::Play => play::controls(ui, playing.scene(), hands),
        Page::Verdict => play::verdict(ui, playing, studio.is_editing),
        Page::Sheet(Sheet::Pause | Sheet::Trip) => play::pause(ui, studio.is_editing),
        _ => {}
    }
}

/// `address` is that of the game, for links; `can_send` if the device has a share sheet.
pub fn sheet(ui: &mut Ui, panel: Panel, showing: Showing, address: impl FnOnce() -> String, can_send: bool) {
    let Showing { studio, content, leaf, .. } = showing;
    match (panel, &studio.work) {
        (Panel::Levels, _) | (_, None) => library::list(ui, showing),
        (Panel::Card, Some(work)) => library::card(ui, work, showing),
        (Panel::Discard, Some(work)) => library::discard(ui, work.level()),
        (Panel::Share, Some(work)) => share::paint(ui, work.link(&address()), can_send),
        (Panel::Level, Some(work)) => values::level(ui, work, showing),
        (Panel::Kinds, Some(_)) => dock::kinds(ui, &studio.bench, content, leaf),
        (Panel::Values, Some(work)) => values::thing(ui, &studio.bench, work.level(), content),
        (Panel::Report, Some(work)) => report::paint(ui, work, leaf),
    }
}
