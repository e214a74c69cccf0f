//! Quests in play: their rooms, their steps and their rewards.

mod ally;
mod errand;
mod quarry;
mod spots;
mod visits;

use content::{HeroSpec, Verb};
use dungeon::Layer;
use glam::Vec2;
use serde::{Deserialize, Serialize};

use self::errand::{Field, Turn};
use super::Play;
use super::hero::DEAD_ZONE;
use crate::director::reserve;
use crate::{Dice, Errand, Event, Loot, QuestEvent, QuestTag, RoomState, Station, towards};

const PERSONAL_SPACE: f32 = 1.0;
/// The share of an overlap that is undone each second.
const NUDGE_RATE: f32 = 2.5;
const POINTS_A_TURN: u32 = 10;
const POINTS_A_STEP: u32 = 40;
/// Rooms from a quest's being taken, or done, to the next giver.
const BREATHER: u32 = 2;

/// What quests keep off screen.
#[derive(Serialize, Deserialize)]
pub(crate) struct Wings {
    dice: Dice,
    /// The room that the scene's errand and visitor belong to; 0 before the first tick.
    room: u32,
    /// The first rooms that the next step, and the next visitor, may come in.
    step_from: u32,
    visit_from: u32,
    /// The hero's hits taken, a tick ago.
    hits_taken: u32,
}

impl Wings {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::new(seed, "quests"), room: 0, step_from: 0, visit_from: 0, hits_taken: 0 }
    }
}

impl<'a> Play<'a> {
    /// Each tick, halted or not: clears the floor for a new room, and for the boss.
    pub(super) fn mind_quests(&mut self) {
        let room = self.scene.room.number;
        let before = std::mem::replace(&mut self.backstage.quests.room, room);
        if before == 0 {
            self.tell_of_open_quests(QuestEvent::Taken);
            self.set_prices();
        }
        let is_boss_here = self.scene.finale.act.is_on_stage();
        let is_boss_due = self.scene.finale.act.is_ahead() && self.director.cue(self.situation()).is_some();
        let quests = &mut self.scene.quests;
        quests.visitor.take_if(|_| before != room || is_boss_here || is_boss_due);
        quests.errand.take_if(|_| before != room || is_boss_here);
        quests.ally.take_if(|_| before != room);
        if before != room {
            self.reserve_rooms();
        }
    }

    pub(super) fn advance_quests(&mut self, push: Option<Vec2>) {
        if self.backstage.setup.chronicle.is_none() {
            return;
        }
        self.mind_quests();
        if self.scene.finale.act.is_on_stage() {
            return self.advance_ally();
        }
        let is_due = self.scene.quests.reserved.first().is_some_and(|&room| room <= self.scene.room.number);
        if is_due && self.scene.quests.errand.is_none() && self.scene.boss().is_none() {
            self.set_out_errand();
        }
        self.advance_errand(push.is_some_and(|push| push.length() <= DEAD_ZONE));
        self.advance_visit();
        self.make_room();
    }

    /// Eases the hero out of whoever and whatever a quest has put there, too gently to bar the way.
    fn make_room(&mut self) {
        let (quests, hero) = (&self.scene.quests, &mut self.scene.hero.body);
        let subject = quests.errand.as_ref().and_then(|errand| errand.subject).map(|subject| subject.body.at);
        for at in subject.into_iter().chain(quests.visitor.as_ref().map(|visitor| visitor.at)) {
            let overlap = PERSONAL_SPACE - at.distance(hero.at);
            if overlap > 0.0 {
                let step = towards(at, hero.at) * overlap * NUDGE_RATE * self.dt;
                hero.at = self.space.terrain.slide(Layer::Ground, hero.at, step, hero.radius);
            }
        }
    }

    /// After each replan, and whenever the steps that are left change.
    pub(super) fn reserve_rooms(&mut self) {
        let scene = &mut *self.scene;
        let here = Station { id: scene.room.number, role: scene.room.booking.role, guards: None };
        let steps = scene.quests.chronicle.steps_left().count();
        // A step that has been set out stays where it is.
        let begun = usize::from(scene.quests.errand.is_some() && self.backstage.quests.room == here.id);
        let first = if begun == 1 { here.id + 1 } else { self.backstage.quests.step_from };
        scene.quests.reserved = vec![here.id; begun];
        scene.quests.reserved.extend(reserve(steps - begun, first, here, &scene.line));
    }

