//! The hero's legs, and the modifiers that wear off.

use content::{Occasion, Perk};
use dungeon::Layer;
use glam::Vec2;

use super::Play;
use crate::geometry::turned_towards;
use crate::threat::{Assist, Twist};
use crate::{Act, Event, Modifier, ModifierSource, Stance, Timer, towards};

/// A push shorter than this is a thumb at rest.
pub(super) const DEAD_ZONE: f32 = 0.15;
/// Tiles a second gained each second: quick enough to feel direct, slow enough to smooth a jolt.
const ACCELERATION: f32 = 48.0;
const TURN_RADIANS_A_SECOND: f32 = 16.0;
const DASH_SECONDS: f32 = 0.18;
/// A little longer than the dash, since a flick on a bus is seldom exact.
const DODGE_SECONDS: f32 = 0.33;
/// A flick ends with the thumb in the air, so the world runs on by itself.
const RUN_ON_AFTER_DASH: f32 = 0.6;
/// How many times longer a dash takes to return under [`Twist::SignalFailure`].
const FAILED_SIGNAL: f32 = 2.5;

impl Play<'_> {
    pub(super) fn assist(&self) -> Assist {
        Assist::at(self.backstage.setup.assist)
    }

    pub(super) fn dash(&mut self, push: Vec2) {
        if matches!(self.scene.finale.act, Act::LaidOpen { .. }) {
            return self.leap();
        }
        let (cooldown, leeway) = (self.dash_cooldown(), self.assist().leeway);
        let hero = &mut self.scene.hero;
        if !hero.can_dash() || !self.scene.offer.is_empty() {
            return;
        }
        let direction = push.try_normalize().or(hero.velocity.try_normalize()).unwrap_or(hero.body.facing);
        hero.stance = Stance::Dashing { direction, timer: Timer::new(DASH_SECONDS) };
        hero.body.facing = direction;
        if hero.dashes_spent == 0 {
            hero.dash_cooldown = cooldown;
        }
        hero.dashes_spent += 1;
        hero.dodging = Timer::new(DODGE_SECONDS + leeway);
        hero.dashed_from = hero.body.at;
        self.backstage.tempo.run_on(RUN_ON_AFTER_DASH);
        self.events.push(Event::Dash { from: hero.body.at, towards: direction });
        self.raise(Occasion::Dash);
    }

    fn dash_cooldown(&self) -> Timer {
        let build = &self.scene.hero.build;
        let delay = if self.backstage.threat.has(Twist::SignalFailure) { FAILED_SIGNAL } else { 1.0 };
        Timer::new(
            self.content.classes[build.class()].dash_cooldown * delay / (1.0 + build.perk(Perk::DashRate)),
        )
    }

    pub(super) fn return_dash(&mut self) {
        let cooldown = self.dash_cooldown();
        let hero = &mut self.scene.hero;
        hero.dashes_spent = hero.dashes_spent.saturating_sub(1);
        hero.dash_cooldown = if hero.dashes_spent > 0 { cooldown } else { Timer::default() };
    }

    pub(super) fn move_hero(&mut self, push: Option<Vec2>) {
        self.wear_off();
        let hero = &mut self.scene.hero;
        let was_dashing = matches!(hero.stance, Stance::Dashing { .. });
        let velocity = match &mut hero.stance {
            Stance::Standing => self.walk(push.filter(|push| push.length() > DEAD_ZONE).unwrap_or_default()),
            Stance::Dashing { direction, timer } => {
                let direction = *direction;
                if timer.advance(self.dt) {
                    hero.stance = Stance::Standing;
                }
                hero.velocity = direction * hero.top_speed();
                direction * hero.dash_length() / DASH_SECONDS
            }
            Stance::Down(timer) => {
                if timer.advance(self.dt) {
                    self.get_up();
                }
                return;
            }
            Stance::Leaping { .. } => return,
        };
        let body = &mut self.scene.hero.body;
        body.at = self.space.terrain.slide(Layer::Ground, body.at, velocity * self.dt, body.radius);
        if was_dashing && self.scene.hero.stance == Stance::Standing {
            self.raise(Occasion::Landing);
        }
    }

    /// Returns the new velocity.
    fn walk(&mut self, push: Vec2) -> Vec2 {
        let target =
            self.scene.hero.target.and_then(|id| self.scene.monster(id)).map(|monster| monster.body.at);
        let hero = &mut self.scene.hero;
        hero.velocity += (push * hero.top_speed() - hero.velocity).clamp_length_max(ACCELERATION * self.dt);
        if let Some(ahead) = push.try_normalize().or(target.map(|target| towards(hero.body.at, target))) {
            hero.body.facing = turned_towards(hero.body.facing, ahead, TURN_RADIANS_A_SECOND * self.dt);
        }
        hero.velocity
    }

    fn wear_off(&mut self) {
        if self.scene.hero.dash_cooldown.advance(self.dt) {
            self.return_dash();
        }
        let hero = &mut self.scene.hero;
        for timer in [&mut hero.frenzy, &mut hero.grace, &mut hero.dodging, &mut hero.reload] {
            timer.advance(self.dt);
        }
        let before = hero.modifiers.len();
        hero.modifiers.retain_mut(|modifier| {
            let over = modifier.timer.advance(self.dt);
            if over && let ModifierSource::Buff(kind) = modifier.source {
                self.events.push(Event::BuffEnds { kind });
            }
            !over
        });
        if hero.modifiers.len() != before {
            hero.refresh(self.content);
        }
    }

    /// A second modifier from one source renews the first.
    pub(super) fn modify_hero(&mut self, modifier: Modifier) {
        let hero = &mut self.scene.hero;
        hero.modifiers.retain(|known| known.source != modifier.source);
        hero.modifiers.push(modifier);
        hero.refresh(self.content);
    }

    pub(super) fn heal(&mut self, amount: i32) {
        let hero = &mut self.scene.hero;
        let amount = if self.backstage.threat.has(Twist::NoBuffet) { (amount + 1) / 2 } else { amount };
        let amount = amount.min(hero.attributes.health - hero.health);
        if amount > 0 && hero.health > 0 {
            hero.health += amount;
            self.events.push(Event::Healed { amount });
        }
    }
}
