//! The choice of an upgrade, and the build that the choices add up to.

use std::rc::Rc;

use canvas::{Colour, Fill, GOLD, INK, Pose, SNOW, Style};
use content::{Content, Id, UpgradeKind, UpgradeSpec};
use macroquad::math::{Rect, Vec2, vec2};
use world::{Build, Card, Scene};

use crate::Command;
use crate::ui::motion::arrival;
use crate::ui::theme::{DUSK, LEMON, LINE, PAPER, PILL, ROSE, SLATE, WELL};
use crate::ui::{COLUMN, GAP, MARGIN, Ui, cells, centred, take_row};

pub const BUILD_HEIGHT: f32 = 70.0;
const CARD_HEIGHT: f32 = 190.0;
const PICTURE: f32 = 132.0;
const RECIPE_HEIGHT: f32 = 36.0;
const TITLE_HEIGHT: f32 = 70.0;
const PASS_HEIGHT: f32 = 72.0;
/// Between one card's arrival and the next's.
const DEAL_SECONDS: f32 = 0.06;
const EVOLUTION: Colour = Colour::hex(0xB8480F);
const GEAR: Colour = Colour::hex(0x1C6FC8);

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
        ui.posed(pose, |ui| card(ui, Command::Choose(index), rect, content, offered, &scene.hero.build));
    }
    ui.posed(Pose { alpha: arrival(ui.page_age).min(1.0), ..Pose::REST }, |ui| {
        build(ui, take_row(&mut area, BUILD_HEIGHT), content, &scene.hero.build);
        ui.button(Command::Pass, centred(area.center(), 280.0, PASS_HEIGHT), DUSK, "offer-pass");
    });
    ui.targets.prefer(Command::Choose(0));
}

fn card(ui: &mut Ui, command: Command, rect: Rect, content: &Content, card: &Card, build: &Build) {
    let (spec, id) = (&content.upgrades[card.upgrade], content.upgrades.name(card.upgrade));
    let face = ui.blank(command, rect, PAPER);
    let picture = centred(vec2(face.x + 16.0 + PICTURE / 2.0, face.center().y), PICTURE, PICTURE);
    ui.canvas.plate(picture, 24.0, backing(spec.kind));
    ui.canvas.glow(picture.center(), 66.0, Colour::hex(0x50486A));
    ui.icon(&spec.icon, picture.center(), 112.0);

    let (left, right) = (picture.right() + 22.0, face.right() - 22.0);
    let title = vec2(left, face.y + 38.0);
    ui.line(&name(ui, content, card.upgrade), title, right - left - 100.0, Style::new(37.0, INK).left());
    ui.pips(vec2(right - 12.0 - 28.0 * f32::from(spec.levels - 1), title.y), 28.0, card.level, spec.levels);
    let mut words = Rect::new(left, face.y + 64.0, right - left, face.h - 74.0);
    if let Some((evolution, partner)) = card.leads_to(content, build) {
        words.h -= RECIPE_HEIGHT + 4.0;
        let row = Rect { y: words.bottom() + 4.0, h: RECIPE_HEIGHT, ..words };
        let is_complete = build.has(content, content.upgrades.name(partner));
        recipe(ui, row, content, if is_complete { evolution } else { partner }, is_complete);
    }
    ui.paragraph(&ui.texts.of(&["upgrade", id, "about"]), words, Style::new(26.0, SLATE).left());

    let (tag, colour) = match (spec.kind, card.replaces) {
        _ if build.level(card.upgrade) > 0 => return,
        (UpgradeKind::Evolution, _) => (ui.texts.get("offer-evolution"), EVOLUTION),
        (_, Some(old)) => {
            (ui.texts.with("offer-replaces", &[("name", name(ui, content, old).as_ref().into())]), ROSE)
        }
        (UpgradeKind::Weapon, None) => (ui.texts.get("offer-weapon"), GEAR),
        (UpgradeKind::Relic, None) => (ui.texts.get("offer-relic"), GEAR),
        (UpgradeKind::Knack, None) => (ui.texts.get("offer-new"), LINE),
    };
    let style = Style::new(22.0, SNOW);
    let width = style.width(&tag) + 28.0;
    let plate = Rect::new(face.right() - 18.0 - width, face.y - 14.0, width, 30.0);
    ui.canvas.plate(plate, 15.0, colour);
    ui.canvas.text(&tag, plate.center(), style);
}

fn name(ui: &Ui, content: &Content, upgrade: Id<UpgradeSpec>) -> Rc<str> {
    ui.texts.of(&["upgrade", content.upgrades.name(upgrade)])
}

fn backing(kind: UpgradeKind) -> Fill {
    match kind {
        UpgradeKind::Knack => Fill::hex(0x7A6FE0, 0x4A3FA0),
        UpgradeKind::Weapon | UpgradeKind::Relic => Fill::hex(0x2FA8E0, 0x1C5FB0),
        UpgradeKind::Evolution => Fill::hex(0xFFB03A, 0xD0581C),
    }
}

/// Names the other half of an evolution, or the evolution itself if that half is held.
fn recipe(ui: &mut Ui, row: Rect, content: &Content, upgrade: Id<UpgradeSpec>, is_complete: bool) {
    let (key, ink) = if is_complete { ("offer-unlocks", SNOW) } else { ("offer-evolves", EVOLUTION) };
    ui.canvas.rect(row, row.h / 2.0, if is_complete { EVOLUTION } else { EVOLUTION.alpha(0.13) });
    ui.icon(&content.upgrades[upgrade].icon, vec2(row.x + 24.0, row.center().y), 42.0);
    let text = ui.texts.with(key, &[("name", name(ui, content, upgrade).as_ref().into())]);
    ui.line(&text, vec2(row.x + 54.0, row.center().y), row.w - 68.0, Style::new(23.0, ink).left());
}

/// Every slot, filled or not.
pub fn build(ui: &mut Ui, row: Rect, content: &Content, build: &Build) {
    let mut slots = build.slots().iter();
    for cell in cells(row, Build::SLOTS) {
        let Some(&(upgrade, level)) = slots.next() else {
            ui.canvas.plate(cell, 20.0, WELL);
            continue;
        };
        let kind = content.upgrades[upgrade].kind;
        ui.canvas.plate(cell, 20.0, if kind == UpgradeKind::Knack { PILL } else { backing(kind) });
        ui.icon(&content.upgrades[upgrade].icon, cell.center(), 64.0);
        if level > 1 {
            let corner = cell.center() + Vec2::splat(24.0);
            ui.canvas.shout(&ui.texts.number(level.into()), corner, Style::new(24.0, LEMON));
        }
    }
}
