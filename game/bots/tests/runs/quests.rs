//! Quests, the cast and the story.

mod generator;
mod playing;
mod story;

use content::Content;
use laststop_bots::{Bot, Skill};
use world::{Chronicle, Dice, Event, Generator, Quest, QuestEvent, Setup, World};

use crate::run::Run;

impl Run {
    /// Starts another ride under the same rules.
    fn board(&mut self, setup: &Setup, skill: Skill, end: u32) {
        (self.world, self.bot) = (World::new(&self.rules, setup), Bot::new(skill, setup.seed));
        (self.end, self.ticks) = (end, 0);
        self.events.clear();
    }

    fn chronicle(&self) -> &Chronicle {
        &self.scene().quests.chronicle
    }

    fn count(&self, is_it: impl Fn(&QuestEvent) -> bool) -> usize {
        self.when(|event| matches!(event, Event::Quest(event) if is_it(event))).len()
    }
}

fn setup(seed: u64, chronicle: Chronicle) -> Setup {
    Setup { chronicle: Some(chronicle), ..Setup::new(seed) }
}

fn ride(seed: u64, chronicle: Chronicle, end: u32) -> Run {
    let mut run = Run::new(seed, Skill::Expert, end);
    run.board(&setup(seed, chronicle), Skill::Expert, end);
    run
}

fn generator<'a>(content: &'a Content, hero: &str, chronicle: &'a Chronicle) -> Generator<'a> {
    Generator { content, hero: content.heroes.get(hero).unwrap(), chronicle, seconds: 600.0 }
}

fn any_quest(content: &Content, seed: u64) -> Quest {
    generator(content, "pip", &Chronicle::default()).quest(&mut Dice::new(seed, "test")).unwrap()
}

fn standing(faction: &str, reputation: i32) -> Chronicle {
    Chronicle { reputation: [(faction.to_owned(), reputation)].into(), ..Chronicle::default() }
}
