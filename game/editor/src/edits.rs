//! What the tools do to a level. Whatever reaches past its edge is left out.

use content::Content;
use glam::IVec2;

use crate::{Block, Cell, Ground, Level, Sort, Thing, limits};

/// What a tool paints with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ink {
    Ground(Ground),
    Thing(Thing),
    /// Takes a cell's things away, or if it has none makes it bare floor.
    Rubber,
}

/// Whether two things cannot share a cell.
fn clash(new: &Thing, old: &Thing, content: &Content) -> bool {
    let is_solid = |thing: &Thing| thing.prop(content).is_some_and(|spec| spec.solid);
    match (new.sort, old.sort) {
        (Sort::Prop, Sort::Prop) => new.kind == old.kind || (is_solid(new) && is_solid(old)),
        (Sort::Start, Sort::Enemy) | (Sort::Enemy, Sort::Start) => true,
        (a, b) => a == b || is_solid(new) || is_solid(old),
    }
}

impl Level {
    /// A thing clears a wall away for itself only when it is put on that one tile.
    pub fn paint(&mut self, tiles: &[IVec2], ink: &Ink, content: &Content) {
        let whole = self.whole();
        let mut inside = tiles.iter().copied().filter(|&tile| whole.contains(tile));
        match ink {
            Ink::Ground(ground) => inside.for_each(|tile| self.lay(tile, *ground)),
            Ink::Rubber => inside.for_each(|tile| self.rub_out(tile)),
            Ink::Thing(thing) if thing.sort == Sort::Start => {
                inside.next_back().into_iter().for_each(|tile| self.move_start(tile, thing, content))
            }
            Ink::Thing(thing) => {
                for tile in inside {
                    if tiles.len() == 1 || self[tile].ground.holds_things() {
                        self.put(tile, thing.clone(), content);
                    }
                }
            }
        }
    }

    /// The tiles that a fill reaches: all that are joined to this one and have its ground.
    pub fn patch(&self, from: IVec2) -> Vec<IVec2> {
        let ground = self.ground(from);
        let mut is_due = self.map(|cell| cell.ground == ground);
        self.spread(from, |tile| std::mem::take(&mut is_due[self.place_of(tile)]))
    }

    /// The part of the level that is in the block, as a level of its own.
    pub fn copy(&self, block: Block) -> Self {
        let mut clip = Self::blank(block.size());
        clip.paste(self, -block.min);
        clip
    }

    /// Lays the clip down with its far left corner here. A start in it moves the level's.
    pub fn paste(&mut self, clip: &Self, corner: IVec2) {
        let whole = self.whole();
        if clip.start().is_some_and(|(tile, _)| whole.contains(tile + corner)) {
            self.take_start();
        }
        for (tile, cell) in clip.cells().filter(|(tile, _)| whole.contains(*tile + corner)) {
            self.replace(tile + corner, cell.clone());
        }
    }

    pub fn clear(&mut self, block: Block) {
        let whole = self.whole();
        block
            .tiles()
            .filter(|&tile| whole.contains(tile))
            .for_each(|tile| self.replace(tile, Cell::default()));
    }

    /// Leaves bare floor behind. Of a single cell that holds things, only they are moved.
    pub fn shift(&mut self, block: Block, by: IVec2, content: &Content) {
        let clip = self.copy(block);
        let things = clip[IVec2::ZERO].things();
        if block.min != block.max || things.is_empty() {
            self.clear(block);
            self.paste(&clip, block.min + by);
        } else if self.whole().contains(block.min + by) {
            self.rub_out(block.min);
            things.iter().for_each(|thing| self.put(block.min + by, thing.clone(), content));
        }
    }

    /// Grows or is cut at the right and at the near side.
    pub fn resize(&mut self, size: IVec2) {
        let size = size.clamp(IVec2::splat(*limits::SIDE.start()), IVec2::splat(*limits::SIDE.end()));
        let mut resized = self.copy(Block { min: IVec2::ZERO, max: size - 1 });
        resized.rename(self.name());
        resized.look = std::mem::take(&mut self.look);
        *self = resized;
    }

    /// Changes each thing in the block that is of the same sort and kind as `like`.
    pub fn tune(&mut self, block: Block, like: &Thing, change: impl Fn(&mut Thing)) {
        let is_like = |thing: &Thing| thing.sort == like.sort && thing.kind == like.kind;
        for tile in block.tiles() {
            if self.get(tile).is_some_and(|cell| cell.things.iter().any(is_like)) {
                let things = &mut self.cell_mut(tile).things;
                things.iter_mut().filter(|thing| is_like(thing)).for_each(&change);
                things.sort();
            }
        }
    }

    /// A row is copied only if it does change.
    fn replace(&mut self, tile: IVec2, cell: Cell) {
        if self[tile] != cell {
            *self.cell_mut(tile) = cell;
        }
    }

    fn lay(&mut self, tile: IVec2, ground: Ground) {
        let things = if ground.holds_things() { self[tile].things.clone() } else { Vec::new() };
        self.replace(tile, Cell { ground, things });
    }

    fn rub_out(&mut self, tile: IVec2) {
        let ground = if self[tile].things.is_empty() { Ground::Floor } else { self[tile].ground };
        self.replace(tile, Cell { ground, things: Vec::new() });
    }

    fn put(&mut self, tile: IVec2, thing: Thing, content: &Content) {
        let mut cell =
            Some(&self[tile]).filter(|cell| cell.ground.holds_things()).cloned().unwrap_or_default();
        cell.things.retain(|old| !clash(&thing, old, content));
        if cell.things.len() == limits::THINGS_IN_A_CELL {
            cell.things.remove(0);
        }
        cell.add(thing);
        self.replace(tile, cell);
    }

    /// The hero keeps their attributes.
    fn move_start(&mut self, tile: IVec2, unless_there_is_one: &Thing, content: &Content) {
        let start = self.take_start().unwrap_or_else(|| unless_there_is_one.clone());
        self.put(tile, start, content);
    }

    fn take_start(&mut self) -> Option<Thing> {
        let (tile, _) = self.start()?;
        // It sorts last.
        self.cell_mut(tile).things.pop()
    }
}
