//! Words that stand in the room: what doors risk and give, what wares cost, and what a room asks.

use std::rc::Rc;

use canvas::{Colour, SNOW, Style, VOID};
use content::{Content, PuzzleKind};
use macroquad::math::{Vec2, vec2};
use world::{Dare, Prize, RoomState, Scene, Stall};

use crate::ui::theme::{LEMON, LILAC};
use crate::ui::{Ui, centred};

const RISK: Colour = Colour::hex(0xFF9DBB);
const LINE_HEIGHT: f32 = 27.0;
const TEXT_SIZE: f32 = 23.0;
/// Of a label, so that it keeps clear of the next door's or ware's.
const DOOR_WIDTH: f32 = 196.0;
const WARE_WIDTH: f32 = 140.0;
const ROOM_WIDTH: f32 = 560.0;

pub fn paint(ui: &mut Ui, content: &Content, scene: &Scene) {
    let room = &scene.room;
    let open = room.doors.iter().filter(|door| room.is_open(door));
    for door in open.clone().filter(|_| open.clone().count() > 1) {
        let Some(prize) = door.way.as_ref().map(|way| way.booking.prize) else { continue };
        let (risk, reward) = terms(prize);
        let reward = match prize {
            Prize::Buff(buff) => ui.texts.of(&["buff", content.buffs.name(buff)]),
            _ => ui.texts.get(reward),
        };
        let lines: Vec<_> =
            risk.map(|key| (ui.texts.get(key), RISK)).into_iter().chain([(reward, LEMON)]).collect();
        label(ui, scene, door.at + Vec2::Y * 1.3, DOOR_WIDTH, &lines);
    }
    if room.state == RoomState::Open {
        room.stalls.iter().for_each(|stall| price_tag(ui, content, scene, stall));
    }
    if let Some(task) = task(ui, scene) {
        label(ui, scene, room.layout.entrance + Vec2::Y * 0.7, ROOM_WIDTH, &[(task, SNOW)]);
    }
}

/// The keys of what a door risks, and of what it gives.
fn terms(prize: Prize) -> (Option<&'static str>, &'static str) {
    match prize {
        Prize::Coins | Prize::Buff(_) => (None, "door-coins"),
        Prize::Heart => (None, "door-heart"),
        Prize::Elite => (Some("door-elite"), "door-chest"),
        Prize::Guardian | Prize::Boss => (Some("door-guardian"), "door-big-chest"),
        Prize::Flawless => (Some("door-flawless"), "door-big-chest"),
        Prize::Sprint => (Some("door-sprint"), "door-big-chest"),
        Prize::Horde => (Some("door-horde"), "door-upgrade"),
        Prize::Puzzle => (Some("door-puzzle"), "door-chest"),
        Prize::Secret => (None, "door-secret"),
        Prize::Shop => (None, "door-shop"),
        Prize::Shrine => (None, "door-shrine"),
    }
}

fn price_tag(ui: &mut Ui, content: &Content, scene: &Scene, stall: &Stall) {
    let (id, toll) = (content.wares.name(stall.ware), content.wares[stall.ware].toll);
    let cost = if stall.is_within_means(content, scene) { LEMON } else { RISK };
    let mut lines = vec![(ui.texts.of(&["ware", id, "about"]), SNOW)];
    if stall.price(scene) > 0 {
        lines.push((ui.texts.count("tag-coins", stall.price(scene)), cost));
    }
    if toll > 0.0 {
        lines.push((ui.texts.count("tag-toll", (toll * 100.0).round() as u32), RISK));
    }
    label(ui, scene, stall.at + Vec2::Y * 1.1, WARE_WIDTH, &lines);
}

fn task(ui: &Ui, scene: &Scene) -> Option<Rc<str>> {
    let room = &scene.room;
    if scene.finale.act.is_on_stage() {
        return None;
    }
    let puzzle = room.puzzle.as_ref().filter(|puzzle| !puzzle.is_solved());
    Some(ui.texts.get(match (room.dare, puzzle.map(|puzzle| puzzle.kind)) {
        (Some(Dare::Sprint(timer)), _) => {
            return Some(ui.texts.count("task-sprint", timer.left().ceil() as u32));
        }
        (Some(Dare::Flawless { .. }), _) => "task-flawless",
        (_, Some(PuzzleKind::Order)) => "task-order",
        (_, Some(PuzzleKind::Echo)) => "task-echo",
        (_, Some(PuzzleKind::Pairs)) => "task-pairs",
        (_, Some(PuzzleKind::Switches)) => "task-switches",
        (_, Some(PuzzleKind::Mirrors)) => "task-mirrors",
        _ if room.stalls.is_empty() => return None,
        _ if room.booking.prize == Prize::Shrine => "task-shrine",
        _ => return Some(ui.texts.count("task-shop", scene.tally.carried)),
    }))
}

/// Hangs below a point of the floor, and fades for a hero who would be hidden by it.
fn label(ui: &mut Ui, scene: &Scene, at: Vec2, width: f32, lines: &[(Rc<str>, Colour)]) {
    let Some(top) = ui.stage.spot(at).filter(|&top| ui.layout.view.whole().contains(top)) else { return };
    let style = Style::new(TEXT_SIZE, LILAC);
    let rows = lines.iter().flat_map(|(text, colour)| style.wrap(text, width).map(move |row| (row, *colour)));
    let widest = rows.clone().map(|(row, _)| style.width(row)).fold(0.0, f32::max).min(width);
    let height = rows.clone().count() as f32 * LINE_HEIGHT + 10.0;
    // A long room's entrance is at the very foot of the screen.
    let top = vec2(top.x, top.y.min(ui.layout.view.safe.bottom() - height - 4.0));
    let alpha = (scene.hero.body.at.distance(at + Vec2::Y * 1.2) - 0.6).clamp(0.45, 1.0);
    ui.canvas.blurred(
        centred(top + vec2(0.0, height / 2.0), widest + 16.0, height),
        12.0,
        1.0,
        VOID.alpha(0.82 * alpha),
    );
    for (index, (row, colour)) in rows.enumerate() {
        let middle = top + Vec2::Y * (4.0 + LINE_HEIGHT * (index as f32 + 0.5));
        ui.line(row, middle, width, style.filled(colour.alpha(alpha)));
    }
}
