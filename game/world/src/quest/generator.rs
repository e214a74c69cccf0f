//! Makes a quest that fits its giver, the hero and the time that is left.

use content::{CastSpec, Content, Filling, HeroSpec, Id, MOST_STEPS, QuestSpec, Slot, TaskSpec, Verb};

use super::{Chronicle, Dealing, Past, Quest, Regard, SECONDS_A_ROOM, Step};
use crate::Dice;

const CHANCE_OF_A_DETOUR: f32 = 0.3;
const AVERAGE_SKILL: f32 = 1.5;
/// What a level of skill above the average adds to the weight of a prototype that is all for it.
const WORTH_OF_A_LEVEL: f32 = 0.55;
const LEAST_APTITUDE: f32 = 0.1;
/// How many quests it takes for a giver, a prototype and a wish to be as likely again as any other.
const GIVER_RESTS: usize = 8;
const PROTOTYPE_RESTS: usize = 16;
const WISH_RESTS: usize = Chronicle::REMEMBERED;

#[derive(Clone, Copy)]
pub struct Generator<'a> {
    pub content: &'a Content,
    pub hero: &'a HeroSpec,
    pub chronicle: &'a Chronicle,
    /// That all open quests have to be done in, the new one included.
    pub seconds: f32,
}

/// A thing that the giver cares about, and a prototype that serves their motive for it.
type Idea<'a> = (&'a String, Id<QuestSpec>);

/// Two quests are alike if they share any of these.
struct Likeness<'a> {
    thing: &'a String,
    motive: &'a String,
    strategy: &'a String,
}

impl<'a> Generator<'a> {
    /// From whoever has one to give. `None` if there is no time for any.
    pub fn quest(self, dice: &mut Dice) -> Option<Quest> {
        if !self.has_room_for(SECONDS_A_ROOM) {
            return None;
        }
        let mut givers: Vec<_> = self.content.cast.iter().map(|(id, _)| (id, self.eagerness(id))).collect();
        loop {
            if let Some(quest) = self.quest_from(dice.draw(&mut givers)?, dice) {
                return Some(quest);
            }
        }
    }

    pub fn quest_from(self, giver: Id<CastSpec>, dice: &mut Dice) -> Option<Quest> {
        let mut ideas = self.ideas(giver);
        loop {
            let mut quest = self.cast(giver, dice.draw(&mut ideas)?, dice)?;
            if self.fits(&quest) {
                self.add_detours(&mut quest, dice);
                return Some(quest);
            }
        }
    }

    /// Whether there is time for it after the quests that are open.
    pub fn fits(self, quest: &Quest) -> bool {
        self.has_room_for(quest.seconds(self.content))
    }

    fn has_room_for(self, seconds: f32) -> bool {
        let open = &self.chronicle.open;
        let promised: f32 = open.iter().map(|quest| quest.seconds(self.content)).sum();
        open.len() < Chronicle::MOST_OPEN && promised + seconds <= self.seconds
    }

    fn regard(self, giver: &CastSpec) -> Regard {
        Regard::of(self.chronicle.standing(self.content, &giver.faction, self.hero))
    }

    fn eagerness(self, giver: Id<CastSpec>) -> f32 {
        let name = self.content.cast.name(giver);
        let liking = match self.regard(&self.content.cast[giver]) {
            _ if self.chronicle.open.iter().any(|quest| quest.giver == name) => 0.0,
            Regard::Foe => 0.6,
            Regard::Stranger => 1.0,
            Regard::Friend => 1.3,
        };
        liking * self.freshness(GIVER_RESTS, |past| past.giver == name)
    }

    /// Near 0 for what has only just come up, and 1 once `rest` quests have passed.
    fn freshness(self, rest: usize, is_like: impl Fn(&Past) -> bool) -> f32 {
        let ago = self.chronicle.past.iter().rev().take(rest).position(is_like);
        let rested = ago.map_or(1.0, |ago| (ago + 1) as f32 / (rest + 1) as f32);
        rested * rested * rested
    }

    fn ideas(self, giver: Id<CastSpec>) -> Vec<(Idea<'a>, f32)> {
        let Self { content, chronicle, .. } = self;
        let (name, giver) = (content.cast.name(giver), &content.cast[giver]);
        let is_cross = chronicle.cast.get(name).is_some_and(|known| known.last == Some(Dealing::Crossed));
        let is_friend = self.regard(giver) == Regard::Friend && !is_cross;
        let tastes = content.factions.get(&giver.faction).map(|faction| &faction.strategies);
        let (taken, mut ideas) = (self.taken(), Vec::new());
        for (thing, motive) in &giver.wishes {
            let Some((motive_spec, thing_spec)) = content.motives.get(motive).zip(content.things.get(thing))
            else {
                continue;
            };
            if taken.iter().any(|other| other.thing == thing || other.motive == motive) {
                continue;
            }
            let longing = self.freshness(WISH_RESTS, |past| past.giver == name && past.thing == *thing)
                * self.freshness(GIVER_RESTS, |past| past.thing == *thing);
            for (id, kind) in content.quests.iter().filter(|(_, kind)| is_friend || !kind.for_friends) {
                let is_new = taken.iter().all(|other| *other.strategy != kind.strategy);
                let Some(fit) = kind.fit(motive_spec, thing_spec).filter(|_| is_new) else { continue };
                let taste = tastes.and_then(|tastes| tastes.get(&kind.strategy)).unwrap_or(&1.0);
                let freshness = self.freshness(PROTOTYPE_RESTS, |past| past.kind == content.quests.name(id));
                ideas.push(((thing, id), longing * fit * taste * freshness * self.aptitude(kind)));
            }
        }
        ideas
    }

