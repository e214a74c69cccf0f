//! What each event sets off.

mod foes;

use content::Content;
use world::{ActorId, Event, Loot, Quality, Scene, Weapon};

use super::downfalls;
use super::effects::{Effects, Kind, Voice};
use super::memory::{Fate, Hit, Memory};
use super::rooms::Rooms;
use crate::hues;
use crate::kit::Kit;
use crate::math::*;

/// Canvas units.
const SHAKE: f32 = 6.0;
const CHEST_HEIGHT: f32 = 0.6;

pub struct Cues<'a> {
    pub content: &'a Content,
    pub kit: &'a Kit,
    pub scene: &'a Scene,
    pub rooms: &'a Rooms,
    pub memory: &'a mut Memory,
    pub effects: &'a mut Effects,
}

impl Cues<'_> {
    pub fn react(&mut self, event: Event) {
        let (hero, now) = (self.scene.hero.body.at, self.effects.now);
        match event {
            Event::Attack { weapon, towards } => self.attack(weapon, towards),
            Event::Dash { from, .. } => {
                self.memory.dash = Some((now, from));
                self.dust(from, 0.8);
            }
            Event::Feat { at, .. } => self.sparkle(at, 1.5, hues::ICE),
            Event::Hurt { damage, .. } => self.hurt(damage),
            Event::Healed { amount } => self.heal(hero, amount),
            Event::Down { loot_dropped } => {
                self.slam(hero, 1.4);
                self.chips(hero, loot_dropped.min(18) as u8, hues::GOLD);
            }
            Event::Up => self.sparkle(hero, 4.5, hues::HERO),
            Event::Hit { who, at, damage, weapon, quality } => self.hit(who, at, damage, weapon, quality),
            Event::Dazed { at, .. } => self.dust(at, 1.0),
            Event::Kill { who, kind, .. } => self.kill(who, self.content.monsters[kind].death),
            Event::Robbed { at, .. } => self.chips(at, 12, hues::GOLD),
            Event::Bolted { who, at } => {
                self.memory.haunt(who, Fate::Bolted, now);
                self.dust(at, 1.0);
            }
            Event::Mended { at, amount, .. } => self.heal(at, amount),
            Event::Strike { attack, shape } => self.strike(attack, shape),
            Event::Burst { power, at, radius } => self.burst(power, at, radius),
            Event::Swept { power, shape } => self.flourish(power, Some(shape)),
            Event::Boost { power } => self.flourish(power, None),
            Event::Popped => self.sparkle(hero, 1.6, hues::ICE),
            Event::Arc { from, to } => {
                self.effects.add(lift(from, CHEST_HEIGHT), Kind::Lightning { to: lift(to, CHEST_HEIGHT) })
            }
            Event::ShotSpent { at, hostile } => {
                let hue = if hostile { hues::FIRE } else { hues::ICE };
                self.effects.burst(
                    lift(at, CHEST_HEIGHT),
                    3,
                    vec2(1.6, 1.0),
                    Kind::Twinkle { size: 0.16, hue },
                );
            }
            Event::Trapped { kind, at, .. } => {
                let model = self.kit.library.id(&self.content.traps[kind].model);
                self.chips(at, 6, model.map_or(hues::WHITE, |model| self.kit.library[model].main_colour()));
            }
            Event::PuzzleMiss { at } => self.slam(at, 1.2),
            Event::PuzzleSolved => self.sparkle(self.scene.room.layout.centre, 4.0, hues::GOLD),
            Event::Ware { at, .. } => self.sparkle(at, 2.0, hues::GOLD),
            Event::Ambush => self.slam(hero, 2.0),
            Event::Smashed { prop, at } => self.smash(prop, at),
            Event::Pickup { loot, at } => self.pick_up(loot, at),
            Event::Choice { .. } | Event::Cleared => self.sparkle(hero, 2.6, hues::GOLD),
            Event::Quest(event) => super::quests::react(self.effects, event),
            Event::DoorsOpen => {
                self.scene.room.doors.iter().for_each(|door| self.dust(door.at + Vec2::Y * 0.5, 1.3))
            }
            Event::BossEnters { .. } | Event::BossLeaves { .. } => self.make_way(),
            Event::BossPhase { .. } => self.roar(hues::DANGER),
            Event::RoundBegins => {
                self.memory.round_began = Some(now);
                self.roar(hues::SPELL);
            }
            Event::RoundEnds { .. } => self.shed_guard(),
            Event::BossLaidOpen => self.memory.laid_open = Some(now),
            Event::Leap => self.sparkle(hero, 2.2, hues::HERO),
            Event::BossFalls { at } => {
                self.memory.boss_fell = Some(now);
                self.memory.shake = Some((now, SHAKE * 3.0));
                downfalls::fireworks(self.effects, self.scene.finale.spec(self.content), at);
            }
            // The scene itself shows these, or the HUD does.
            Event::Room { .. }
            | Event::Chapter { .. }
            | Event::DareLost
            | Event::HazardWarns
            | Event::HazardStrikes
            | Event::Wave
            | Event::Plan { .. }
            | Event::Telegraph { .. }
            | Event::BuffEnds { .. }
            | Event::Offer
            | Event::BossHit { .. }
            | Event::End { .. } => {}
        }
    }

    fn dust(&mut self, at: Vec2, size: f32) {
        self.effects.burst(
            lift(at, 0.15),
            5,
            vec2(3.6, 0.6) * size,
            Kind::Puff { size: 0.17 * size, hue: hues::WHITE },
        );
    }

    pub(super) fn sparkle(&mut self, at: Vec2, radius: f32, hue: Vec3) {
        self.effects.add(lift(at, 0.0), Kind::Wave { radius, hue });
        let twinkle = Kind::Twinkle { size: 0.28, hue: hue.lerp(hues::WHITE, 0.5) };
        self.effects.burst(lift(at, CHEST_HEIGHT), 9, vec2(radius * 2.6, 3.0), twinkle);
    }

    fn chips(&mut self, at: Vec2, count: u8, hue: Vec3) {
        self.effects.burst(lift(at, CHEST_HEIGHT), count, vec2(2.4, 4.2), Kind::Chip { size: 0.13, hue });
    }

    pub(super) fn slam(&mut self, at: Vec2, size: f32) {
        self.memory.shake = Some((self.effects.now, SHAKE));
        self.dust(at, size);
    }

    fn attack(&mut self, weapon: Weapon, towards: Vec2) {
        self.memory.attack = Some((self.effects.now, weapon, yaw_of(towards)));
        if weapon == Weapon::Heavy {
            let at = self.scene.hero.body.at;
            self.effects.add(lift(at, 0.0), Kind::Wave { radius: 1.5, hue: hues::HERO });
            self.effects
                .add(lift(at + towards * 0.9, CHEST_HEIGHT), Kind::Impact { size: 0.55, hue: hues::ICE });
        }
    }

    fn hurt(&mut self, damage: i32) {
        let (at, when) = (self.scene.hero.body.at, self.effects.now);
        self.memory.hero.hit = Some(Hit { when, at, critical: false });
        self.memory.shake = Some((when, SHAKE));
        self.effects
            .add(lift(at, 0.8), Kind::Impact { size: 0.6, hue: hues::DANGER.lerp(hues::WHITE, 0.25) });
        self.effects.add(lift(at, 3.2), Kind::Number { value: damage, voice: Voice::Hurt });
    }

    fn heal(&mut self, at: Vec2, amount: i32) {
        self.effects.burst(
            lift(at, CHEST_HEIGHT),
            6,
            vec2(1.8, 4.0),
            Kind::Twinkle { size: 0.24, hue: hues::HEALING },
        );
        if amount > 0 {
            self.effects.add(lift(at, 2.6), Kind::Number { value: amount, voice: Voice::Healed });
        }
    }

    fn hit(&mut self, who: ActorId, at: Vec2, damage: i32, weapon: Weapon, quality: Quality) {
        let (now, critical) = (self.effects.now, quality == Quality::Critical);
        let (mut height, mut girth) = (1.2, 0.4);
        if let Some(seen) = self.memory.seen_mut(who) {
            height = (self.kit.library[seen.model].top * seen.scale).clamp(1.0, 2.6);
            girth = self.scene.monster(who).map_or(girth, |monster| monster.body.radius);
            if quality != Quality::Deflected && !matches!(weapon, Weapon::Fire | Weapon::Lightning) {
                seen.track.hit = Some(Hit { when: now, at: seen.at, critical });
            }
        }
        let (size, hue, voice) = match (weapon, quality) {
            (Weapon::LastBlow, _) => (2.6, hues::SPARK, Voice::Triumphant),
            (_, Quality::Deflected) => (0.32, hues::SPELL, Voice::Quiet),
            (_, Quality::Blocked) => (0.32, hues::SMOKE, Voice::Quiet),
            (_, Quality::Critical) => (0.68, hues::SPARK, Voice::Critical),
            (Weapon::Fire, _) => (0.2, hues::FIRE, Voice::Quiet),
            (Weapon::Power | Weapon::Lightning, _) => (0.34, hues::ICE, Voice::Quiet),
            (Weapon::Heavy, _) => (0.7, hues::ICE, Voice::Plain),
            _ => (0.46, hues::SPARK, Voice::Plain),
        };
        let struck = at + world::towards(at, self.scene.hero.body.at) * girth * 0.85;
        let wound = lift(struck, height * 0.45) + self.effects.scatter(Vec3::splat(girth * 0.3));
        self.effects.add(wound, Kind::Impact { size, hue });
        if damage > 0 {
            // The last blow's stands clear of the fall.
            let above = if weapon == Weapon::LastBlow { 7.5 } else { height * 0.55 + 0.5 };
            self.effects.add(wound + Vec3::Y * above, Kind::Number { value: damage, voice });
        }
        if weapon == Weapon::LastBlow {
            self.memory.haunt(who, Fate::Felled, now);
        }
    }

    fn smash(&mut self, prop: u16, at: Vec2) {
        self.memory.smashed.push((prop, self.effects.now));
        match self.rooms.container(prop) {
            Some(container) if container.lid.is_none() => {
                self.chips(at, 12, container.colour);
                self.dust(at, 1.1);
            }
            _ => self.sparkle(at, 1.6, hues::GOLD),
        }
    }

    fn pick_up(&mut self, loot: Loot, at: Vec2) {
        match loot {
            Loot::Coin(_) | Loot::Gem(_) => {
                self.effects.burst(
                    lift(at, CHEST_HEIGHT),
                    1,
                    vec2(1.5, 3.0),
                    Kind::Twinkle { size: 0.26, hue: hues::SPARK },
                );
            }
            Loot::Chest(_) => {
                self.memory.opened.push((at, self.effects.now));
                self.sparkle(at, 2.4, hues::GOLD);
                self.chips(at, 10, hues::GOLD);
            }
            Loot::Heart | Loot::Shrine => self.sparkle(at, 1.8, hues::HEALING),
            Loot::Buff(_) | Loot::Card => self.sparkle(at, 1.8, hues::HERO),
        }
    }
}
