//! What stands on a cell, and the values that an author can set on it.

use std::ops::RangeInclusive;

use content::{Attribute, Attributes, Content, PropSpec};

/// In the order that [`Dial::Attribute`] counts them.
pub const ATTRIBUTES: [(Attribute, Dial); 5] = [
    (Attribute::Speed, Dial::Speed),
    (Attribute::Health, Dial::Health),
    (Attribute::Attack, Dial::Attack),
    (Attribute::Defence, Dial::Defence),
    (Attribute::Agility, Dial::Agility),
];
const USUAL_TREASURE: i32 = 10;
const USUAL_HEALING: i32 = 25;
/// For a trap whose kind takes health, when it is set to take something else.
const USUAL_TRAP_SECONDS: i32 = 8;

/// From the bottom of a cell to its top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    Prop,
    Trap,
    Treasure,
    Health,
    Buff,
    Enemy,
    Start,
}

/// One value of a thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Speed,
    Health,
    Attack,
    Defence,
    Agility,
    Threshold,
    /// Which of the [`ATTRIBUTES`] is lowered or raised.
    Attribute,
    Amount,
    Seconds,
    Value,
    /// Degrees.
    Turn,
    /// Percent.
    Size,
    /// Hundredths of a cell from the middle of its own. Furnishing sets these three.
    Right,
    Down,
    Lift,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Thing {
    pub sort: Sort,
    /// An id in the content; empty for a sort that has no kinds.
    pub kind: String,
    /// In the order of the sort's dials. What is not set follows the kind.
    values: [Option<i16>; 5],
}

impl Sort {
    pub const ALL: [Self; 7] =
        [Self::Start, Self::Enemy, Self::Trap, Self::Treasure, Self::Health, Self::Buff, Self::Prop];

    /// As in a file, and in the keys of texts.
    pub fn name(self) -> &'static str {
        match self {
            Self::Prop => "prop",
            Self::Trap => "trap",
            Self::Treasure => "treasure",
            Self::Health => "health",
            Self::Buff => "buff",
            Self::Enemy => "enemy",
            Self::Start => "start",
        }
    }

    pub fn dials(self) -> &'static [Dial] {
        match self {
            Self::Start | Self::Enemy => {
                &[Dial::Speed, Dial::Health, Dial::Attack, Dial::Defence, Dial::Agility]
            }
            Self::Trap => &[Dial::Threshold, Dial::Attribute, Dial::Amount, Dial::Seconds],
            Self::Buff => &[Dial::Attribute, Dial::Amount, Dial::Seconds],
            Self::Treasure | Self::Health => &[Dial::Value],
            Self::Prop => &[Dial::Turn, Dial::Size, Dial::Right, Dial::Down, Dial::Lift],
        }
    }

    pub fn has_kinds(self) -> bool {
        matches!(self, Self::Enemy | Self::Trap | Self::Buff | Self::Prop)
    }

    /// The kinds that the content offers. Bosses, and what they and others bring with them, are not among them.
    pub fn kinds(self, content: &Content) -> Vec<&str> {
        let Content { monsters, traps, buffs, props, .. } = content;
        match self {
            Self::Enemy => monsters
                .iter()
                .filter(|(_, spec)| spec.is_ordinary())
                .map(|(id, _)| monsters.name(id))
                .collect(),
            Self::Trap => traps.iter().map(|(id, _)| traps.name(id)).collect(),
            Self::Buff => buffs.iter().map(|(id, _)| buffs.name(id)).collect(),
            Self::Prop => props.iter().map(|(id, _)| props.name(id)).collect(),
            Self::Start | Self::Treasure | Self::Health => Vec::new(),
        }
    }
}

impl Dial {
    /// As in a file, and in the keys of texts.
    pub fn name(self) -> &'static str {
        match self {
            Self::Speed => "speed",
            Self::Health => "health",
            Self::Attack => "attack",
            Self::Defence => "defence",
            Self::Agility => "agility",
            Self::Threshold => "threshold",
            Self::Attribute => "attribute",
            Self::Amount => "amount",
            Self::Seconds => "seconds",
            Self::Value => "value",
            Self::Turn => "turn",
            Self::Size => "size",
            Self::Right => "right",
            Self::Down => "down",
            Self::Lift => "lift",
        }
    }

    pub fn range(self) -> RangeInclusive<i32> {
        match self {
            Self::Speed | Self::Attack | Self::Defence | Self::Agility | Self::Threshold => 0..=100,
            Self::Health => 1..=5000,
            Self::Attribute => 0..=ATTRIBUTES.len() as i32 - 1,
            Self::Amount => 0..=1000,
            Self::Value => 1..=1000,
            Self::Seconds => 1..=600,
            Self::Turn => 0..=359,
            Self::Size => 10..=400,
            Self::Right | Self::Down => -100..=100,
            Self::Lift => 0..=600,
        }
    }
}

