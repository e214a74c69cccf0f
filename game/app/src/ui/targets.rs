//! What can be pressed. Painting lists the targets, and the next frame's input is tested against them.

use canvas::grown;
use macroquad::math::{Rect, Vec2};

use crate::Command;

/// However small a control is drawn, it can be hit over this much.
const LEAST_SIDE: f32 = 88.0;
/// How far a jolted finger may slip off a control and still press it.
const SLIP: f32 = 40.0;

#[derive(Default)]
pub struct Targets {
    list: Vec<(Command, Rect)>,
    /// Under a finger that has not lifted yet.
    pub pressed: Option<Command>,
    focus: Option<Command>,
    /// Where the focus is until keys move it.
    primary: Option<Command>,
}

impl Targets {
    /// Puts all that was added so far out of reach.
    pub fn clear(&mut self) {
        self.list.clear();
        self.primary = None;
    }

    pub fn add(&mut self, command: Command, rect: Rect) {
        self.list.push((command, rect));
    }

    pub fn prefer(&mut self, command: Command) {
        self.primary = Some(command);
    }

    /// A new page forgets the touch and the focus of the old one.
    pub fn turn_page(&mut self) {
        self.pressed = None;
        self.focus = None;
    }

    pub fn list(&self) -> &[(Command, Rect)] {
        &self.list
    }

    pub fn find(&self, command: Command) -> Option<Rect> {
        self.list.iter().rfind(|target| target.0 == command).map(|target| target.1)
    }

    pub fn at(&self, point: Vec2) -> Option<Command> {
        let topmost =
            |area: fn(Rect) -> Rect| self.list.iter().rfind(|target| area(target.1).contains(point));
        topmost(|rect| rect).or_else(|| topmost(touch_area)).map(|target| target.0)
    }

    /// The command of a press that ends at `point`.
    pub fn release(&mut self, point: Vec2) -> Option<Command> {
        let pressed = self.pressed.take()?;
        let is_hit =
            |&(command, rect): &(Command, Rect)| command == pressed && grown(rect, SLIP).contains(point);
        self.list.iter().any(is_hit).then_some(pressed)
    }

    pub fn focus(&self) -> Option<Command> {
        self.focus.filter(|&command| self.find(command).is_some()).or(self.primary)
    }

    /// To the nearest target that lies that way.
    pub fn move_focus(&mut self, way: Vec2) {
        let Some(from) = self.focus().and_then(|command| self.find(command)) else {
            self.focus = self.list.first().map(|target| target.0);
            return;
        };
        let cost = |to: Rect| {
            let offset = to.center() - from.center();
            let gap = offset.abs() - (to.size() + from.size()) / 2.0;
            let (ahead, aside) = (gap.dot(way.abs()), gap.dot(way.perp().abs()).max(0.0));
            let cost = ahead + 3.0 * aside + 0.05 * offset.perp_dot(way).abs();
            (offset.dot(way) > 0.0 && ahead > -SLIP).then_some(cost as i32)
        };
        let nearest = self
            .list
            .iter()
            .filter_map(|&(command, rect)| Some((cost(rect)?, command)))
            .min_by_key(|pair| pair.0);
        self.focus = nearest.map(|pair| pair.1).or(self.focus);
    }

    pub fn focus_next(&mut self) {
        let place = self.list.iter().rposition(|target| Some(target.0) == self.focus());
        self.focus = self.list.iter().cycle().nth(place.map_or(0, |place| place + 1)).map(|target| target.0);
    }
}

fn touch_area(rect: Rect) -> Rect {
    let size = rect.size().max(Vec2::splat(LEAST_SIDE));
    super::centred(rect.center(), size.x, size.y)
}
