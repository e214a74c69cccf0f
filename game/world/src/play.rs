//! One tick of the rules. Each module adds the part that it is named for to [`Play`].

mod attacks;
mod bolts;
mod course;
mod dares;
mod dealing;
mod deeds;
mod estimate;
mod finale;
mod gadgets;
mod gaits;
mod harm;
mod hero;
mod hits;
mod last_blow;
mod level;
mod loot;
mod marks;
mod missiles;
mod monsters;
mod natures;
mod outset;
mod own_rooms;
mod powers;
mod puzzles;
mod quests;
mod rooms;
mod shots;
mod stand_off;
mod strikes;
mod tempo;
mod traps;
mod twists;
mod upgrades;
mod wares;
mod weapon;
mod weather;
mod zones;

use content::Content;
pub(crate) use estimate::power;
use glam::Vec2;
pub use own_rooms::OwnRoom;
use serde::{Deserialize, Serialize};

use self::tempo::Tempo;
use self::traps::Footing;
use crate::director::{Director, RoomLog, Situation};
use crate::script::Scripts;
use crate::threat::Threat;
use crate::{
    Act, Action, ActorId, Approach, Card, Controls, Dice, Event, Scene, Setup, Space, Stick, TICK,
    TICKS_A_SECOND, TripStatus,
};

/// Seconds after arrival in which the last blow can still be begun; it lands within a second more.
const LAST_CHANCE: u32 = 9;

/// The state of a run that is never on screen.
#[derive(Serialize, Deserialize)]
pub(crate) struct Backstage {
    pub setup: Setup,
    pub dice: Dice,
    /// Upgrades offered so far.
    pub picks: u32,
    /// The trip's clock at the last of them.
    picked_at: u32,
    /// An offer that had to make way for the last blow, or for the end of the run.
    withheld: Vec<Card>,
    last_id: ActorId,
    tempo: Tempo,
    pub threat: Threat,
    occasions: powers::Occasions,
    footing: Footing,
    /// Of the current room.
    log: RoomLog,
    prize_given: bool,
    /// Where the hero has stood before the boss, and for how many seconds.
    camp: (Vec2, f32),
    quests: quests::Wings,
    /// The last depth at which each of the player's own rooms was booked, by its index in the setup.
    visits: Vec<(u8, u32)>,
    /// What the director last planned for; `None` before the first tick.
    planned_for: Option<TripStatus>,
    /// The trip's clock on arrival, and the ticks since.
    arrival: Option<(u32, u32)>,
}

impl Backstage {
    pub fn new(setup: &Setup) -> Self {
        Self {
            setup: setup.clone(),
            dice: Dice::new(setup.seed, "rules"),
            picks: 0,
            picked_at: 0,
            withheld: Vec::new(),
            last_id: ActorId::default(),
            tempo: Tempo::default(),
            threat: Threat::new(setup),
            occasions: powers::Occasions::default(),
            footing: Footing::default(),
            log: RoomLog::default(),
            prize_given: false,
            camp: (Vec2::ZERO, 0.0),
            quests: quests::Wings::new(setup.seed),
            visits: Vec::new(),
            planned_for: None,
            arrival: None,
        }
    }

    /// The offers that have been answered. Any other is owed again if the room restarts.
    pub fn picks_made(&self, scene: &Scene) -> u32 {
        self.picks.saturating_sub(u32::from(!scene.offer.is_empty() || !self.withheld.is_empty()))
    }

    fn next_id(&mut self) -> ActorId {
        self.last_id.0 += 1;
        self.last_id
    }
}

pub(crate) struct Play<'a> {
    pub content: &'a Content,
    pub scripts: &'a Scripts,
    pub scene: &'a mut Scene,
    pub backstage: &'a mut Backstage,
    pub director: &'a mut dyn Director,
    pub space: &'a mut Space,
    pub events: &'a mut Vec<Event>,
    pub trip: TripStatus,
    /// World seconds in this tick.
    pub dt: f32,
}

