//! A level as a flat plan. The canvas cannot clip, so all that is drawn here is cut to the board.

use canvas::{Colour, INK, SNOW, Style, grown};
use content::Content;
use editor::{Block, Ground, Level, Problem, Sort, Thing};
use macroquad::math::{IVec2, Rect, Vec2, vec2};

use super::report::flaw_text;
use crate::studio::{Bench, Lens, Tool};
use crate::ui::theme::{AMBER, LEMON, ROSE, SKY};
use crate::ui::{Ui, centred};

pub const FLOOR: Colour = Colour::hex(0xF0D3A4);
pub const WALL: Colour = Colour::hex(0x7A72CF);
pub const AREAS: [Colour; Ground::AREAS as usize] =
    [Colour::hex(0xFF9FA8), Colour::hex(0x8FD0FF), Colour::hex(0xA5E58B), Colour::hex(0xD9AEFF)];
const WALL_SIDE: Colour = Colour::hex(0x4A428F);
const DOOR: Colour = Colour::hex(0x8A5A2B);
/// Canvas units to a cell from which it has lines round it, and from which things are pictures.
const RULED: f32 = 15.0;
const PICTURED: f32 = 21.0;
/// More would say nothing new.
const MOST_MARKED: usize = 40;

pub fn icon_of<'a>(thing: &Thing, content: &'a Content) -> &'a str {
    let hero = || world::usual_hero(content).map_or("", |hero| &content.heroes[hero].portrait);
    match thing.sort {
        Sort::Start => hero(),
        Sort::Treasure => "gem",
        Sort::Health => "heart",
        _ => thing.model(content).unwrap_or("skull"),
    }
}

/// From afar, a thing is a dot of this colour.
fn colour_of(sort: Sort) -> Colour {
    Colour::hex(match sort {
        Sort::Prop => 0xB58A5E,
        Sort::Trap => 0x4B4468,
        Sort::Treasure => 0xFF9A00,
        Sort::Health | Sort::Buff => 0x2FA83C,
        Sort::Enemy => 0xE8203C,
        Sort::Start => 0x1478FF,
    })
}

pub struct Board<'a, 'ui> {
    pub ui: &'a mut Ui<'ui>,
    pub lens: Lens,
}

impl Board<'_, '_> {
    fn fill(&mut self, rect: Rect, colour: Colour) {
        if let Some(rect) = rect.intersect(self.lens.board()) {
            self.ui.canvas.band(rect, colour);
        }
    }

    fn frame(&mut self, rect: Rect, width: f32, colour: Colour) {
        let Rect { x, y, w, h } = grown(rect, width / 2.0);
        let sides =
            [(x, y, w, width), (x, y + h - width, w, width), (x, y, width, h), (x + w - width, y, width, h)];
        sides.into_iter().for_each(|(x, y, w, h)| self.fill(Rect::new(x, y, w, h), colour));
    }

    fn picture(&mut self, model: &str, rect: Rect) {
        let Some((part, uv)) = rect.intersect(self.lens.board()).zip(self.ui.stage.icon(model)) else {
            return;
        };
        let scale = uv.size() / rect.size();
        let (corner, size) = (uv.point() + (part.point() - rect.point()) * scale, part.size() * scale);
        self.ui.canvas.image(part, Rect::new(corner.x, corner.y, size.x, size.y), SNOW);
    }

    pub fn level(&mut self, level: &Level, content: &Content) {
        let (board, whole) = (self.lens.board(), level.whole());
        let [min, max] =
            [board.point(), board.point() + board.size()].map(|spot| whole.nearest(self.lens.tile_at(spot)));
        let (cell, all) = (self.lens.cell(), self.lens.rect_of(whole));
        self.fill(grown(all, (cell * 0.16).max(4.0)), WALL);
        self.fill(all, FLOOR);
        let rect_at = |x: i32, y: i32, cells: usize| {
            Rect::new(all.x + x as f32 * cell, all.y + y as f32 * cell, cells as f32 * cell, cell)
        };
        let rows = || (min.y..=max.y).map(|y| (y, &level.row(y)[min.x as usize..=max.x as usize]));
        for (y, row) in rows() {
            let mut x = min.x;
            for run in row.chunk_by(|a, b| a.ground == b.ground) {
                match run[0].ground {
                    Ground::Floor => {}
                    Ground::Wall => self.fill(rect_at(x, y, run.len()), WALL),
                    Ground::Door => self.fill(rect_at(x, y, run.len()), DOOR),
                    Ground::Area(colour) => self.fill(rect_at(x, y, run.len()), AREAS[usize::from(colour)]),
                }
                x += run.len() as i32;
            }
        }
        if cell >= RULED {
            let ink = INK.alpha(0.13);
            (min.x + 1..=max.x)
                .for_each(|x| self.fill(Rect { x: all.x + x as f32 * cell - 1.0, w: 2.0, ..all }, ink));
            (min.y + 1..=max.y)
                .for_each(|y| self.fill(Rect { y: all.y + y as f32 * cell - 1.0, h: 2.0, ..all }, ink));
        }
        for (y, row) in rows() {
            for (x, here) in (min.x..).zip(row) {
                match here.ground {
                    _ if cell < PICTURED => {
                        if let Some(top) = here.things().last() {
                            self.fill(grown(rect_at(x, y, 1), -cell * 0.1), colour_of(top.sort));
                        }
                    }
                    Ground::Wall if level.ground(IVec2::new(x, y + 1)) != Ground::Wall => {
                        let rect = rect_at(x, y, 1);
                        self.fill(Rect { y: rect.y + cell * 0.72, h: cell * 0.28, ..rect }, WALL_SIDE);
                    }
                    Ground::Door => self.picture("door", rect_at(x, y, 1)),
                    _ => self.things(here.things(), rect_at(x, y, 1), content),
                }
            }
        }
    }