impl Thing {
    pub fn new(sort: Sort, kind: &str) -> Self {
        Self { sort, kind: kind.to_owned(), values: [None; 5] }
    }

    /// What the author has set, if anything.
    pub fn own(&self, dial: Dial) -> Option<i32> {
        self.values[self.place_of(dial)?].map(i32::from)
    }

    /// To the nearest value in the dial's range; `None` goes back to the kind's.
    pub fn set(&mut self, dial: Dial, value: Option<i32>) {
        let (least, most) = dial.range().into_inner();
        if let Some(place) = self.place_of(dial) {
            self.values[place] = value.map(|value| value.clamp(least, most) as i16);
        }
    }

    pub fn with(mut self, dial: Dial, value: i32) -> Self {
        self.set(dial, Some(value));
        self
    }

    /// What holds in play.
    pub fn get(&self, dial: Dial, content: &Content) -> i32 {
        self.own(dial).or_else(|| self.usual(dial, content)).unwrap_or(*dial.range().start())
    }

    pub fn attributes(&self, content: &Content) -> Attributes {
        let mut attributes = Attributes::default();
        ATTRIBUTES.into_iter().for_each(|(attribute, dial)| attributes[attribute] = self.get(dial, content));
        attributes
    }

    /// The one that a trap lowers or a buff raises.
    pub fn attribute(&self, content: &Content) -> Attribute {
        ATTRIBUTES[self.get(Dial::Attribute, content) as usize].0
    }

    /// The model of its kind. `None` for a sort with no kinds, and for a kind that the content lacks.
    pub fn model<'a>(&self, content: &'a Content) -> Option<&'a str> {
        Some(match self.sort {
            Sort::Enemy => &content.monsters.get(&self.kind).filter(|spec| spec.boss.is_none())?.model,
            Sort::Trap => &content.traps.get(&self.kind)?.model,
            Sort::Buff => &content.buffs.get(&self.kind)?.model,
            Sort::Prop => &content.props.get(&self.kind)?.model,
            Sort::Start | Sort::Treasure | Sort::Health => return None,
        })
    }

    pub fn is_known(&self, content: &Content) -> bool {
        !self.sort.has_kinds() || self.model(content).is_some()
    }

    pub(crate) fn prop<'a>(&self, content: &'a Content) -> Option<&'a PropSpec> {
        (self.sort == Sort::Prop).then(|| content.props.get(&self.kind))?
    }

    /// Whether it is a prop that furnishing has put there.
    pub(crate) fn is_furnishing(&self) -> bool {
        self.own(Dial::Lift).is_some()
    }

    fn place_of(&self, dial: Dial) -> Option<usize> {
        self.sort.dials().iter().position(|&own| own == dial)
    }

    fn usual(&self, dial: Dial, content: &Content) -> Option<i32> {
        let of = |attributes: Attributes| {
            ATTRIBUTES.iter().find(|pair| pair.1 == dial).map(|pair| attributes[pair.0])
        };
        let index =
            |attribute| ATTRIBUTES.iter().position(|pair| pair.0 == attribute).map(|index| index as i32);
        let (trap, buff) = (|| content.traps.get(&self.kind), || content.buffs.get(&self.kind));
        match (self.sort, dial) {
            (Sort::Start, _) => of(content.heroes[world::usual_hero(content)?].attributes),
            (Sort::Enemy, _) => of(content.monsters.get(&self.kind)?.attributes),
            (Sort::Trap, Dial::Threshold) => Some(trap()?.threshold),
            (Sort::Trap, Dial::Attribute) => index(trap()?.attribute),
            (Sort::Trap, Dial::Amount) => Some(trap()?.amount),
            (Sort::Trap, _) => {
                Some(trap()?.lasts as i32).filter(|&seconds| seconds > 0).or(Some(USUAL_TRAP_SECONDS))
            }
            (Sort::Buff, Dial::Attribute) => index(buff()?.attribute),
            (Sort::Buff, Dial::Amount) => Some(buff()?.amount),
            (Sort::Buff, _) => Some(buff()?.seconds.ceil() as i32),
            (Sort::Treasure, _) => Some(USUAL_TREASURE),
            (Sort::Health, _) => Some(USUAL_HEALING),
            (Sort::Prop, Dial::Size) => Some(self.prop(content)?.scale.mean() as i32),
            (Sort::Prop, _) => Some(0),
        }
    }
}