    /// As the run ends.
    pub(super) fn leave_quests_open(&mut self) {
        self.scene.quests.visitor = None;
        self.tell_of_open_quests(QuestEvent::LeftOpen);
    }

    fn tell_of_open_quests(&mut self, event: fn(QuestTag) -> QuestEvent) {
        let open = self.scene.quests.chronicle.open.iter().filter_map(|quest| quest.tag(self.content));
        self.events.extend(open.map(|tag| Event::Quest(event(tag))));
    }

    fn tell(&mut self, event: QuestEvent) {
        self.events.push(Event::Quest(event));
    }

    fn hero_spec(&self) -> &'a HeroSpec {
        &self.content.heroes[self.scene.hero.kind]
    }

    fn set_prices(&mut self) {
        if self.backstage.setup.chronicle.is_some() {
            self.scene.prices = self.scene.quests.chronicle.prices(self.content, self.hero_spec());
        }
    }

    fn field(&mut self, is_resting: bool) -> (Field<'_>, &mut Option<Errand>) {
        let (scene, wings) = (&mut *self.scene, &mut self.backstage.quests);
        let hits_taken = scene.tally.hits_taken;
        let field = Field {
            room: &scene.room,
            hero: &scene.hero,
            monsters: &scene.monsters,
            space: self.space,
            is_resting,
            was_hit: std::mem::replace(&mut wings.hits_taken, hits_taken) != hits_taken,
            dice: &mut wings.dice,
            dt: self.dt,
        };
        (field, &mut scene.quests.errand)
    }

    fn set_out_errand(&mut self) {
        let Some((_, step)) = self.scene.quests.chronicle.next_step() else { return };
        let Some(task) = self.content.tasks.get(&step.task) else { return };
        let left = step.count - step.done;
        let (mut field, errand) = self.field(false);
        *errand = Some(field.set_out(task.verb, left));
        self.tell(QuestEvent::Errand);
    }

    fn advance_errand(&mut self, is_resting: bool) {
        let turn = match self.field(is_resting) {
            (_, None) => None,
            (_, Some(Errand { verb: Verb::Hunt, .. })) => self.advance_hunt(),
            (_, Some(Errand { verb: Verb::Corner, .. })) => self.advance_cornering(),
            (mut field, Some(errand)) => field.advance(errand),
        };
        match turn {
            Some(Turn::Progress(at)) => self.count_progress(at),
            Some(Turn::Setback(at)) => self.tell(QuestEvent::Setback { at }),
            Some(Turn::Breach(at)) => {
                self.scene.quests.chronicle.fall_back();
                self.tell(QuestEvent::Setback { at });
            }
            Some(Turn::Speaks) => self.begin_tale(),
            None => {}
        }
    }

    fn begin_tale(&mut self) {
        if let Some((quest, step)) = self.scene.quests.chronicle.next_step()
            && let Some(who) = self.content.cast.id(&quest.friend)
        {
            self.tell(QuestEvent::Tale { who, line: step.done });
        }
    }

    fn count_progress(&mut self, at: Vec2) {
        self.tell(QuestEvent::Progress { at });
        self.score(POINTS_A_TURN);
        self.scatter(1, at);
        // It can wait until the fight is over, but pays better if it does not.
        if self.scene.room.state == RoomState::Fighting {
            self.extend_streak(1);
        }
        let chronicle = &mut self.scene.quests.chronicle;
        let steps = chronicle.steps_left().count();
        let finished = chronicle.advance(self.content);
        if chronicle.steps_left().count() == steps {
            return;
        }
        self.scene.quests.errand = None;
        self.backstage.quests.step_from = self.scene.room.number + 1;
        self.score(POINTS_A_STEP);
        self.reserve_rooms();
        if let Some(quest) = finished {
            self.backstage.quests.visit_from = self.scene.room.number + BREATHER;
            self.put(Loot::Chest(quest.reward(self.content)), at);
            self.set_prices();
            self.events.extend(quest.tag(self.content).map(|tag| Event::Quest(QuestEvent::Done(tag))));
        }
    }
}