    /// Traps and props fill the cell. What stands on them shares it.
    fn things(&mut self, things: &[Thing], cell: Rect, content: &Content) {
        let (under, over) = things.split_at(things.partition_point(|thing| thing.sort <= Sort::Trap));
        for thing in under {
            if thing.sort == Sort::Trap {
                self.fill(grown(cell, -cell.w * 0.06), AMBER);
                self.fill(grown(cell, -cell.w * 0.13), colour_of(Sort::Trap));
            }
            self.picture(icon_of(thing, content), grown(cell, -cell.w * 0.1));
        }
        let spots = [vec2(-1.0, -1.0), vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0)];
        let (side, spread) =
            if over.len() > 1 { (cell.w * 0.64, cell.w * 0.19) } else { (cell.w * 0.96, 0.0) };
        for (thing, spot) in over.iter().zip(spots.into_iter().cycle()) {
            self.picture(icon_of(thing, content), centred(cell.center() + spot * spread, side, side));
        }
    }

    /// The selection, and what the tool is about to do.
    pub fn tool(&mut self, bench: &Bench, level: &Level) {
        let whole = level.whole();
        let aimed =
            bench.gesture.map(|gesture| gesture.to).or(bench.hover.filter(|&tile| whole.contains(tile)));
        let outline = match (bench.gesture, bench.tool) {
            (_, Tool::Pan) => None,
            (_, Tool::Stamp) => aimed.and_then(|tile| bench.landing(tile)),
            (Some(gesture), Tool::Select | Tool::Rectangle) => Some(match bench.carried(gesture) {
                Some(block) => block.moved(Bench::leeway(block, gesture.to - gesture.from, level)),
                None => Block::between(whole.nearest(gesture.from), whole.nearest(gesture.to)),
            }),
            _ => aimed.map(|tile| Block::between(tile, tile)),
        };
        for (block, colour) in [(bench.selection, SKY), (outline, SNOW)] {
            if let Some(rect) = block.map(|block| self.lens.rect_of(block)) {
                self.fill(rect, colour.alpha(0.25));
                self.frame(rect, 8.0, INK);
                self.frame(rect, 4.0, colour);
            }
        }
    }

    /// A ring round each, and the first that is in view in words.
    pub fn problems(&mut self, problems: &[Problem]) {
        let (board, lens) = (self.lens.board(), self.lens);
        let spot = |problem: &Problem| {
            Some((problem.flaw, lens.rect_of(Block::between(problem.at?, problem.at?)).center()))
        };
        let mut seen = problems
            .iter()
            .filter_map(spot)
            .filter(|(_, at)| grown(board, -16.0).contains(*at))
            .take(MOST_MARKED);
        let radius = (lens.cell() * 0.62).max(13.0);
        for (_, at) in seen.clone() {
            self.ui.canvas.ring(at, radius + 2.0, 9.0, INK);
            self.ui.canvas.ring(at, radius, 5.0, ROSE);
        }
        let Some((flaw, at)) = seen.next() else { return };
        let (text, style) = (flaw_text(flaw, self.ui.texts), Style::new(24.0, LEMON));
        let size = vec2((self.ui.sized(style).width(&text) + 32.0).min(board.w - 24.0), 46.0);
        let side = if at.y - radius - 60.0 > board.y { -1.0 } else { 1.0 };
        let margin = size / 2.0 + 10.0;
        let middle = (at + Vec2::Y * side * (radius + 32.0))
            .min(board.point() + board.size() - margin)
            .max(board.point() + margin);
        self.ui.canvas.rect(centred(middle, size.x, size.y), 16.0, INK.alpha(0.92));
        self.ui.line(&text, middle, size.x - 20.0, style);
    }
}
