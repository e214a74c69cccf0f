//! Painting the largest level, by the real screens.

use std::fmt::Write;
use std::rc::Rc;

use ::editor::{Sort, limits};
use app::{Command, Deed, Phase, Pot, Tool, Vec2};
use ride::{File, Signal};
use world::Rules;

use super::handset::{Handset, SCREEN};

const STROKES: u8 = 36;
const FRAMES_A_STROKE: u8 = 20;

/// Rooms of eight cells each way, with a way through each wall, an enemy and a treasure.
fn largest_level(rules: &Rules) -> String {
    let side = *limits::SIDE.end();
    let mut file = String::from("format = 1\nmap = [\n");
    for y in 0..side {
        let is_wall = |x: i32| (x % 8 == 7 && y % 8 != 3) || (y % 8 == 7 && x % 8 != 3);
        _ = writeln!(
            file,
            "\"{}\",",
            String::from_iter((0..side).map(|x| if is_wall(x) { '#' } else { '.' }))
        );
    }
    let in_each = |offset| {
        Vec::from_iter((0..side * side / 64).map(|room| [room % 16, room / 16].map(|at| at * 8 + offset)))
    };
    let enemy = Sort::Enemy.kinds(&rules.content).first().copied().unwrap_or_default();
    _ = writeln!(file, "]\nstart = [{{ at = [[0, 0]] }}]\ntreasure = [{{ at = {:?} }}]", in_each(2));
    format!("{file}enemy = [{{ kind = \"{enemy}\", at = {:?} }}]", in_each(5))
}

/// With all of the level in view and the 3D picture on: strokes, boxes and fills, undone and saved.
pub fn frames(rules: &Rc<Rules>) -> anyhow::Result<Vec<f64>> {
    let mut author = Handset::on_start_screen(rules)?;
    let file = File { name: "largest.toml".into(), bytes: largest_level(rules).into() };
    author.platform.signals.push_back(Signal::Picked(Ok(file)));
    author.tap(Command::Studio(Deed::Edit))?;
    author.tap(Command::Studio(Deed::Preview))?;
    author.frames.seconds.clear();
    let tools = [
        (Pot::Wall, Tool::Brush),
        (Pot::Thing(Sort::Trap), Tool::Brush),
        (Pot::Floor, Tool::Rectangle),
        (Pot::Area, Tool::Fill),
    ];
    for (stroke, (pot, tool)) in (0..STROKES).zip(tools.into_iter().cycle()) {
        author.tap(Command::Studio(Deed::Dip(pot)))?;
        author.tap(Command::Studio(Deed::Use(tool)))?;
        let at = |step: u8| {
            SCREEN * Vec2::new(0.3 + f32::from(step) * 0.02, 0.43 + f32::from(stroke + step) * 0.004)
        };
        author.frame(Some((Phase::Down, at(0))));
        (1..FRAMES_A_STROKE).for_each(|step| author.frame(Some((Phase::Moved, at(step)))));
        author.frame(Some((Phase::Up, at(FRAMES_A_STROKE))));
        if tool != Tool::Brush {
            author.tap(Command::Studio(Deed::Undo))?;
        }
    }
    Ok(author.frames.seconds)
}
