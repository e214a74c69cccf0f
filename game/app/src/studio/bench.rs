//! The tools, what they are loaded with, and what is selected.

use content::{Attribute, Content, Reach};
use editor::{Block, Dial, Ground, Ink, Level, Sort, Thing};
use macroquad::math::{IVec2, Vec2};

use super::{Deed, Gesture, Lens, Pot, Tool, Work};
use crate::input::Pointer;

/// As many as fit beside each other over the values.
const MOST_SUBJECTS: usize = 5;
const ZOOM_STEP: f32 = 1.5;

#[derive(Default)]
pub struct Bench {
    pub tool: Tool,
    pub pot: Pot,
    /// Of control areas.
    pub colour: u8,
    pub selection: Option<Block>,
    pub clip: Option<Level>,
    pub lens: Lens,
    pub gesture: Option<Gesture>,
    /// The tile under the mouse.
    pub hover: Option<IVec2>,
    /// The space bar is held, so any tool pans.
    pub grabs: bool,
    /// Where the author last worked, which the 3D picture follows.
    pub focus: Option<Vec2>,
    pub(super) fingers: Vec<(Pointer, Vec2)>,
    /// At most one of each sort.
    brushes: Vec<Thing>,
    subject: usize,
}

/// The next rung of a ladder whose rungs get further apart.
fn stepped(value: i32, way: i8, grains: &[(i32, i32)]) -> i32 {
    let from = if way > 0 { value } else { value - 1 };
    let grain = grains.iter().rfind(|grain| from >= grain.0).map_or(1, |grain| grain.1);
    from.div_euclid(grain) * grain + if way > 0 { grain } else { 0 }
}

fn turned(dial: Dial, value: i32, way: i8) -> i32 {
    match dial {
        Dial::Attribute => (value + i32::from(way)).rem_euclid(dial.range().end() + 1),
        Dial::Turn => stepped(value, way, &[(i32::MIN, 90)]).rem_euclid(360),
        Dial::Size => stepped(value, way, &[(0, 10)]),
        _ => stepped(value, way, &[(20, 5), (100, 25), (500, 250)]),
    }
}

impl Bench {
    /// For another level. The tools and the clip are kept.
    pub fn clear(&mut self) {
        *self =
            Self { clip: self.clip.take(), brushes: std::mem::take(&mut self.brushes), ..Self::default() };
    }

    /// What a sort's pot holds.
    pub fn brush(&self, sort: Sort, content: &Content) -> Thing {
        let loaded = self.brushes.iter().find(|brush| brush.sort == sort).cloned();
        loaded.unwrap_or_else(|| Thing::new(sort, first_kind(sort, content)))
    }

    pub fn ink(&self, content: &Content) -> Ink {
        match self.pot {
            Pot::Wall => Ink::Ground(Ground::Wall),
            Pot::Floor => Ink::Ground(Ground::Floor),
            Pot::Door => Ink::Ground(Ground::Door),
            Pot::Area => Ink::Ground(Ground::Area(self.colour)),
            Pot::Rubber => Ink::Rubber,
            Pot::Thing(sort) => Ink::Thing(self.brush(sort, content)),
        }
    }

    /// Takes up what is on top in a cell, values and all.
    pub fn sample(&mut self, level: &Level, tile: IVec2) {
        let Some(cell) = level.get(tile) else { return };
        self.dip(match (cell.things().last(), cell.ground) {
            (Some(thing), _) => Pot::Thing(thing.sort),
            (None, Ground::Floor) => Pot::Floor,
            (None, Ground::Wall) => Pot::Wall,
            (None, Ground::Door) => Pot::Door,
            (None, Ground::Area(_)) => Pot::Area,
        });
        match (cell.things().last(), cell.ground) {
            (Some(thing), _) if thing.sort == Sort::Prop => self.load(Thing::new(Sort::Prop, &thing.kind)),
            (Some(thing), _) => self.load(thing.clone()),
            (None, Ground::Area(colour)) => self.colour = colour,
            (None, _) => {}
        }
    }

