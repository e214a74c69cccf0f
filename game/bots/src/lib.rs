//! Players with reaction time and error, who see only what is on screen.
//!
//! A bot reads a [`Scene`] and answers with [`Controls`], as a thumb would. It never sees the
//! forecast, the dice or the director's plan.

mod errands;
mod eyes;
mod forage;
mod legs;
mod plans;
mod skill;

use glam::Vec2;
pub use skill::{Skill, UnknownSkill};
use world::{Act, Action, Controls, Dice, Rules, Scene, Space, Stick, TICK, heading};

use crate::errands::Errands;
use crate::eyes::Eyes;
use crate::plans::Plans;
use crate::skill::Traits;

pub struct Bot {
    /// `None` for the bot that only keeps a thumb down.
    traits: Option<Traits>,
    dice: Dice,
    eyes: Eyes,
    plans: Plans,
    errands: Errands,
    /// The room as it looks, with its number and how much of it is smashed.
    room: Option<((u32, usize), Space)>,
    push: Vec2,
    /// Seconds until it thinks again.
    rethink: f32,
    /// Seconds for which cards, or the open boss, have been waiting for an answer.
    prompted: f32,
}

impl Bot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self {
            traits: skill.traits(),
            dice: Dice::new(seed, "bot"),
            eyes: Eyes::default(),
            plans: Plans::default(),
            errands: Errands::default(),
            room: None,
            push: Vec2::ZERO,
            rethink: 0.0,
            prompted: 0.0,
        }
    }

    /// A dawdler fights what comes, but takes no door.
    pub fn dawdle(&mut self, dawdles: bool) {
        self.plans.dawdles = dawdles;
    }

    /// What the thumb does in the next tick.
    pub fn play(&mut self, rules: &Rules, scene: &Scene) -> Controls {
        let action = self.traits.and_then(|traits| self.act(rules, scene, &traits));
        Controls { stick: Some(Stick::new(self.push)), action }
    }

    fn act(&mut self, rules: &Rules, scene: &Scene, traits: &Traits) -> Option<Action> {
        let is_laid_open = matches!(scene.finale.act, Act::LaidOpen { .. });
        if let Some(visitor) = scene.quests.talk() {
            self.push = Vec2::ZERO;
            self.prompted += TICK;
            return (self.prompted > traits.reading)
                .then(|| errands::reply(&rules.content, &visitor.topic, &mut self.dice))?;
        }
        if is_laid_open || !scene.offer.is_empty() {
            self.push = Vec2::ZERO;
            self.prompted += TICK;
            return if is_laid_open {
                // A new prompt takes longer to take in than one more telegraph.
                (self.prompted > 3.0 * traits.reaction).then_some(Action::Dash(Stick::new(Vec2::NEG_Y)))
            } else {
                let cards = 0..scene.offer.len() as u8;
                (self.prompted > traits.reading).then(|| self.dice.pick(cards).map(Action::Choose))?
            };
        }
        self.prompted = 0.0;
        self.eyes.watch(scene, traits, &mut self.dice);
        self.rethink -= TICK;
        if self.rethink > 0.0 {
            return None;
        }
        self.rethink = traits.thinking * self.dice.between(0.7, 1.3);
        self.think(rules, scene, traits)
    }

    fn think(&mut self, rules: &Rules, scene: &Scene, traits: &Traits) -> Option<Action> {
        let look = (scene.room.number, scene.room.smashed.len());
        self.room.take_if(|known| known.0 != look);
        let (_, space) = self.room.get_or_insert_with(|| (look, Space::new(&rules.content, &scene.room)));
        let wanted = self.plans.wanted(scene, space, traits, &mut self.dice);
        let wanted = self.errands.wanted(scene, space).unwrap_or(wanted);
        let step = legs::step(scene, space, &self.eyes.dangers(&rules.content, scene), wanted);
        self.push = heading(self.dice.between(-traits.wobble, traits.wobble)).rotate(step.push);
        let dashes = step.is_cornered && scene.hero.can_dash() && self.dice.chance(traits.dashing);
        dashes.then(|| Action::Dash(Stick::new(self.push))).or_else(|| errands::kick(scene, space))
    }
}
