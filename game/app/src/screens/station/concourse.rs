//! The way to every hall, with how things stand in each.

use std::rc::Rc;

use canvas::{SNOW, Style};
use macroquad::math::{Rect, vec2};
use ride::Ware;

use super::{Visit, beckon, bestiary, can_buy_any, heat, name_plate, tally};
use crate::ui::theme::{DUSK, LILAC};
use crate::ui::{GAP, Ui, cells};
use crate::{Command, Hall, JournalTab, Panel, Sheet};

const COLUMNS: usize = 3;

struct Door<'a> {
    to: Sheet,
    title: &'a str,
    model: &'a str,
    status: Rc<str>,
    beckons: bool,
}

pub fn paint(ui: &mut Ui, board: Rect, visit: Visit) {
    let hero = visit.content.heroes.name(visit.profile.locker.hero(visit.content));
    name_plate(ui, &ui.texts.of(&["hero", hero]));
    let doors = doors(ui, visit);
    let step = (board.h + GAP) / doors.len().div_ceil(COLUMNS) as f32;
    let rows = (0..).map(|row| Rect { y: board.y + row as f32 * step, h: step - GAP, ..board });
    for (door, cell) in doors.into_iter().zip(rows.flat_map(|row| cells(row, COLUMNS))) {
        let face = ui.blank(Command::Open(door.to), cell, DUSK);
        let (foot, width) = (vec2(face.center().x, face.bottom()), face.w - 20.0);
        ui.icon(door.model, vec2(foot.x, face.y + (face.h - 66.0) / 2.0), face.h - 80.0);
        ui.line(&ui.texts.get(door.title), foot - vec2(0.0, 54.0), width, Style::new(29.0, SNOW));
        ui.line(&door.status, foot - vec2(0.0, 22.0), width, Style::new(22.0, LILAC));
        if door.beckons {
            beckon(ui, cell);
        }
    }
}

fn doors<'a>(ui: &Ui, visit: Visit<'a>) -> Vec<Door<'a>> {
    let (Visit { content, profile, .. }, texts) = (visit, ui.texts);
    let hall = |hall: Hall, model, status, beckons| Door {
        to: Sheet::Station(hall),
        title: hall.title(),
        model,
        status,
        beckons,
    };
    let shop = |to, model, wares: Vec<Ware>| {
        let owned = wares.iter().filter(|&&ware| profile.locker.holds(ware, content)).count();
        hall(to, model, tally(ui, owned, wares.len()), can_buy_any(&wares, visit))
    };
    let daily = match profile.daily.best_of(visit.today) {
        Some(best) => texts.count("station-daily-best", best),
        None => texts.get("station-daily-new"),
    };
    let nemesis = profile.rivals.nemesis.as_ref();
    let wanted = texts.get(if nemesis.is_some() { "station-at-large" } else { "station-all-quiet" });
    let kinds = bestiary::kinds(content);
    let met =
        kinds.iter().filter(|&&kind| profile.bestiary.contains_key(content.monsters.name(kind))).count();
    let rides = u32::try_from(profile.totals.rides).unwrap_or(u32::MAX);
    vec![
        shop(Hall::Heroes, &content.heroes[profile.locker.hero(content)].portrait, Ware::heroes(content)),
        shop(Hall::Kiosk, "home_kiosk", Ware::upgrades(content)),
        hall(Hall::Heat, "home_flame", heat::name(texts, profile.settings.heat), false),
        hall(Hall::Daily, "home_calendar", daily, false),
        hall(Hall::Wanted, "home_poster", wanted, nemesis.is_some()),
        hall(Hall::Bestiary, "home_book", tally(ui, met, kinds.len()), false),
        hall(Hall::Rides, "home_trophy", texts.count("station-rides", rides), false),
        Door {
            to: Sheet::Journal(JournalTab::Cast),
            title: "journal-title",
            model: "quest_timetable",
            status: tally(ui, profile.chronicle.cast.len().min(content.cast.len()), content.cast.len()),
            beckons: false,
        },
        Door {
            to: Sheet::Studio(Panel::Levels),
            title: "levels-title",
            model: "home_blueprint",
            status: texts.get("station-levels"),
            beckons: false,
        },
    ]
}
