//! The hero's weapon, which aims and fires by itself, and the charge that the thumb builds up.

use content::{Charging, Deed, Occasion, Perk, Volley};
use glam::Vec2;

use super::Play;
use super::hero::DEAD_ZONE;
use crate::geometry::turned;
use crate::{Act, Body, Cast, Event, Held, Hero, Monster, Stance, Standing, Timer, Weapon, towards};

const RANGE: f32 = 10.0;
/// Another monster must be this much nearer for the weapon to turn to it.
const LOYALTY: f32 = 2.0;
/// A monster this near comes before all others, seen or not.
const ARMS_LENGTH: f32 = 1.0;
/// Once the fight is over, the weapon turns on the containers this near.
const CONTAINER_RANGE: f32 = 4.0;
const DEGREES_BETWEEN_BOLTS: f32 = 7.0;
const STAR_RADIUS: f32 = 0.3;
const SECONDS_BETWEEN_TOUCHES: f32 = 0.45;
const FRENZY: f32 = 0.8;
const DASH_PUSH: f32 = 0.25;

/// As a share of the attack that it comes with.
pub(super) const EXTRA_BOLT: f32 = 0.4;
/// As a multiple of the hero's `damage`.
pub(super) const STAR: f32 = 1.2;

/// Where to strike, and how far off its edge is.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub at: Vec2,
    gap: f32,
}