    /// A new quest is like neither an open one nor the one that it replaces.
    fn taken(self) -> Vec<Likeness<'a>> {
        let Self { content, chronicle, .. } = self;
        let open = chronicle.open.iter().map(|quest| (&quest.giver, &quest.thing, &quest.kind));
        let last = chronicle
            .past
            .iter()
            .rfind(|past| past.solved)
            .map(|past| (&past.giver, &past.thing, &past.kind));
        let likeness = |(giver, thing, kind): (&String, &'a String, &String)| {
            let motive = content.cast.get(giver)?.wishes.get(thing)?;
            Some(Likeness { thing, motive, strategy: &content.quests.get(kind)?.strategy })
        };
        open.chain(last).filter_map(likeness).collect()
    }

    fn aptitude(self, kind: &QuestSpec) -> f32 {
        let edge =
            |(skill, weight): (&String, &f32)| weight * (f32::from(self.hero.skill(skill)) - AVERAGE_SKILL);
        (1.0 + WORTH_OF_A_LEVEL * kind.skills.iter().map(edge).sum::<f32>()).max(LEAST_APTITUDE)
    }

    /// Fills the prototype's slots. `None` if the cast is too small to.
    fn cast(self, giver: Id<CastSpec>, (thing, kind): Idea, dice: &mut Dice) -> Option<Quest> {
        let cast = &self.content.cast;
        let rivals = &self.content.factions.get(&cast[giver].faction)?.rival;
        let mut someone = |is_rival: bool| {
            let others =
                cast.iter().filter(|(id, other)| *id != giver && (other.faction == *rivals) == is_rival);
            dice.pick(others.collect::<Vec<_>>().into_iter()).map(|(id, _)| cast.name(id).to_owned())
        };
        Some(Quest {
            id: self.chronicle.taken.wrapping_add(1),
            kind: self.content.quests.name(kind).to_owned(),
            giver: cast.name(giver).to_owned(),
            thing: thing.clone(),
            friend: someone(false)?,
            rival: someone(true)?,
            steps: self.steps(&self.content.quests[kind], None, dice),
        })
    }

    fn steps(self, kind: &'a QuestSpec, detour: Option<&String>, dice: &mut Dice) -> Vec<Step> {
        let step = |slot| {
            let (name, TaskSpec { count: [fewest, most], .. }) = self.fill(slot, dice)?;
            Some(Step {
                task: name.clone(),
                detour: detour.cloned(),
                count: dice.pick(*fewest..=*most)?,
                done: 0,
            })
        };
        kind.steps.iter().filter_map(step).collect()
    }

    fn fill(self, slot: &'a Slot, dice: &mut Dice) -> Option<(&'a String, &'a TaskSpec)> {
        let mut tasks = slot.tasks.iter().filter_map(|name| Some((name, self.content.tasks.get(name)?)));
        let level = |(_, task): &(_, &TaskSpec)| self.hero.skill(&task.skill);
        match slot.by {
            Filling::Chance => tasks.nth(dice.pick(0..slot.tasks.len())?),
            Filling::Best => tasks.max_by_key(level),
            Filling::Worst => tasks.min_by_key(level),
        }
    }

    /// Puts a sub-quest before the first step, and another before that, for as long as there is time.
    fn add_detours(self, quest: &mut Quest, dice: &mut Dice) {
        // A quest of one step would be over too soon.
        while quest.steps.len() == 1 || dice.chance(CHANCE_OF_A_DETOUR) {
            let Some(task) = self.content.tasks.get(&quest.steps[0].task) else { return };
            let weigh = |name: &'a String| {
                let freshness = self.freshness(PROTOTYPE_RESTS, |past| past.detours.contains(name));
                Some((self.with_detour(quest, name, dice)?, freshness))
            };
            let mut ways = task.detours.iter().filter_map(weigh).collect();
            let Some(longer) = dice.draw(&mut ways) else { return };
            *quest = longer;
        }
    }

    /// `None` if it would take too long, or ask the same thing, or the same character, twice.
    fn with_detour(self, quest: &Quest, name: &String, dice: &mut Dice) -> Option<Quest> {
        let mut steps = self.steps(self.content.quests.get(name)?, Some(name), dice);
        let verb = |step: &Step| self.content.tasks.get(&step.task).map(|task| task.verb);
        let is_like = |new: Verb, old: Verb| new == old || (new.needs_a_friend() && old.needs_a_friend());
        let repeats = |new| quest.steps.iter().filter_map(verb).any(|old| is_like(new, old));
        if steps.iter().filter_map(verb).any(repeats) {
            return None;
        }
        steps.extend(quest.steps.iter().cloned());
        Some(Quest { steps, ..quest.clone() })
            .filter(|longer| longer.steps.len() <= MOST_STEPS && self.fits(longer))
    }
}
