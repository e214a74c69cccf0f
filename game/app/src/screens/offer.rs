//! The choice of an upgrade, and the build that the choices add up to.

use canvas::{Colour, Fill, GOLD, INK, Pose, SNOW, Style};
use content::Content;
use macroquad::math::{Rect, Vec2, vec2};
use world::{Build, Card, Scene};

use crate::Command;
use crate::ui::motion::arrival;
use crate::ui::theme::{DUSK, LEMON, LINE, PAPER, PILL, ROSE, SLATE, WELL};
use crate::ui::{COLUMN, GAP, MARGIN, Ui, cells, centred, take_row};

pub const BUILD_HEIGHT: f32 = 70.0;
const CARD_HEIGHT: f32 = 164.0;
const TITLE_HEIGHT: f32 = 70.0;
const PASS_HEIGHT: f32 = 72.0;
/// Between one card's arrival and the next's.
const DEAL_SECONDS: f32 = 0.06;

pub fn paint(ui: &mut Ui, content: &Content, scene: &Scene) {
    ui.dim();
    let cards = scene.offer.len() as f32;
    let height =
        TITLE_HEIGHT + cards * CARD_HEIGHT + BUILD_HEIGHT + PASS_HEIGHT + (cards + 2.0) * (GAP + 4.0);
    let (middle, width) = (ui.layout.column.center().x, COLUMN - 2.0 * MARGIN);
    let mut area = Rect::new(middle - width / 2.0, ui.layout.column.bottom() - height, width, height);

    let title = take_row(&mut area, TITLE_HEIGHT).center();
    ui.posed(Pose::about(title, arrival(ui.page_age), 1.0), |ui| {
        let text = ui.texts.get("offer-title");
        ui.canvas.shout(&text, title, Style::new(54.0, GOLD).fit(&text, width));
    });
    for (index, offered) in (0u8..).zip(&scene.offer) {
        let rect = take_row(&mut area, CARD_HEIGHT);
        let arrived = arrival(ui.page_age - f32::from(index) * DEAL_SECONDS);
        let pose = Pose::about(rect.center(), 0.7 + 0.3 * arrived, arrived.min(1.0));
        ui.posed(pose, |ui| card(ui, Command::Choose(index), rect, content, offered));
    }
    ui.posed(Pose { alpha: arrival(ui.page_age).min(1.0), ..Pose::REST }, |ui| {
        build(ui, take_row(&mut area, BUILD_HEIGHT), content, &scene.hero.build);
        ui.button(Command::Pass, centred(area.center(), 280.0, PASS_HEIGHT), DUSK, "offer-pass");
    });
    ui.targets.prefer(Command::Choose(0));
}

fn card(ui: &mut Ui, command: Command, rect: Rect, content: &Content, card: &Card) {
    let (spec, id) = (&content.upgrades[card.upgrade], content.upgrades.name(card.upgrade));
    let face = ui.blank(command, rect, PAPER);
    let picture = Rect::new(face.x + 16.0, face.y + 16.0, face.h - 30.0, face.h - 30.0);
    ui.canvas.plate(picture, 24.0, Fill::hex(0x7A6FE0, 0x4A3FA0));
    ui.canvas.glow(picture.center(), 66.0, Colour::hex(0x50486A));
    ui.icon(&spec.icon, picture.center(), 112.0);

    let (left, right) = (picture.right() + 22.0, face.right() - 22.0);
    let title = vec2(left, face.y + 38.0);
    ui.line(&ui.texts.of(&["upgrade", id]), title, right - left - 100.0, Style::new(37.0, INK).left());
    let about = ui.texts.of(&["upgrade", id, "about"]);
    ui.canvas.paragraph(&about, vec2(left, face.y + 100.0), right - left, Style::new(26.0, SLATE).left());
    ui.pips(vec2(right - 12.0 - 28.0 * f32::from(spec.levels - 1), title.y), 28.0, card.level, spec.levels);

    let (tag, colour) = match card.replaces {
        Some(old) => {
            let name = ui.texts.of(&["upgrade", content.upgrades.name(old)]);
            (ui.texts.with("offer-replaces", &[("name", name.as_ref().into())]), ROSE)
        }
        None if card.level == 1 => (ui.texts.get("offer-new"), LINE),
        None => return,
    };
    let style = Style::new(22.0, SNOW);
    let width = style.width(&tag) + 28.0;
    let plate = Rect::new(face.right() - 18.0 - width, face.y - 14.0, width, 30.0);
    ui.canvas.plate(plate, 15.0, colour);
    ui.canvas.text(&tag, plate.center(), style);
}

/// Every slot, filled or not.
pub fn build(ui: &mut Ui, row: Rect, content: &Content, build: &Build) {
    let mut slots = build.slots().iter();
    for cell in cells(row, Build::SLOTS) {
        let Some(&(upgrade, level)) = slots.next() else {
            ui.canvas.plate(cell, 20.0, WELL);
            continue;
        };
        ui.canvas.plate(cell, 20.0, PILL);
        ui.icon(&content.upgrades[upgrade].icon, cell.center(), 64.0);
        if level > 1 {
            let corner = cell.center() + Vec2::splat(24.0);
            ui.canvas.shout(&ui.texts.number(level.into()), corner, Style::new(24.0, LEMON));
        }
    }
}
