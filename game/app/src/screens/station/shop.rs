//! The heroes and the kiosk, where loot is spent and the next ride is packed for.

use std::rc::Rc;

use canvas::{SNOW, Style};
use content::{Content, HeroSpec, Id};
use macroquad::math::{Rect, vec2};
use ride::Ware;
use stage::{Exhibit, Stand};

use super::gallery::{Gallery, Mark};
use super::{Visit, name_plate, take_foot};
use crate::ui::theme::{DUSK, LEMON, LILAC, WELL};
use crate::ui::{Symbol, Ui, take_row};
use crate::{Command, Hall, Texts};

const HEROES: Gallery = Gallery { columns: 4, rows: 1 };
const KIOSK: Gallery = Gallery { columns: 5, rows: 2 };

pub fn ware_name(ware: Ware, content: &Content, texts: &Texts) -> Rc<str> {
    match ware {
        Ware::Hero(id) => texts.of(&["hero", content.heroes.name(id)]),
        Ware::Upgrade(id) => texts.of(&["upgrade", content.upgrades.name(id)]),
    }
}

pub fn ware_icon(ware: Ware, content: &Content) -> &str {
    match ware {
        Ware::Hero(id) => &content.heroes[id].portrait,
        Ware::Upgrade(id) => &content.upgrades[id].icon,
    }
}

/// The hall's gallery and wares, and which is on show.
fn stock(Visit { hall, content, profile, looked_at, leaf, .. }: Visit) -> (Gallery, Vec<Ware>, usize) {
    let (gallery, wares) = match hall {
        Hall::Heroes => (HEROES, Ware::heroes(content)),
        _ => (KIOSK, Ware::upgrades(content)),
    };
    let hero = wares.iter().position(|&ware| ware == Ware::Hero(profile.locker.hero(content)));
    let shown = gallery.shown(looked_at.or(hero).unwrap_or(0), leaf, wares.len());
    (gallery, wares, shown)
}

pub fn exhibit(visit: Visit<'_>) -> Exhibit<'_> {
    let (_, wares, shown) = stock(visit);
    match wares.get(shown) {
        Some(&Ware::Hero(id)) => Exhibit::new(&visit.content.heroes[id].model, Stand::Platform),
        ware => {
            let model = ware.map_or("home_kiosk", |&ware| ware_icon(ware, visit.content));
            Exhibit { floats: true, ..Exhibit::new(model, Stand::Platform) }
        }
    }
}

pub fn paint(ui: &mut Ui, mut board: Rect, visit: Visit) {
    let (Visit { content, profile, .. }, (gallery, wares, shown)) = (visit, stock(visit));
    let Some(&ware) = wares.get(shown) else { return };
    name_plate(ui, &ware_name(ware, content, ui.texts));
    let foot = take_foot(&mut board);
    match ware {
        Ware::Hero(id) => describe_hero(ui, take_row(&mut board, 320.0), id, content),
        Ware::Upgrade(id) => {
            let about = ui.texts.of(&["upgrade", content.upgrades.name(id), "about"]);
            let mut area = take_row(&mut board, 128.0);
            ui.paragraph(&about, take_row(&mut area, 76.0), Style::new(29.0, SNOW));
            let dealt = match &content.upgrades[id].class {
                Some(class) => ui
                    .texts
                    .with("kiosk-for-class", &[("class", ui.texts.of(&["class", class]).as_ref().into())]),
                None => ui.texts.get("kiosk-for-all"),
            };
            ui.line(&dealt, area.center(), area.w, Style::new(24.0, LILAC));
        }
    }
    let mark = |ware: Ware| match profile.locker.holds(ware, content) {
        true if profile.locker.takes(ware, content) => Mark::Taken,
        true => Mark::None,
        false => Mark::Price(ware.price(content), profile.can_buy(ware, content)),
    };
    let entries: Vec<_> = wares.iter().map(|&ware| (ware_icon(ware, content), mark(ware))).collect();
    gallery.paint(ui, board, &entries, shown);
    match (mark(ware), ware) {
        (Mark::Price(_, true), _) => ui.primary(Command::Buy(ware), foot, Some(Symbol::Plus), "shop-buy"),
        (Mark::Price(price, false), _) => savings(ui, foot, profile.short_of(ware, content), price),
        (Mark::Taken, Ware::Hero(_)) => ui.primary(Command::Back, foot, Some(Symbol::Tick), "result-done"),
        (Mark::Taken, _) => ui.button(Command::Take(ware), foot, DUSK, "shop-unpack"),
        (_, Ware::Hero(_)) => ui.primary(Command::Take(ware), foot, None, "shop-choose"),
        _ => ui.primary(Command::Take(ware), foot, None, "shop-pack"),
    }
}

fn describe_hero(ui: &mut Ui, mut area: Rect, id: Id<HeroSpec>, content: &Content) {
    let HeroSpec { class, people, background, .. } = &content.heroes[id];
    let about = ui.texts.of(&["hero", content.heroes.name(id), "about"]);
    ui.paragraph(&about, take_row(&mut area, 56.0), Style::new(26.0, SNOW));
    for (kind, id) in [("class", class), ("people", people), ("background", background)] {
        let row = canvas::grown(take_row(&mut area, 68.0), 2.0);
        ui.canvas.plate(row, 20.0, WELL);
        let name = ui.texts.of(&[kind, id]);
        ui.line(&name, vec2(row.x + 18.0, row.center().y), 156.0, Style::new(27.0, LEMON).left());
        let words = Rect::new(row.x + 186.0, row.y + 11.0, row.w - 200.0, row.h - 22.0);
        ui.paragraph(&ui.texts.of(&[kind, id, "about"]), words, Style::new(23.0, LILAC).left());
    }
}

/// How far the player's loot goes towards a price.
fn savings(ui: &mut Ui, rect: Rect, short: u32, price: u32) {
    ui.canvas.plate(rect, 26.0, WELL);
    let text = ui.texts.count("shop-short", short);
    ui.line(&text, vec2(rect.center().x, rect.y + 34.0), rect.w - 40.0, Style::new(29.0, SNOW));
    let bar = Rect::new(rect.x + 40.0, rect.bottom() - 38.0, rect.w - 80.0, 20.0);
    ui.canvas.bar(bar, 1.0 - short as f32 / price as f32, 0.0, canvas::GOLD);
}