impl Play<'_> {
    /// Nothing of the hero's may take the last blow from them.
    pub(super) fn holds_fire(&self) -> bool {
        matches!(self.scene.finale.act, Act::LaidOpen { .. } | Act::LastBlow)
    }

    pub(super) fn use_weapon(&mut self, push: Option<Vec2>) {
        if self.holds_fire() || matches!(self.scene.hero.stance, Stance::Down(_)) {
            (self.scene.hero.charge, self.scene.hero.is_resting) = (0.0, false);
            return self.lower_weapon();
        }
        self.build_charge(push);
        let hero = &self.scene.hero;
        let is_charged = hero.charge == 1.0 && hero.is_resting;
        if hero.stance == Stance::Standing && (is_charged || !hero.reload.is_running()) {
            self.attack(is_charged);
        }
        self.cut_what_is_touched();
    }

    fn build_charge(&mut self, push: Option<Vec2>) {
        let hero = &mut self.scene.hero;
        let class = &self.content.classes[hero.build.class()];
        let standing = hero.stance == Stance::Standing;
        // A lifted thumb changes nothing, so that looking up is free.
        let Some(push) = push.or((!standing).then_some(Vec2::ZERO)) else { return };
        hero.is_resting = standing && push.length() <= DEAD_ZONE;
        let gained = self.dt * (1.0 + hero.build.perk(Perk::ChargeRate)) / class.charge;
        hero.charge = match class.charges {
            Charging::Resting if hero.is_resting => hero.charge + gained,
            Charging::Resting => 0.0,
            // By ground covered, so that pushing at a wall earns nothing.
            Charging::Moving => {
                hero.charge + gained * hero.body.at.distance(hero.body.was) / (hero.top_speed() * self.dt)
            }
        }
        .min(1.0);
    }

    /// Keeps the next attack a windup away, so that none comes without one.
    fn lower_weapon(&mut self) {
        let hero = &mut self.scene.hero;
        if !hero.reload.is_running() {
            hero.reload = Timer::new(Hero::WINDUP_SECONDS);
        }
        hero.is_aiming = false;
    }

    fn attack(&mut self, is_charged: bool) {
        let body = self.scene.hero.body;
        let target = self.find_target(&body).map(|monster| (monster.id, self.lead(&body, monster)));
        self.scene.hero.target = target.map(|target| target.0);
        let Some(aim) = target.map(|target| target.1).or_else(|| self.find_container()) else {
            return self.lower_weapon();
        };
        let (hero, direction) = (&self.scene.hero, towards(body.at, aim.at));
        let stretch = 1.0 + hero.build.perk(Perk::Reach);
        let reaches = |held: &&Held| aim.gap <= held.power.spec(self.content).range * stretch;
        let heavy = hero.build.powers_on(Occasion::Charged).next().filter(reaches);
        let weapon = hero.build.powers_on(Occasion::Weapon).find(reaches).copied();
        if is_charged && target.is_some() && heavy.is_some() {
            self.scene.hero.charge = 0.0;
            self.unleash(direction);
        } else if !hero.reload.is_running() {
            match weapon {
                Some(weapon) if hero.is_aiming => self.swing(weapon, aim.at),
                Some(_) => {
                    self.lower_weapon();
                    self.scene.hero.is_aiming = true;
                }
                None => self.lower_weapon(),
            }
        }
    }

    pub(super) fn unleash(&mut self, direction: Vec2) {
        self.events.push(Event::Attack { weapon: Weapon::Heavy, towards: direction });
        self.raise(Occasion::Charged);
    }

    fn swing(&mut self, weapon: Held, aim: Vec2) {
        let hero = &mut self.scene.hero;
        let haste = hero.build.perk(Perk::FireRate)
            + hero.build.perk(Perk::Desperation) * (1.0 - hero.health_share())
            + if hero.frenzy.is_running() { FRENZY } else { 0.0 };
        hero.reload = Timer::new(weapon.every / (1.0 + haste));
        let (from, cast) = (hero.body.at, self.cast(weapon));
        self.events.push(Event::Attack { weapon: cast.weapon, towards: towards(from, aim) });
        self.perform(weapon, from, aim);
        let volley = match weapon.power.spec(self.content).does {
            Deed::Shoot(volley) => volley,
            _ => Volley::default(),
        };
        self.fire_extra_bolts(Cast { weapon: Weapon::Bolt, ..cast }, volley, from, towards(from, aim));
        self.raise(Occasion::Attack);
    }

    pub(super) fn fire_extra_bolts(&mut self, cast: Cast, volley: Volley, from: Vec2, direction: Vec2) {
        let cast = Cast { damage: cast.damage * EXTRA_BOLT, ..cast };
        for extra in 0..self.scene.hero.build.perk(Perk::Bolts) as u8 {
            let side = if extra % 2 == 0 { 1.0 } else { -1.0 };
            let degrees = side * f32::from(extra / 2 + 1) * DEGREES_BETWEEN_BOLTS;
            self.fire(cast, volley, from, turned(direction, degrees));
        }
    }

    fn find_container(&self) -> Option<Aim> {
        let hero = self.scene.hero.body;
        // Not quite to its middle, since a tall container would hide itself.
        let in_sight = |at: Vec2| self.space.sees(hero.at, at + towards(at, hero.at) * 0.8);
        let mut places = self.scene.room.containers().map(|(_, prop)| prop.at);
        let is_calm = self.scene.monsters.is_empty();
        let at = places.find(|&at| is_calm && hero.at.distance(at) < CONTAINER_RANGE && in_sight(at))?;
        Some(Aim { at, gap: hero.at.distance(at) - hero.radius })
    }

    /// Where a shooter with this body would aim.
    pub(super) fn aim_from(&self, shooter: &Body) -> Option<Vec2> {
        self.find_target(shooter).map(|monster| self.lead(shooter, monster).at)
    }

    /// Whether the hero's powers should seek it out.
    pub(super) fn is_fair_game(&self, monster: &Monster) -> bool {
        monster.is_present() && !(self.scene.finale.act.is_domed() && monster.standing == Standing::Boss)
    }

    /// The nearest monster in sight that can be hurt, with a leaning to finish what was begun.
    fn find_target(&self, shooter: &Body) -> Option<&Monster> {
        let (mut target, mut nearest) = (None, RANGE);
        for monster in self.scene.monsters.iter().filter(|monster| self.is_fair_game(monster)) {
            let gap = shooter.gap(&monster.body);
            // The boss is wide enough to be hit round whatever it stands in.
            let front = monster.body.at + towards(monster.body.at, shooter.at) * monster.body.radius;
            let is_kept = Some(monster.id) == self.scene.hero.target;
            let rank = if is_kept && gap > ARMS_LENGTH { (gap - LOYALTY).max(ARMS_LENGTH) } else { gap };
            if rank < nearest && (gap < ARMS_LENGTH || self.space.sees(shooter.at, front)) {
                (target, nearest) = (Some(monster), rank);
            }
        }
        target
    }

    /// Where to aim for a bolt to meet a monster that keeps on as it is going.
    fn lead(&self, shooter: &Body, monster: &Monster) -> Aim {
        const MOST_LEAD: f32 = 1.5;
        let gap = shooter.gap(&monster.body);
        let flight = gap.max(0.0) / Volley::default().speed;
        Aim { at: monster.body.at + (monster.velocity * flight).clamp_length_max(MOST_LEAD), gap }
    }

    /// Circling stars, and a dash that cuts.
    fn cut_what_is_touched(&mut self) {
        let hero = &self.scene.hero;
        let (body, dash_damage) = (hero.body, hero.build.perk(Perk::DashDamage));
        let cuts = dash_damage > 0.0 && matches!(hero.stance, Stance::Dashing { .. });
        let stars =
            hero.stars(self.scene.room.age).map(|star| (body.at + star, STAR_RADIUS, STAR, Weapon::Star));
        let dash = cuts.then_some((body.at, 2.0 * body.radius, dash_damage, Weapon::Dash));
        let damage = self.content.heroes[hero.kind].damage;
        for (at, radius, times, weapon) in dash.into_iter().chain(stars) {
            for index in 0..self.scene.monsters.len() {
                let monster = &mut self.scene.monsters[index];
                if !monster.touched.is_running()
                    && at.distance(monster.body.at) < radius + monster.body.radius
                {
                    monster.touched = Timer::new(SECONDS_BETWEEN_TOUCHES);
                    if weapon == Weapon::Dash {
                        monster.push(body.facing * DASH_PUSH * times.min(8.0));
                    }
                    self.hit_monster(index, damage * times, weapon, at);
                }
            }
        }
    }
}
