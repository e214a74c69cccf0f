//! Characters who come to ask for something or to tell the story, and the hero's reply.

use content::UpgradeKind;
use glam::Vec2;

use super::BREATHER;
use crate::director::seconds_for_quests;
use crate::play::Play;
use crate::{Event, Generator, QuestEvent, RoomState, Topic, Visit, Visitor, towards};

const EARSHOT: f32 = 1.2;
/// A visitor stands this far from the hero, so that nobody walks into a talk unawares.
const DISTANCE: f32 = 4.0;
/// A quest is made to fit with these seconds to spare, in which its giver waits.
const PATIENCE: f32 = 10.0;
/// The least time for quests in which the story is told.
const SECONDS_FOR_A_BEAT: f32 = 8.0;
/// A player who has met nobody yet is left to learn the controls until this room.
const FIRST_VISIT: u32 = 3;

impl Play<'_> {
    fn generator(&self, spare: f32) -> Generator<'_> {
        Generator {
            content: self.content,
            hero: self.hero_spec(),
            chronicle: &self.scene.quests.chronicle,
            seconds: seconds_for_quests(self.trip, self.scene.finale.act) - spare,
        }
    }

    pub(super) fn advance_visit(&mut self) {
        let (scene, quests) = (&*self.scene, &self.scene.quests);
        if scene.room.state != RoomState::Open || !scene.offer.is_empty() || scene.room.puzzle.is_some() {
            return;
        }
        let Some(caller) = quests.caller() else {
            let is_learning = quests.chronicle.cast.is_empty() && scene.room.number < FIRST_VISIT;
            if !is_learning
                && quests.errand.is_none()
                && scene.room.number >= self.backstage.quests.visit_from
            {
                self.backstage.quests.visit_from = scene.room.number + 1;
                self.receive_visitor();
            }
            return;
        };
        let hero = &scene.hero;
        let is_walking_up = hero.velocity.dot(towards(hero.body.at, caller.at)) > 0.0;
        if matches!(&caller.topic, Topic::Quest(quest) if !self.generator(0.0).fits(quest)) {
            self.scene.quests.visitor = None;
        } else if is_walking_up && hero.body.at.distance(caller.at) < EARSHOT {
            self.set_visit(Visit::Talking);
            self.tell(QuestEvent::Talk);
        }
    }

    fn set_visit(&mut self, state: Visit) {
        if let Some(visitor) = &mut self.scene.quests.visitor {
            visitor.state = state;
        }
    }

    /// The ride's beat of the story comes first. A second quest is offered only where there is calm.
    fn next_topic(&mut self) -> Option<Topic> {
        let mut dice = self.backstage.quests.dice.clone();
        let (generator, chronicle) = (self.generator(PATIENCE), &self.scene.quests.chronicle);
        let is_told = chronicle.story.len() > self.backstage.setup.chronicle.as_ref()?.story.len();
        let beat = chronicle.next_beat(self.content, generator.hero);
        let topic = match beat.filter(|_| !is_told && generator.seconds > SECONDS_FOR_A_BEAT) {
            // Whoever walks past the story is still offered quests.
            Some(beat) if self.scene.room.number % 2 == 1 => Topic::Story(beat),
            _ if chronicle.open.is_empty() || self.scene.room.booking.role.is_calm() => {
                Topic::Quest(generator.quest(&mut dice)?)
            }
            _ => return None,
        };
        self.backstage.quests.dice = dice;
        Some(topic)
    }

    fn receive_visitor(&mut self) -> Option<()> {
        let (content, topic) = (self.content, self.next_topic()?);
        let who = content.cast.id(match &topic {
            Topic::Quest(quest) => &quest.giver,
            Topic::Story(beat) => &content.story[*beat].speaker,
        })?;
        let hero = self.scene.hero.body.at;
        let taken: Vec<Vec2> = self.scene.pickups.iter().map(|pickup| pickup.body.at).chain([hero]).collect();
        // On the way to the doors, if there is room.
        let ahead =
            if hero.y > 2.0 * DISTANCE { hero - Vec2::Y * DISTANCE } else { self.scene.room.layout.centre };
        let at = self.field(false).0.spot(ahead, 2.0, &taken);
        let is_on_show =
            |gear| matches!(content.upgrades[gear].kind, UpgradeKind::Weapon | UpgradeKind::Relic);
        let gear = self
            .scene
            .hero
            .build
            .slots()
            .iter()
            .max_by_key(|slot| (is_on_show(slot.0), slot.1))
            .map(|slot| slot.0);
        let (hero, quests) = (self.hero_spec(), &mut self.scene.quests);
        let greeting = quests.chronicle.meet(content, who, hero, gear, &mut self.backstage.quests.dice);
        quests.visitor =
            Some(Visitor { who, at, since: self.scene.room.age, greeting, topic, state: Visit::Waiting });
        self.tell(QuestEvent::Visit);
        Some(())
    }

    pub(in crate::play) fn reply(&mut self, reply: u8) {
        let topic = self.scene.quests.talk().map(|visitor| visitor.topic.clone());
        let Some(topic) = topic.filter(|topic| reply < topic.replies(self.content)) else { return };
        self.set_visit(Visit::Over);
        self.tell(QuestEvent::Reply);
        let chronicle = &mut self.scene.quests.chronicle;
        match topic {
            Topic::Story(beat) => chronicle.answer(self.content, beat, reply.into()),
            Topic::Quest(quest) if reply > 0 => chronicle.refuse(quest),
            Topic::Quest(quest) => {
                self.events.extend(quest.tag(self.content).map(|tag| Event::Quest(QuestEvent::Taken(tag))));
                chronicle.take(quest);
                self.backstage.quests.step_from = self.scene.room.number + 1;
                self.backstage.quests.visit_from = self.scene.room.number + BREATHER;
            }
        }
        self.set_prices();
        self.replan();
    }
}
