//! A grid of cells. `x` runs right and `y` down, from the far left corner.

use std::cmp::Reverse;
use std::ops::Index;
use std::rc::Rc;

use content::{Content, Role};
use glam::{IVec2, ivec2};

use crate::limits::{self, Excess};
use crate::{Sort, Thing};

const ROOM: IVec2 = ivec2(9, 13);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ground {
    #[default]
    Floor,
    Wall,
    Door,
    /// Floor in one of [`Ground::AREAS`] colours. Each joined patch of a colour is a control area.
    Area(u8),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub ground: Ground,
    /// Sorted. Walls and doors hold none, and only props come more than once.
    pub(crate) things: Vec<Thing>,
}

/// A copy shares its rows until they change, so a history of whole levels is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    name: String,
    /// The room type whose floor, walls and furniture it has.
    pub look: String,
    rows: Vec<Rc<Vec<Cell>>>,
}

/// A rectangle of cells, with both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    pub min: IVec2,
    pub max: IVec2,
}

impl Ground {
    pub const AREAS: u8 = 4;

    pub fn holds_things(self) -> bool {
        matches!(self, Self::Floor | Self::Area(_))
    }
}

impl Cell {
    pub fn things(&self) -> &[Thing] {
        &self.things
    }

    pub fn thing(&self, sort: Sort) -> Option<&Thing> {
        self.things.iter().rfind(|thing| thing.sort == sort)
    }

    /// `false` if the cell cannot hold it.
    pub(crate) fn add(&mut self, thing: Thing) -> bool {
        let is_second = thing.sort != Sort::Prop && self.thing(thing.sort).is_some();
        let fits = self.ground.holds_things() && !is_second && self.things.len() < limits::THINGS_IN_A_CELL;
        if fits {
            self.things.insert(self.things.partition_point(|other| *other < thing), thing);
        }
        fits
    }
}

