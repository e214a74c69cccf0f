//! Players with reaction time and error, who see only what is on screen.
//!
//! A bot reads a [`Scene`] and answers with [`Controls`], as a thumb would. It never sees the
//! forecast, the dice or the director's plan.

mod errands;
mod eyes;
mod forage;
mod legs;
mod pastimes;
mod plans;
mod skill;
mod surroundings;
mod tactics;

use glam::Vec2;
pub use skill::{Skill, UnknownSkill};
pub use tactics::Habit;
use world::{Act, Action, Controls, Dice, Rules, Scene, Space, Stick, TICK, heading};

use crate::errands::Errands;
use crate::eyes::Eyes;
use crate::plans::Plans;
use crate::skill::Traits;
use crate::tactics::Tactics;

/// How fast a blind drag goes round.
const DRAG_RADIANS_A_SECOND: f32 = 2.0;

pub struct Bot {
    /// `None` for the bot that only keeps a thumb down.
    traits: Option<Traits>,
    dice: Dice,
    eyes: Eyes,
    plans: Plans,
    errands: Errands,
    tactics: Tactics,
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
            tactics: Tactics::default(),
            room: None,
            push: Vec2::ZERO,
            rethink: 0.0,
            prompted: 0.0,
        }
    }

    pub fn with_habit(mut self, habit: Habit) -> Self {
        self.tactics.habit = habit;
        self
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
                (self.prompted > traits.reading).then(|| self.choose(rules, scene))
            };
        }
        self.prompted = 0.0;
        if self.tactics.habit == Habit::Drags {
            self.push = heading(scene.room.age * DRAG_RADIANS_A_SECOND);
            return None;
        }
        self.eyes.watch(scene, traits, &mut self.dice);
        self.rethink -= TICK;
        if self.rethink > 0.0 {
            return None;
        }
        self.rethink = traits.thinking * self.dice.between(0.7, 1.3);
        self.think(rules, scene, traits)
    }

    /// Nobody passes an evolution over. Otherwise it takes any card, so that every build gets played.
    fn choose(&mut self, rules: &Rules, scene: &Scene) -> Action {
        let evolution =
            scene.offer.iter().position(|card| rules.content.upgrades[card.upgrade].from.is_some());
        let card = evolution.or_else(|| self.dice.pick(0..scene.offer.len()));
        card.map_or(Action::Pass, |card| Action::Choose(card as u8))
    }

    fn think(&mut self, rules: &Rules, scene: &Scene, traits: &Traits) -> Option<Action> {
        let look = (scene.room.number, scene.room.smashed.len());
        self.room.take_if(|known| known.0 != look);
        let (_, space) = self.room.get_or_insert_with(|| (look, Space::new(&rules.content, &scene.room)));
        let errand = self.plans.wanted(&rules.content, scene, space, traits, &mut self.dice);
        let errand = self.errands.wanted(scene, space).or(errand);
        let wanted = errand
            .unwrap_or_else(|| self.tactics.wanted(&rules.content, scene, space, traits, &mut self.dice));
        if self.tactics.habit != Habit::Fights && errand.is_none() {
            self.push = wanted;
            return None;
        }
        let dangers = self.eyes.dangers(&rules.content, scene);
        let step = legs::step(scene, space, &dangers, wanted);
        self.push = heading(self.dice.between(-traits.wobble, traits.wobble)).rotate(step.push);
        let dash = if !scene.hero.can_dash() {
            None
        } else if step.is_cornered {
            self.dice.chance(traits.dashing).then_some(self.push)
        } else if errand.is_none() && step.push == wanted {
            tactics::lunge(scene, self.push, traits, &mut self.dice)
        } else {
            None
        };
        dash.map(|direction| Action::Dash(Stick::new(direction))).or_else(|| errands::kick(scene, space))
    }
}
