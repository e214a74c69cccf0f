//! The editor's part of `laststop bench`: painting the largest level, by the real screens.

use std::fmt::Write;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Context;
use app::{App, Command, Deed, Input, Phase, Pointer, Pot, Tool, Vec2};
use editor::{Sort, limits};
use ride::{FakePlatform, File, Options, Session, Signal};
use world::Rules;

use super::bench::timed;

const FRAME: Duration = Duration::from_micros(16_667);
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

struct Author {
    app: App,
    platform: FakePlatform,
    screen: Vec2,
    /// The CPU seconds of each frame.
    seconds: Vec<f64>,
}

impl Author {
    fn frame(&mut self, touch: Option<(Phase, Vec2)>) {
        self.platform.sleep(FRAME);
        let input = touch.map(|(phase, at)| Input::Pointer(Pointer::Mouse, phase, at));
        self.seconds.push(timed(|| self.app.frame(&mut self.platform, self.screen, input.as_slice())).1);
    }

    fn tap(&mut self, deed: Deed) -> anyhow::Result<()> {
        (0..30).for_each(|_| self.frame(None));
        let control = self.app.controls().iter().find(|control| control.0 == Command::Studio(deed));
        let at = control.with_context(|| format!("no button for {deed:?}"))?.1.center()
            * self.app.canvas().0.view().scale;
        [Phase::Down, Phase::Up].into_iter().for_each(|phase| self.frame(Some((phase, at))));
        Ok(())
    }
}

/// With all of the level in view and the 3D picture on: strokes, boxes and fills, undone and saved.
pub fn frames(rules: &Rc<Rules>, screen: Vec2) -> anyhow::Result<Vec<f64>> {
    let mut platform = FakePlatform::default();
    let session = Session::open(Rc::clone(rules), Options::default(), &mut platform);
    let file = File { name: "largest.toml".into(), bytes: largest_level(rules).into() };
    platform.signals.push_back(Signal::Picked(Ok(file)));
    let mut author = Author { app: App::new(session, &platform)?, platform, screen, seconds: Vec::new() };
    author.tap(Deed::Edit)?;
    author.tap(Deed::Preview)?;
    author.seconds.clear();
    let tools = [
        (Pot::Wall, Tool::Brush),
        (Pot::Thing(Sort::Trap), Tool::Brush),
        (Pot::Floor, Tool::Rectangle),
        (Pot::Area, Tool::Fill),
    ];
    for (stroke, (pot, tool)) in (0..STROKES).zip(tools.into_iter().cycle()) {
        author.tap(Deed::Dip(pot))?;
        author.tap(Deed::Use(tool))?;
        let at = |step: u8| {
            screen * Vec2::new(0.3 + f32::from(step) * 0.02, 0.43 + f32::from(stroke + step) * 0.004)
        };
        author.frame(Some((Phase::Down, at(0))));
        (1..FRAMES_A_STROKE).for_each(|step| author.frame(Some((Phase::Moved, at(step)))));
        author.frame(Some((Phase::Up, at(FRAMES_A_STROKE))));
        if tool != Tool::Brush {
            author.tap(Deed::Undo)?;
        }
    }
    Ok(author.seconds)
}