impl Block {
    pub fn between(a: IVec2, b: IVec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    pub fn size(self) -> IVec2 {
        self.max - self.min + 1
    }

    pub fn contains(self, tile: IVec2) -> bool {
        tile.cmpge(self.min).all() && tile.cmple(self.max).all()
    }

    pub fn moved(self, by: IVec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub fn nearest(self, tile: IVec2) -> IVec2 {
        tile.clamp(self.min, self.max)
    }

    /// Row by row.
    pub fn tiles(self) -> impl Iterator<Item = IVec2> + Clone {
        (self.min.y..=self.max.y).flat_map(move |y| (self.min.x..=self.max.x).map(move |x| ivec2(x, y)))
    }
}

impl Level {
    /// Bare floor.
    pub(crate) fn blank(size: IVec2) -> Self {
        let row = Rc::new(vec![Cell::default(); size.x as usize]);
        Self { name: String::new(), look: String::new(), rows: vec![row; size.y as usize] }
    }

    /// An empty room of a size for rides, with a start and a door.
    pub fn new(name: &str, content: &Content) -> Self {
        let mut level = Self::blank(ROOM);
        level.rename(name);
        level.look = Self::looks(content).first().copied().unwrap_or_default().to_owned();
        level.cell_mut(ivec2(ROOM.x / 2, 0)).ground = Ground::Door;
        level.cell_mut(ivec2(ROOM.x / 2, ROOM.y - 1)).add(Thing::new(Sort::Start, ""));
        level
    }

    /// The room types whose look a level can take, which are those of plain fights: biome by biome,
    /// the earliest and commonest first.
    pub fn looks(content: &Content) -> Vec<&str> {
        let plain = content.rooms.iter().filter(|(_, room)| matches!(room.role, Role::Fight | Role::Peak));
        let mut plain = Vec::from_iter(plain);
        plain.sort_by_key(|&(id, room)| {
            (content.biomes[content.biome_of(id)].order, room.min_depth, Reverse(room.frequency))
        });
        plain.into_iter().map(|(id, _)| content.rooms.name(id)).collect()
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// To one line of at most [`limits::NAME`] letters.
    pub fn rename(&mut self, name: &str) {
        let letters = name.trim().chars().map(|letter| if letter.is_control() { ' ' } else { letter });
        self.name = letters.take(limits::NAME).collect::<String>().trim().to_owned();
    }

    pub fn size(&self) -> IVec2 {
        ivec2(self.rows[0].len() as i32, self.rows.len() as i32)
    }

    pub fn whole(&self) -> Block {
        Block { min: IVec2::ZERO, max: self.size() - 1 }
    }

    pub fn row(&self, y: i32) -> &[Cell] {
        &self.rows[y as usize]
    }

    pub fn get(&self, tile: IVec2) -> Option<&Cell> {
        self.rows.get(usize::try_from(tile.y).ok()?)?.get(usize::try_from(tile.x).ok()?)
    }

    /// All that is outside the level is wall.
    pub fn ground(&self, tile: IVec2) -> Ground {
        self.get(tile).map_or(Ground::Wall, |cell| cell.ground)
    }

    pub(crate) fn cell_mut(&mut self, tile: IVec2) -> &mut Cell {
        &mut Rc::make_mut(&mut self.rows[tile.y as usize])[tile.x as usize]
    }

    /// Row by row.
    pub fn cells(&self) -> impl Iterator<Item = (IVec2, &Cell)> {
        (0..)
            .zip(&self.rows)
            .flat_map(|(y, row)| (0..).zip(row.iter()).map(move |(x, cell)| (ivec2(x, y), cell)))
    }

    pub fn things(&self) -> impl Iterator<Item = (IVec2, &Thing)> {
        self.cells().flat_map(|(tile, cell)| cell.things.iter().map(move |thing| (tile, thing)))
    }

    pub fn start(&self) -> Option<(IVec2, &Thing)> {
        self.things().find(|(_, thing)| thing.sort == Sort::Start)
    }

    pub(crate) fn check_limits(&self) -> Result<(), Excess> {
        let (mut things, mut enemies, mut doors) = (0, 0, 0);
        for cell in self.rows.iter().flat_map(|row| row.iter()) {
            things += cell.things.len();
            enemies += usize::from(cell.thing(Sort::Enemy).is_some());
            doors += usize::from(cell.ground == Ground::Door);
        }
        match () {
            () if enemies > limits::ENEMIES => Err(Excess::Enemies),
            () if things > limits::THINGS => Err(Excess::Things),
            () if doors > limits::DOORS => Err(Excess::Doors),
            () => Ok(()),
        }
    }

    /// The tiles that are joined to this one, side to side, through tiles that `admits` lets in.
    /// It is asked about a tile until it has let it in, and must then remember to refuse it.
    pub(crate) fn spread(&self, from: IVec2, mut admits: impl FnMut(IVec2) -> bool) -> Vec<IVec2> {
        let whole = self.whole();
        let mut tiles = Vec::from_iter(Some(from).filter(|&tile| whole.contains(tile) && admits(tile)));
        let mut done = 0;
        while let Some(&tile) = tiles.get(done) {
            done += 1;
            for next in [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|side| tile + side) {
                if whole.contains(next) && admits(next) {
                    tiles.push(next);
                }
            }
        }
        tiles
    }

    /// A tile's place in a list of all of them, row by row.
    pub(crate) fn place_of(&self, tile: IVec2) -> usize {
        tile.y as usize * self.rows[0].len() + tile.x as usize
    }

    /// One value for each cell, row by row.
    pub(crate) fn map<T>(&self, mut value: impl FnMut(&Cell) -> T) -> Vec<T> {
        let mut values = Vec::with_capacity(self.size().element_product() as usize);
        self.rows.iter().for_each(|row| values.extend(row.iter().map(&mut value)));
        values
    }
}

impl Index<IVec2> for Level {
    type Output = Cell;

    fn index(&self, tile: IVec2) -> &Cell {
        &self.rows[tile.y as usize][tile.x as usize]
    }
}
