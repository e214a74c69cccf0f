//! What the editor's buttons ask for.

use editor::{Dial, Sort};

use crate::{Command, Sheet};

/// A sheet of the editor's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Levels,
    /// The open level, and what can be done with it.
    Card,
    Discard,
    Share,
    /// Its name, look and size.
    Level,
    Kinds,
    Values,
    Report,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Brush,
    Rectangle,
    Fill,
    Select,
    Pan,
    /// Puts down what was copied.
    Stamp,
}

/// What the tools paint with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pot {
    #[default]
    Wall,
    Floor,
    Door,
    Area,
    Rubber,
    Thing(Sort),
}

/// Where a level is listed, by its index there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Own(usize),
    Shipped(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    New,
    Show(Shelf),
    Edit,
    Duplicate,
    Discard,
    Play,
    /// From play to where it began, or from the editor to the list.
    Leave,
    CopyLink,
    SendLink,
    Export,

    Use(Tool),
    Dip(Pot),
    /// Of those that the chosen sort has.
    Kind(usize),
    Colour(u8),
    Undo,
    Redo,
    Copy,
    Delete,
    Zoom(i8),
    Fit,
    Preview,
    /// Brings this problem into view.
    Find(usize),

    /// Which of the selected things the values are of.
    Subject(usize),
    /// A step up or down.
    Turn(Dial, i8),
    Usual,
    Look(i8),
    Width(i8),
    Length(i8),
    Furnish,
    ForRides,
}

impl From<Deed> for Command {
    fn from(deed: Deed) -> Self {
        Self::Studio(deed)
    }
}

impl From<Panel> for Command {
    fn from(panel: Panel) -> Self {
        Self::Open(Sheet::Studio(panel))
    }
}

impl Pot {
    /// As they are shown. The keys 1 to 9 and 0 choose the first ten.
    pub const ALL: [Self; 12] = [
        Self::Wall,
        Self::Floor,
        Self::Door,
        Self::Thing(Sort::Start),
        Self::Thing(Sort::Treasure),
        Self::Thing(Sort::Enemy),
        Self::Area,
        Self::Thing(Sort::Trap),
        Self::Thing(Sort::Health),
        Self::Thing(Sort::Buff),
        Self::Thing(Sort::Prop),
        Self::Rubber,
    ];

    /// As in the keys of texts.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Floor => "floor",
            Self::Door => "door",
            Self::Area => "area",
            Self::Rubber => "rubber",
            Self::Thing(sort) => sort.name(),
        }
    }
}
