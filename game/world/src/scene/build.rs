//! The build: all that a hero's class, origins and upgrades add up to.

use content::{
    ClassSpec, Content, Growth, HeroSpec, Id, Occasion, OriginSpec, Perk, Perks, Power, UpgradeKind,
    UpgradeSpec,
};
use serde::{Deserialize, Serialize};

/// What each level after the first adds to a power's damage or rate.
const GROWTH: f32 = 0.7;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Build {
    class: Id<ClassSpec>,
    people: Id<OriginSpec>,
    background: Id<OriginSpec>,
    slots: Vec<(Id<UpgradeSpec>, u8)>,
    /// By [`Perk`].
    perks: Vec<f32>,
    pub(crate) powers: Vec<Held>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Source {
    Class(Id<ClassSpec>),
    People(Id<OriginSpec>),
    Background(Id<OriginSpec>),
    Upgrade(Id<UpgradeSpec>),
}

/// One power of one class, origin or upgrade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PowerRef {
    source: Source,
    index: u8,
}

/// A power in a build, with its level worked in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Held {
    pub power: PowerRef,
    pub on: Occasion,
    pub every: f32,
    pub damage: f32,
    /// Further shots, jumps, pets or falling things.
    pub more: u8,
    /// How much of its occasion there has been since it last went off.
    pub(crate) count: f32,
}

impl Source {
    fn boons(self, content: &Content) -> (&Perks, &[Power]) {
        match self {
            Self::Class(id) => (&content.classes[id].perks, &content.classes[id].powers),
            Self::People(id) => (&content.peoples[id].perks, &content.peoples[id].powers),
            Self::Background(id) => (&content.backgrounds[id].perks, &content.backgrounds[id].powers),
            Self::Upgrade(id) => (&content.upgrades[id].perks, &content.upgrades[id].powers),
        }
    }
}

impl PowerRef {
    pub fn spec(self, content: &Content) -> &Power {
        &self.source.boons(content).1[usize::from(self.index)]
    }

    pub fn upgrade(self) -> Option<Id<UpgradeSpec>> {
        if let Source::Upgrade(upgrade) = self.source { Some(upgrade) } else { None }
    }

    pub fn is_of_class(self) -> bool {
        matches!(self.source, Source::Class(_))
    }
}

impl Held {
    fn new(power: PowerRef, spec: &Power, level: u8) -> Self {
        let grown = |what| if spec.grows == what { 1.0 + GROWTH * f32::from(level - 1) } else { 1.0 };
        let (every, damage) = (spec.every / grown(Growth::Rate), spec.damage * grown(Growth::Damage));
        let more = if spec.grows == Growth::Count { level - 1 } else { 0 };
        Self { power, on: spec.on, every, damage, more, count: 0.0 }
    }
}

impl Build {
    pub const SLOTS: usize = 8;

    pub(crate) fn new(content: &Content, hero: &HeroSpec) -> Self {
        const CHECKED: &str = "checked as the content was loaded";
        let mut build = Self {
            class: content.classes.id(&hero.class).expect(CHECKED),
            people: content.peoples.id(&hero.people).expect(CHECKED),
            background: content.backgrounds.id(&hero.background).expect(CHECKED),
            slots: Vec::new(),
            perks: Vec::new(),
            powers: Vec::new(),
        };
        build.add_up(content);
        build
    }

    pub fn class(&self) -> Id<ClassSpec> {
        self.class
    }

    pub(crate) fn origins<'a>(&self, content: &'a Content) -> [&'a OriginSpec; 2] {
        [&content.peoples[self.people], &content.backgrounds[self.background]]
    }

    /// The upgrades taken, each with its level.
    pub fn slots(&self) -> &[(Id<UpgradeSpec>, u8)] {
        &self.slots
    }

    pub fn level(&self, upgrade: Id<UpgradeSpec>) -> u8 {
        self.slots.iter().find(|slot| slot.0 == upgrade).map_or(0, |slot| slot.1)
    }

    /// Whether it holds the upgrade of this name, or what that has evolved into.
    pub fn has(&self, content: &Content, name: &str) -> bool {
        self.slots.iter().any(|&(id, _)| {
            let grew_from_it = content.upgrades[id].from.as_ref().is_some_and(|from| from[0] == name);
            content.upgrades.name(id) == name || grew_from_it
        })
    }

    /// The weapon in the hand or the relic on the back, if an upgrade has put one there.
    pub fn gear(&self, content: &Content, kind: UpgradeKind) -> Option<Id<UpgradeSpec>> {
        self.slots.iter().map(|slot| slot.0).find(|&id| content.upgrades[id].kind == kind)
    }

    pub fn perk(&self, perk: Perk) -> f32 {
        self.perks[perk as usize]
    }

    pub fn powers_on(&self, occasion: Occasion) -> impl Iterator<Item = &Held> + Clone {
        self.powers.iter().filter(move |held| held.on == occasion)
    }

    /// Level 0 empties the upgrade's slot.
    pub(crate) fn set(&mut self, content: &Content, upgrade: Id<UpgradeSpec>, level: u8) {
        match self.slots.iter_mut().find(|slot| slot.0 == upgrade) {
            Some(slot) => slot.1 = level,
            None => self.slots.push((upgrade, level)),
        }
        self.slots.retain(|slot| slot.1 > 0);
        self.add_up(content);
    }

    fn add_up(&mut self, content: &Content) {
        let innate =
            [Source::Class(self.class), Source::People(self.people), Source::Background(self.background)];
        let taken = self.slots.iter().map(|&(upgrade, level)| (Source::Upgrade(upgrade), level));
        let is_rearmed = self.gear(content, UpgradeKind::Weapon).is_some();
        self.perks = vec![0.0; Perk::COUNT];
        self.powers.clear();
        for (source, level) in innate.map(|source| (source, 1)).into_iter().chain(taken) {
            let (perks, powers) = source.boons(content);
            for (&perk, amount) in perks {
                self.perks[perk as usize] += amount * f32::from(level);
            }
            let held =
                (0..).zip(powers).map(|(index, spec)| Held::new(PowerRef { source, index }, spec, level));
            let is_put_away =
                |held: &Held| is_rearmed && held.on == Occasion::Weapon && held.power.is_of_class();
            self.powers.extend(held.filter(|held| !is_put_away(held)));
        }
    }
}