    /// The placed things that values can be set on, one of each kind, and where they are.
    pub fn subjects<'a>(&self, level: &'a Level) -> (Vec<&'a Thing>, Block) {
        let start =
            || level.start().filter(|_| self.pot == Pot::Thing(Sort::Start) && self.tool != Tool::Select);
        let Some(block) = self.selection.or_else(|| start().map(|(tile, _)| Block::between(tile, tile)))
        else {
            return (Vec::new(), level.whole());
        };
        let mut subjects: Vec<&Thing> = Vec::new();
        for thing in block.tiles().filter_map(|tile| level.get(tile)).flat_map(|cell| cell.things()) {
            if !subjects.iter().any(|known| known.sort == thing.sort && known.kind == thing.kind) {
                subjects.push(thing);
            }
        }
        subjects.sort_by_key(|thing| std::cmp::Reverse(thing.sort));
        subjects.truncate(MOST_SUBJECTS);
        (subjects, block)
    }

    /// The thing whose values are shown: a placed one, or else the one on the brush.
    pub fn subject(&self, level: &Level, content: &Content) -> Option<Thing> {
        let (subjects, _) = self.subjects(level);
        match (subjects.get(self.subject).or(subjects.first()), self.pot) {
            (Some(&placed), _) => Some(placed.clone()),
            (None, Pot::Thing(sort)) if self.tool != Tool::Select => Some(self.brush(sort, content)),
            (None, _) => None,
        }
    }

    /// Those deeds that concern only the tools and the level.
    pub fn obey(&mut self, deed: Deed, work: &mut Work, content: &Content) {
        let size = work.level().size();
        let resized = |side: i32, way| stepped(side, way, &[(24, 8)]);
        match deed {
            Deed::Use(Tool::Stamp) if self.clip.is_none() => {}
            Deed::Use(tool) => (self.tool, self.selection) = (tool, None),
            Deed::Dip(pot) => self.dip(pot),
            Deed::Kind(index) => {
                if let Pot::Thing(sort) = self.pot {
                    sort.kinds(content)
                        .get(index)
                        .into_iter()
                        .for_each(|kind| self.load(Thing::new(sort, kind)));
                }
            }
            Deed::Colour(colour) => self.colour = colour,
            Deed::Undo | Deed::Redo => {
                self.let_go(work);
                if deed == Deed::Undo {
                    work.document.undo()
                } else {
                    work.document.redo()
                }
                self.selection = None;
            }
            Deed::Copy => {
                if let Some(block) = self.selection.take() {
                    (self.clip, self.tool) = (Some(work.level().copy(block)), Tool::Stamp);
                }
            }
            Deed::Delete => match self.selection.take() {
                Some(Block { min, max }) if min == max => {
                    work.step(|level| level.paint(&[min], &Ink::Rubber, content))
                }
                Some(block) => work.step(|level| level.clear(block)),
                None => {}
            },
            Deed::Zoom(way) => self.lens.zoom(self.lens.board().center(), ZOOM_STEP.powi(way.into())),
            Deed::Fit => self.lens.fit(),
            Deed::Find(index) => work
                .problems
                .get(index)
                .and_then(|problem| problem.at)
                .into_iter()
                .for_each(|at| self.lens.look_at(at)),
            Deed::Subject(index) => self.subject = index,
            Deed::Turn(dial, way) => {
                let value = self
                    .subject(work.level(), content)
                    .map(|thing| turned(dial, thing.get(dial, content), way));
                self.tune(work, content, |thing| thing.set(dial, value));
            }
            Deed::Usual => self.tune(work, content, |thing| *thing = Thing::new(thing.sort, &thing.kind)),
            Deed::Look(way) => work.step(|level| {
                let looks = Level::looks(content);
                let now = looks.iter().position(|&look| look == level.look).unwrap_or(0);
                let next = (now + looks.len()).saturating_add_signed(way.into()).checked_rem(looks.len());
                level.look = next.map_or("", |next| looks[next]).to_owned();
            }),
            Deed::Width(way) => self.resize(work, size.with_x(resized(size.x, way))),
            Deed::Length(way) => self.resize(work, size.with_y(resized(size.y, way))),
            _ => {}
        }
    }

    /// By whole cells, as far as the level's edge allows.
    pub fn carry(&mut self, by: IVec2, work: &mut Work, content: &Content) {
        let Some(block) = self.selection else { return };
        let by = Self::leeway(block, by, work.level());
        work.step(|level| level.shift(block, by, content));
        self.selection = Some(block.moved(by));
    }

    pub fn leeway(block: Block, by: IVec2, level: &Level) -> IVec2 {
        by.min(level.whole().max - block.max).max(-block.min)
    }

    fn resize(&mut self, work: &mut Work, size: IVec2) {
        work.step(|level| level.resize(size));
        self.selection = None;
        self.lens.fit();
    }

    fn dip(&mut self, pot: Pot) {
        (self.pot, self.selection) = (pot, None);
        // A fill or a rectangle of enemies is seldom what the next tap means.
        let keeps_tool = matches!(self.tool, Tool::Rectangle | Tool::Fill) && !matches!(pot, Pot::Thing(_));
        self.tool = if keeps_tool { self.tool } else { Tool::Brush };
    }

    fn load(&mut self, brush: Thing) {
        self.brushes.retain(|old| old.sort != brush.sort);
        self.brushes.push(brush);
    }

    fn tune(&mut self, work: &mut Work, content: &Content, change: impl Fn(&mut Thing)) {
        let Some(mut subject) = self.subject(work.level(), content) else { return };
        match self.subjects(work.level()) {
            (placed, _) if placed.is_empty() => {
                change(&mut subject);
                self.load(subject);
            }
            (_, block) => work.step(|level| level.tune(block, &subject, &change)),
        }
    }
}

/// One that shows plainly what the sort is for.
fn first_kind(sort: Sort, content: &Content) -> &str {
    let is_plain = |kind: &&&str| match sort {
        Sort::Prop => content.props.get(kind).is_some_and(|spec| spec.solid && spec.round),
        Sort::Enemy => content.monsters.get(kind).is_some_and(|spec| spec.splits_into.is_some()),
        Sort::Trap => content.traps.get(kind).is_some_and(|spec| {
            spec.attribute == Attribute::Health && spec.force.is_none() && spec.reach == Reach::Tile
        }),
        _ => true,
    };
    let kinds = sort.kinds(content);
    kinds.iter().find(is_plain).or(kinds.first()).unwrap_or(&"")
}
