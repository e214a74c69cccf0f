//! Quests, played as the marks on the floor show them.

use content::{Content, Verb};
use dungeon::Layer;
use glam::Vec2;
use world::{Action, Dice, Errand, Hero, RoomState, Scene, Space, Stick, Topic, towards};

/// In a fight, an errand is worth a thought only with no monster this near.
const BREATHING_SPACE: f32 = 4.0;
/// Nor under this share of health.
const AILING: f32 = 0.5;
/// Seconds of getting nowhere, after which a player tries the next room.
const PATIENCE: f32 = 20.0;
/// How far behind someone to tail them, and how far ahead to lead them.
const SHADOW: f32 = 1.5;
const LEAD: f32 = 2.3;

#[derive(Default)]
pub(crate) struct Errands {
    /// The room, the steps left and the best count so far, as last seen; and the room's age at the time.
    seen: (u32, usize, u8),
    since: f32,
}

/// Every quest is taken, and the story goes as the fancy takes it.
pub(crate) fn reply(content: &Content, topic: &Topic, dice: &mut Dice) -> Option<Action> {
    match topic {
        Topic::Quest(_) => Some(Action::Choose(0)),
        Topic::Story(_) => dice.pick(0..topic.replies(content)).map(Action::Choose),
    }
}

/// The flick that an errand asks for, if its thing is within a dash.
pub(crate) fn kick(scene: &Scene, space: &Space) -> Option<Action> {
    let thing = scene.quests.errand.as_ref().filter(|errand| errand.verb == Verb::Kick)?.subject?;
    let (hero, at) = (&scene.hero.body, thing.body.at);
    let is_lined_up =
        hero.at.distance(at) < Hero::DASH_LENGTH && space.has_straight_way(Layer::Ground, hero, at);
    (is_lined_up && scene.hero.can_dash() && !thing.pause.is_running())
        .then(|| Action::Dash(Stick::new(towards(hero.at, at))))
}

impl Errands {
    /// The push that a quest asks for, if it is worth more just now than the fight or the door.
    pub fn wanted(&mut self, scene: &Scene, space: &mut Space) -> Option<Vec2> {
        let (quests, hero) = (&scene.quests, &scene.hero.body);
        let is_fighting = scene.room.state == RoomState::Fighting;
        let done = quests.chronicle.next_step().map_or(0, |(_, step)| step.done);
        let seen = (scene.room.number, quests.chronicle.steps_left().count(), done);
        if is_fighting || (seen.0, seen.1) != (self.seen.0, self.seen.1) || done > self.seen.2 {
            (self.seen, self.since) = (seen, scene.room.age);
        }
        let is_pressed = scene.monsters.iter().any(|monster| monster.body.gap(hero) < BREATHING_SPACE);
        let is_ailing = is_fighting && scene.hero.health_share() < AILING;
        if is_pressed || is_ailing || scene.room.age > self.since + PATIENCE {
            return None;
        }
        let goal = match &quests.errand {
            Some(errand) if is_fighting && !suits_a_fight(errand.verb) => return None,
            Some(errand) => goal(errand, hero.at)?,
            None if is_fighting => return None,
            None => quests.caller()?.at,
        };
        Some(if goal.distance(hero.at) < 0.3 { Vec2::ZERO } else { space.way(Layer::Ground, hero, goal) })
    }
}

fn suits_a_fight(verb: Verb) -> bool {
    matches!(verb, Verb::Gather | Verb::Mend | Verb::Kick | Verb::Shoo | Verb::Carry)
}

fn goal(errand: &Errand, hero: Vec2) -> Option<Vec2> {
    let nearest_to = |point: Vec2| {
        let spots = errand.targets.iter().map(|target| target.body.at);
        spots.min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)))
    };
    let Some(subject) = errand.subject.map(|subject| subject.body) else { return nearest_to(hero) };
    let distance = subject.at.distance(hero);
    Some(match errand.verb {
        Verb::Mend | Verb::Listen if distance < errand.reach() * 0.75 => hero,
        Verb::Carry => nearest_to(hero).unwrap_or(subject.at),
        Verb::Guard => nearest_to(subject.at).unwrap_or(if distance < LEAD { hero } else { subject.at }),
        Verb::Tail => subject.at - subject.facing * SHADOW,
        Verb::Escort if distance < LEAD => nearest_to(hero)?,
        Verb::Escort if distance < errand.reach() * 0.9 => hero,
        _ => subject.at,
    })
}
