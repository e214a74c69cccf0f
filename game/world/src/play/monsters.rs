//! Monsters coming and thinking.

use content::{Attributes, Id, MonsterSpec};
use dungeon::Layer;
use glam::Vec2;

use super::Play;
use super::hits::SECONDS_BETWEEN_BURNS;
use crate::script::{Intent, Senses};
use crate::space::WIDEST_BODY;
use crate::{Act, Activity, Body, Gait, Monster, Quality, Stance, Standing, Timer, Weapon, towards};

const ARRIVAL_SECONDS: f32 = 0.8;
const OFFSPRING_ARRIVAL_SECONDS: f32 = 0.35;
/// A monster that may not attack yet, or whose script failed, waits this long.
const PATIENCE: f32 = 0.3;
/// The share of a shove that is travelled each second.
const SHOVE_RATE: f32 = 14.0;
/// So that no reflex goes off before its monster has been seen.
const FIRST_REFLEX_SECONDS: f32 = 1.0;
/// Under this share of health, an ally counts as wounded.
const WOUNDED: f32 = 0.7;

impl Play<'_> {
    /// Brings in a monster at the nearest spot that it can stand on.
    pub(super) fn spawn(
        &mut self,
        kind: Id<MonsterSpec>,
        standing: Standing,
        attributes: Attributes,
        at: Vec2,
    ) -> &mut Monster {
        let at = self.space.terrain.nearest_open(Layer::Ground, at, WIDEST_BODY);
        let radius = self.content.monsters[kind].radius * standing.scale();
        let quirk = self.draw_trait(standing);
        self.scene.monsters.push(Monster {
            id: self.backstage.next_id(),
            kind,
            standing,
            quirk,
            body: Body::new(at, towards(at, self.scene.hero.body.at), radius),
            velocity: Vec2::ZERO,
            attributes,
            health: attributes.health,
            activity: Activity::Arriving(Timer::new(ARRIVAL_SECONDS + self.backstage.dice.between(0.0, 0.4))),
            burning: Timer::default(),
            chilled: Timer::default(),
            home: self.scene.room.head(),
            burn_damage: 0,
            shove: Vec2::ZERO,
            touched: Timer::default(),
            loot: 0,
            threat: self.backstage.threat.level_of(standing),
            state: 0,
            attacks_made: 0,
            swag: 0,
            bereaved: 0,
            reflexes: [Timer::new(FIRST_REFLEX_SECONDS); 2],
        });
        self.scene.monsters.last_mut().expect("one was just added")
    }

    /// A monster that another splits into or summons, as far above its kind as its parent is.
    pub(super) fn spawn_offspring(&mut self, name: &str, parent: &Monster, at: Vec2) {
        let Some(kind) = self.content.monsters.id(name) else { return };
        let (usual, mut attributes) =
            (self.content.monsters[parent.kind].attributes, self.content.monsters[kind].attributes);
        let growth = parent.attributes.health as f32 / usual.health as f32 / parent.standing.toughness();
        attributes.health = (attributes.health as f32 * growth).max(1.0) as i32;
        attributes.attack += parent.attributes.attack - usual.attack;
        let offspring = self.spawn(kind, Standing::Common, attributes, at);
        offspring.activity = Activity::Arriving(Timer::new(OFFSPRING_ARRIVAL_SECONDS));
        offspring.threat = parent.threat;
    }

    pub(super) fn layer_of(&self, monster: &Monster) -> Layer {
        match monster.standing {
            Standing::Boss => Layer::Walls,
            _ if self.content.monsters[monster.kind].flies => Layer::Air,
            _ => Layer::Ground,
        }
    }

    /// Moves a monster as far along `step` as the room allows.
    pub(super) fn shift(&mut self, index: usize, step: Vec2) {
        let layer = self.layer_of(&self.scene.monsters[index]);
        let body = &mut self.scene.monsters[index].body;
        body.at = self.space.terrain.slide(layer, body.at, step, body.radius.min(WIDEST_BODY));
    }

    pub(super) fn act_monsters(&mut self) {
        for index in 0..self.scene.monsters.len() {
            self.suffer(index);
            self.advance_reflexes(index);
            let monster = &mut self.scene.monsters[index];
            monster.velocity = Vec2::ZERO;
            let is_free = match &mut monster.activity {
                Activity::Arriving(timer) | Activity::Dazed(timer) | Activity::Recovering { timer, .. } => {
                    timer.advance(self.dt)
                }
                Activity::Moving { gait, timer } => {
                    let (gait, is_over) = (*gait, timer.advance(self.dt));
                    self.go(index, gait);
                    is_over
                }
                Activity::Leaving(timer) => {
                    timer.advance(self.dt);
                    false
                }
                Activity::Slumped => false,
                Activity::WindingUp { .. } | Activity::Leaping { .. } | Activity::Charging { .. } => {
                    self.press_attack(index);
                    false
                }
            };
            if is_free {
                self.decide(index);
            }
        }
        self.jostle();
    }

    /// Fire, chill and knock-back.
    fn suffer(&mut self, index: usize) {
        let monster = &mut self.scene.monsters[index];
        monster.chilled.advance(self.dt);
        monster.touched.advance(self.dt);
        let travelled = monster.shove * (SHOVE_RATE * self.dt).min(1.0);
        monster.shove =
            if travelled.length_squared() > 1e-6 { monster.shove - travelled } else { Vec2::ZERO };
        if monster.burning.is_running() && monster.burning.advance(self.dt) {
            // Half of what is owed each time, so that the fire dies down.
            let damage = (monster.burn_damage + 1) / 2;
            monster.burn_damage -= damage;
            if monster.burn_damage > 0 {
                monster.burning = Timer::new(SECONDS_BETWEEN_BURNS);
            }
            self.wound(index, damage, Weapon::Fire, Quality::Plain);
        }
        if travelled != Vec2::ZERO {
            self.shift(index, travelled);
        }
    }

    fn decide(&mut self, index: usize) {
        if self.scene.monsters[index].standing == Standing::Boss
            && matches!(self.scene.finale.act, Act::LaidOpen { .. } | Act::LastBlow)
        {
            self.scene.monsters[index].activity = Activity::Slumped;
            return;
        }
        let senses = self.senses(index);
        let gait = if self.scene.monsters[index].is_lurking() { Gait::Lurk } else { Gait::Wait };
        let pause = |gait| (Intent::Move { gait, seconds: PATIENCE }, senses.state);
        let (intent, state) = match self.scripts.decide(self.content, self.scene.monsters[index].kind, senses)
        {
            Ok((Intent::Attack(_), _)) if !self.may_attack(index) => pause(gait),
            // It comes out of hiding too, or it could never be hit and the room never cleared.
            decision => decision
                .inspect_err(|fault| self.scripts.fault.set(Some(fault.clone())))
                .unwrap_or(pause(Gait::Wait)),
        };
        let monster = &mut self.scene.monsters[index];
        monster.state = state;
        match intent {
            Intent::Attack(attack) => self.wind_up(index, attack),
            Intent::Move { gait, seconds } => {
                // Threat shortens the time between attacks, and never a telegraph.
                let timer = Timer::new(seconds / monster.threat.sqrt() / monster.haste(self.content));
                monster.activity = Activity::Moving { gait, timer };
            }
        }
    }

    /// Only so many attack at once, so that the floor stays readable.
    fn may_attack(&self, index: usize) -> bool {
        let attackers = self.scene.monsters.iter().filter(|monster| monster.is_attacking()).count();
        let has_turn = self.scene.monsters[index].standing == Standing::Boss
            || attackers < self.backstage.threat.attackers();
        has_turn && !matches!(self.scene.hero.stance, Stance::Down(_))
    }

    fn senses(&mut self, index: usize) -> Senses {
        let roll = self.backstage.dice.between(0.0, 100.0) as i32;
        let (monster, hero) = (&self.scene.monsters[index], self.scene.hero.body.at);
        let tenths_to = |point: Vec2| (monster.body.at.distance(point) * 10.0) as i32;
        let is_wounded_ally = |other: &&Monster| other.id != monster.id && other.health_share() < WOUNDED;
        Senses {
            state: monster.state,
            attacks: monster.attacks_made,
            roll,
            health: (monster.health_share() * 100.0) as i32,
            distance: tenths_to(hero),
            from_home: tenths_to(monster.home),
            sees_hero: self.space.sees(monster.body.at, hero),
            has_run_up: self.space.has_straight_way(self.layer_of(monster), &monster.body, hero),
            wounded_allies: self.scene.monsters.iter().filter(is_wounded_ally).count() as i32,
            allies: self.allies(monster).count() as i32,
            bereaved: monster.bereaved,
            swag: monster.swag > 0,
            hero_moves: self.scene.hero.velocity.length() > 1.0,
            phase: self.scene.finale.phase().into(),
            stalling: matches!(self.scene.finale.act, Act::StandOff(_)),
        }
    }

    pub(super) fn allies(&self, monster: &Monster) -> impl Iterator<Item = &Monster> {
        let id = monster.id;
        self.scene.monsters.iter().filter(move |other| other.id != id && other.is_present())
    }
}