impl Play<'_> {
    pub fn tick(&mut self, controls: Controls) {
        self.settle_bodies();
        if controls.action == Some(Action::Resume) {
            self.scene.ending = None;
            self.backstage.arrival = None;
        }
        if self.scene.ending.is_some() {
            return;
        }
        if self.backstage.planned_for.is_none() {
            self.begin_room();
        }
        if self.backstage.planned_for != Some(self.trip) {
            self.replan();
        }
        match controls.action {
            Some(Action::Dash(stick)) => self.dash(stick.push()),
            Some(Action::Choose(reply)) if self.scene.quests.talk().is_some() => self.reply(reply),
            Some(Action::Choose(card)) => self.choose(card),
            Some(Action::Pass) => self.scene.offer.clear(),
            Some(Action::Leave) => return self.end(),
            Some(Action::Resume) | None => {}
        }
        self.follow_cue();
        self.mind_quests();
        self.renew_offer();
        self.keep_time(controls.stick.is_some());
        if !self.scene.is_halted() {
            self.advance(controls.stick.map(Stick::push));
        }
        if self.is_over() {
            self.end();
        }
    }

    fn advance(&mut self, push: Option<Vec2>) {
        self.scene.room.age += self.dt;
        self.scene.tally.ticks_played += 1;
        self.move_hero(push);
        self.use_weapon(push);
        self.use_powers();
        self.advance_telegraphs();
        self.act_monsters();
        self.strike_what_is_due();
        self.advance_zones();
        self.steer_missiles();
        self.fly_shots();
        self.spring_traps();
        self.stir_hazard();
        self.bury_the_dead();
        self.move_pickups();
        self.keep_course();
        if self.scene.room.course.contest.is_some() {
            self.advance_level();
        } else {
            self.mind_camping();
            self.advance_finale(push);
            self.advance_room();
            self.advance_quests(push);
        }
        self.follow_room();
    }

    /// Makes this tick's start the place that pictures interpolate from.
    fn settle_bodies(&mut self) {
        let Scene { hero, monsters, shots, pickups, quests, .. } = self.scene;
        let bodies = monsters.iter_mut().map(|monster| &mut monster.body);
        let bodies = bodies.chain(shots.iter_mut().map(|shot| &mut shot.body));
        let bodies = bodies.chain(pickups.iter_mut().map(|pickup| &mut pickup.body));
        let bodies = bodies.chain(hero.gadgets.iter_mut().map(|gadget| &mut gadget.body));
        for body in bodies.chain(quests.bodies_mut()).chain([&mut hero.body]) {
            body.was = body.at;
        }
    }

    fn keep_time(&mut self, thumb_down: bool) {
        let wanted = thumb_down && !self.scene.awaits_choice();
        let is_fighting = !self.scene.monsters.is_empty() && !self.holds_fire();
        self.scene.tempo =
            self.backstage.tempo.advance(wanted) * if is_fighting { self.assist().tempo } else { 1.0 };
        self.dt = self.scene.tempo * TICK;
        self.backstage.log.count_tick(self.scene);
    }

    fn situation(&self) -> Situation<'_> {
        Situation { content: self.content, scene: self.scene, trip: self.trip }
    }

    fn replan(&mut self) {
        self.backstage.planned_for = Some(self.trip);
        let line =
            self.director.replan(Situation { content: self.content, scene: self.scene, trip: self.trip });
        let before = std::mem::replace(&mut self.scene.line, line);
        self.reserve_rooms();
        let (rooms_ahead, strength) = (self.scene.line.rooms_ahead, self.scene.line.strength);
        if (rooms_ahead, strength) != (before.rooms_ahead, before.strength) {
            self.events.push(Event::Plan { rooms_ahead, strength });
        }
    }

    fn is_over(&mut self) -> bool {
        if self.trip.approach != Approach::Arrived {
            self.backstage.arrival = None;
            return false;
        }
        let (clock, ticks) = self.backstage.arrival.get_or_insert((self.trip.clock, 0));
        *ticks += 1;
        match self.scene.finale.act {
            Act::Fallen | Act::Escaped => true,
            Act::LastBlow => false,
            // By the clock too, since no ticks come while a phone sleeps.
            _ => *ticks >= LAST_CHANCE * TICKS_A_SECOND || self.trip.clock > *clock + LAST_CHANCE,
        }
    }

    fn end(&mut self) {
        if self.scene.finale.act == Act::LastBlow {
            self.fell_boss();
        }
        self.sweep_up_treasure();
        self.bank();
        self.withhold_offer();
        self.leave_quests_open();
        let ending = self.scene.finale.ending();
        self.scene.ending = Some(ending);
        self.events.push(Event::End { ending });
    }

    /// Adds points, multiplied by the streak and the heat.
    fn score(&mut self, points: u32) {
        let tally = &mut self.scene.tally;
        tally.score += points * tally.multiplier() * (2 + u32::from(self.backstage.threat.heat())) / 2;
    }

    fn extend_streak(&mut self, by: u32) {
        let tally = &mut self.scene.tally;
        tally.streak += by;
        tally.best_streak = tally.best_streak.max(tally.streak);
    }
}
