//! Touches, the mouse and shortcuts in the editor.

use macroquad::input::KeyCode;
use macroquad::math::IVec2;
use ride::Platform;

use super::{App, Page};
use crate::Command;
use crate::input::{Input, Phase, Pointer};
use crate::studio::{Deed, Panel, Pot, Tool};

const WHEEL_ZOOM: f32 = 1.15;
/// Canvas units for a press of an arrow key.
const KEY_PAN: f32 = 90.0;

fn shortcut(letter: char) -> Option<Command> {
    let deed = match letter.to_ascii_lowercase() {
        'b' => Deed::Use(Tool::Brush),
        'r' => Deed::Use(Tool::Rectangle),
        'f' => Deed::Use(Tool::Fill),
        's' => Deed::Use(Tool::Select),
        'h' => Deed::Use(Tool::Pan),
        'o' => Deed::Dip(Pot::Thing(editor::Sort::Prop)),
        'e' => Deed::Dip(Pot::Rubber),
        'p' => Deed::Play,
        '+' | '=' => Deed::Zoom(1),
        '-' => Deed::Zoom(-1),
        'z' => Deed::Fit,
        'v' => return Some(Panel::Values.into()),
        digit => Deed::Dip(Pot::ALL[(digit.to_digit(10)? as usize + 9) % 10]),
    };
    Some(deed.into())
}

fn arrow(key: KeyCode) -> Option<IVec2> {
    let arrows = [
        (KeyCode::Left, IVec2::NEG_X),
        (KeyCode::Right, IVec2::X),
        (KeyCode::Up, IVec2::NEG_Y),
        (KeyCode::Down, IVec2::Y),
    ];
    arrows.into_iter().find(|pair| pair.0 == key).map(|pair| pair.1)
}

impl App {
    /// `false` for an input that is meant for the buttons, as on any other page.
    pub(super) fn sketch(&mut self, input: Input, platform: &mut dyn Platform) -> bool {
        if input == Input::FocusLost {
            self.save_level();
        }
        let (content, bench) = (&self.rules.content, &mut self.studio.bench);
        bench.grabs &=
            self.page == Page::Editor && !matches!(input, Input::KeyUp(KeyCode::Space) | Input::FocusLost);
        let Some(work) =
            self.studio.work.as_mut().filter(|_| self.page == Page::Editor && self.sheets.is_empty())
        else {
            return false;
        };
        let mut command: Option<Command> = None;
        match input {
            Input::Pointer(pointer, phase, pixel) => {
                let at = self.view.to_units(pixel);
                let is_on_board =
                    bench.lens.board().contains(at) && self.targets.at(at).is_none() && self.grip.is_none();
                bench.hover = (pointer == Pointer::Mouse && is_on_board).then(|| bench.lens.tile_at(at));
                if !(bench.holds(pointer) || (phase == Phase::Down && is_on_board)) {
                    return false;
                }
                self.steering.by_keys = false;
                bench.touch(pointer, phase, at, work, content);
            }
            Input::Wheel(turns) => {
                let over = |tile| bench.lens.rect_of(editor::Block::between(tile, tile)).center();
                bench
                    .lens
                    .zoom(bench.hover.map_or(bench.lens.board().center(), over), WHEEL_ZOOM.powf(turns));
            }
            Input::RightClick => bench.hover.into_iter().for_each(|tile| bench.sample(work.level(), tile)),
            Input::Typed(letter) => command = shortcut(letter),
            Input::Paste => command = Some(Deed::Use(Tool::Stamp).into()),
            Input::Chord { key: KeyCode::Z, shift: false } => command = Some(Deed::Undo.into()),
            Input::Chord { key: KeyCode::Z | KeyCode::Y, .. } => command = Some(Deed::Redo.into()),
            Input::Chord { key: KeyCode::C, .. } => command = Some(Deed::Copy.into()),
            Input::Chord { key: KeyCode::A, .. } => {
                (bench.tool, bench.selection) = (Tool::Select, Some(work.level().whole()))
            }
            Input::KeyDown(KeyCode::Tab | KeyCode::Enter | KeyCode::KpEnter) | Input::KeyUp(_) => {
                return false;
            }
            Input::KeyDown(KeyCode::Space) => bench.grabs = true,
            Input::KeyDown(KeyCode::Delete | KeyCode::Backspace) => command = Some(Deed::Delete.into()),
            Input::KeyDown(KeyCode::Escape) if bench.selection.is_some() || bench.tool == Tool::Stamp => {
                command = Some(Deed::Use(Tool::Select).into())
            }
            Input::KeyDown(KeyCode::Escape | KeyCode::Back) => command = Some(Deed::Leave.into()),
            Input::KeyDown(key) | Input::KeyRepeat(key) => match (arrow(key), bench.selection) {
                (Some(way), Some(_)) => bench.carry(way, work, content),
                (Some(way), None) => bench.lens.pan(way.as_vec2() * -KEY_PAN),
                (None, _) => {}
            },
            Input::Chord { .. } => {}
            Input::FocusLost => {
                bench.let_go(work);
                return false;
            }
        }
        command.into_iter().for_each(|command| self.obey(command, platform));
        true
    }
}
