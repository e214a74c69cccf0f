//! Which cards an offer holds.

use content::{Content, Id, UpgradeKind, UpgradeSpec};

use super::Play;
use crate::{Build, Card};

/// Of the card that widens the build: that it completes the makings of an evolution, if any would.
const CHANCE_OF_A_PARTNER: f32 = 0.6;
const CHANCE_OF_GEAR: f32 = 0.3;

type Wish<'a> = &'a dyn Fn(&Card) -> bool;

impl Card {
    /// An evolution that this card is half of, with the other half: one that the build holds, if it can.
    pub fn leads_to(&self, content: &Content, build: &Build) -> Option<(Id<UpgradeSpec>, Id<UpgradeSpec>)> {
        let (name, class) = (content.upgrades.name(self.upgrade), content.classes.name(build.class()));
        let recipes = content.upgrades.iter().filter_map(|(evolution, spec)| {
            let from = spec.from.as_ref().filter(|_| build.level(evolution) == 0)?;
            let partner = content.upgrades.id(&from[1 - from.iter().position(|half| half == name)?])?;
            content.upgrades[partner].suits(class).then_some((evolution, partner))
        });
        recipes.max_by_key(|&(_, partner)| build.has(content, content.upgrades.name(partner)))
    }
}

impl Play<'_> {
    /// One card deepens the build and one widens it, so that there is always a real choice.
    pub(super) fn deal(&mut self) {
        let (content, build) = (self.content, self.scene.hero.build.clone());
        let mut pile: Vec<_> = content.upgrades.iter().filter_map(|(id, _)| self.card_for(id)).collect();
        let kind = |card: &Card| content.upgrades[card.upgrade].kind;
        let deepens = |card: &Card| build.level(card.upgrade) > 0;
        let widens = |card: &Card| !deepens(card) && kind(card) == UpgradeKind::Knack;
        let evolves = |card: &Card| !deepens(card) && kind(card) == UpgradeKind::Evolution;
        let dice = &mut self.backstage.dice;
        let (wants_partner, wants_gear) = (dice.chance(CHANCE_OF_A_PARTNER), dice.chance(CHANCE_OF_GEAR));
        let pairs = |card: &Card| {
            let is_held = |(_, partner)| build.has(content, content.upgrades.name(partner));
            wants_partner && widens(card) && card.leads_to(content, &build).is_some_and(is_held)
        };
        let equips =
            |card: &Card| wants_gear && !deepens(card) && content.upgrades[card.upgrade].worn.is_some();
        // Each place takes a card for the first of its wishes that any card meets.
        let places: [[Wish; 4]; 3] = [
            [&evolves, &deepens, &widens, &|_| true],
            [&pairs, &|card| build.slots().len() >= Build::SLOTS && deepens(card), &widens, &|_| true],
            [&equips, &widens, &deepens, &|_| true],
        ];
        for wishes in places {
            let fitting =
                wishes.iter().map(|fits| (0..pile.len()).filter(|&index| fits(&pile[index])).collect());
            let fitting =
                fitting.into_iter().find(|indices: &Vec<_>| !indices.is_empty()).unwrap_or_default();
            if let Some(index) = dice.pick(fitting.into_iter()) {
                self.scene.offer.push(pile.swap_remove(index));
            }
        }
    }

    /// The card that this upgrade would be, if it can be dealt.
    fn card_for(&self, upgrade: Id<UpgradeSpec>) -> Option<Card> {
        let (content, build) = (self.content, &self.scene.hero.build);
        let (spec, name) = (&content.upgrades[upgrade], content.upgrades.name(upgrade));
        if let level @ 1.. = build.level(upgrade) {
            return (level < spec.levels).then_some(Card { upgrade, level: level + 1, replaces: None });
        }
        let is_open = spec.price == 0 || self.backstage.setup.unlocked.iter().any(|bought| bought == name);
        let has = |name: &String| build.has(content, name);
        let is_of_use = spec.needs.is_empty() || spec.needs.iter().any(has);
        if !is_open
            || !is_of_use
            || !spec.suits(content.classes.name(build.class()))
            || build.has(content, name)
        {
            return None;
        }
        let weakest = || {
            let slots = build.slots().iter().filter(|_| build.slots().len() >= Build::SLOTS);
            slots.min_by_key(|slot| (content.upgrades[slot.0].from.is_some(), slot.1)).map(|slot| slot.0)
        };
        let replaces = match (&spec.from, spec.kind) {
            (Some([first, second]), _) => {
                Some(content.upgrades.id(first).filter(|&first| build.level(first) > 0 && has(second))?)
            }
            (None, UpgradeKind::Knack) => weakest(),
            (None, kind) => build.gear(content, kind).or_else(weakest),
        };
        Some(Card { upgrade, level: replaces.map_or(1, |old| build.level(old).min(spec.levels)), replaces })
    }
}
