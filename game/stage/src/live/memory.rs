//! What the picture remembers that the scene does not: when things happened, and where heads
//! were turned. Times are on the clock of effects.

use content::{Content, Death};
use world::{ActorId, Monster, Scene, Stance, Standing, Weapon};

use crate::kit::Kit;
use crate::math::*;
use crate::model::ModelId;

/// Models are drawn at this size in a fight, which makes a body one tile wide.
pub const ACTOR_SCALE: f32 = 0.94;
const BOSS_SCALE: f32 = 1.06;
/// A bar keeps the chunk that it lost for this long, and then drains it.
const CHUNK_SECONDS: f32 = 0.4;
const DRAIN_SECONDS: f32 = 0.2;
/// The hero keeps facing a blow for this long.
const AIM_SECONDS: f32 = 0.22;
/// Of a run's full swing of the legs, in tiles.
const STRIDE: f32 = 1.3;
/// The hero is drawn turned from the camera by only this share of the true angle.
const FACING_SHARE: f32 = 0.7;
/// Radians from the camera past which the hero does not change sides.
const STRAIGHT_AWAY: f32 = 2.8;
const LONGEST_GHOST: f32 = 3.0;

#[derive(Default)]
pub struct Memory {
    /// The number of the room that all this is about.
    pub room: u32,
    pub hero: Track,
    /// The hero's last attack: when, with what, and at what yaw.
    pub attack: Option<(f32, Weapon, f32)>,
    /// The hero's last dash: when, and from where.
    pub dash: Option<(f32, Vec2)>,
    /// What the hero's powers have lately struck.
    pub flourishes: Vec<super::powers::Flourish>,
    /// The yaw of the first-person camera.
    pub gaze: f32,
    pub monsters: Vec<Seen>,
    pub ghosts: Vec<Ghost>,
    /// For each door, whether it is open, and since when.
    pub doors: Vec<(bool, Option<f32>)>,
    pub smashed: Vec<(u16, f32)>,
    /// Where chests were opened, and when.
    pub opened: Vec<(Vec2, f32)>,
    /// When the picture was last shaken, and by how many canvas units.
    pub shake: Option<(f32, f32)>,
    pub round_began: Option<f32>,
    pub laid_open: Option<f32>,
    pub boss_fell: Option<f32>,
}

/// How one body has been moving and faring.
#[derive(Clone, Copy, Default)]
pub struct Track {
    pub yaw: f32,
    /// Swings of the legs so far.
    pub strides: f32,
    /// From 0 at rest to 1 at a run.
    pub pace: f32,
    pub hit: Option<Hit>,
    health: f32,
    /// The health that the bar's cream chunk reaches to, and when it last grew.
    chunk: (f32, f32),
}

#[derive(Clone, Copy)]
pub struct Hit {
    pub when: f32,
    pub at: Vec2,
    pub critical: bool,
}

#[derive(Clone, Copy)]
pub struct Seen {
    pub id: ActorId,
    pub model: ModelId,
    pub scale: f32,
    pub at: Vec2,
    pub track: Track,
}

/// A monster that has left the scene, and is still on its way out of the picture.
#[derive(Clone, Copy)]
pub struct Ghost {
    pub seen: Seen,
    pub fate: Fate,
    pub since: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    /// By a hero who stood at `by`.
    Killed {
        death: Death,
        by: Vec2,
    },
    Bolted,
    Felled,
}

impl Track {
    fn new(facing: Vec2, health: f32) -> Self {
        Self { yaw: yaw_of(facing), health, ..Self::default() }
    }

    /// The share of health that was lost a moment ago.
    pub fn lost(&self, now: f32) -> f32 {
        let (top, when) = self.chunk;
        (top - self.health).max(0.0) * ramp(now - when, CHUNK_SECONDS + DRAIN_SECONDS, CHUNK_SECONDS)
    }

    fn note_health(&mut self, health: f32, now: f32) {
        if health < self.health {
            self.chunk = (self.health + self.lost(now), now);
        }
        self.health = health;
    }

    fn advance(&mut self, yaw: f32, speed: f32, dt: f32) {
        self.yaw += turn_between(self.yaw, yaw) * approach(24.0, dt);
        self.pace = self.pace.lerp(ramp(speed, 0.1, 1.6), approach(16.0, dt));
        self.strides += speed.clamp(2.4, 6.0) * dt / STRIDE;
    }
}

impl Memory {
    pub fn new(scene: &Scene) -> Self {
        let mut hero = Track::new(scene.hero.body.facing, scene.hero.health_share());
        hero.yaw = never_behind(hero.yaw, 1.0);
        let doors = scene.room.doors.iter().map(|door| (scene.room.is_open(door), None)).collect();
        Self { room: scene.room.number, hero, doors, ..Self::default() }
    }

    pub fn seen(&self, id: ActorId) -> Option<&Seen> {
        self.monsters.iter().find(|seen| seen.id == id)
    }

    pub fn seen_mut(&mut self, id: ActorId) -> Option<&mut Seen> {
        self.monsters.iter_mut().find(|seen| seen.id == id)
    }

    pub fn haunt(&mut self, id: ActorId, fate: Fate, now: f32) {
        self.ghosts.extend(self.seen(id).map(|&seen| Ghost { seen, fate, since: now }));
    }

    /// Meets new monsters, forgets those that have gone, and notes what has changed.
    pub fn keep_up(&mut self, content: &Content, kit: &Kit, scene: &Scene, now: f32) {
        self.hero.note_health(scene.hero.health_share(), now);
        self.monsters.retain(|seen| scene.monster(seen.id).is_some());
        self.ghosts.retain(|ghost| now - ghost.since < LONGEST_GHOST);
        for monster in &scene.monsters {
            if let Some(seen) = self.seen_mut(monster.id) {
                seen.at = monster.body.at;
                seen.track.note_health(monster.health_share(), now);
            } else {
                self.monsters.extend(meet(content, kit, monster));
            }
        }
        for (door, state) in scene.room.doors.iter().zip(&mut self.doors) {
            if state.0 != scene.room.is_open(door) {
                *state = (!state.0, Some(now));
            }
        }
    }

    /// Turns heads and swings legs, by `dt` of world time.
    pub fn advance(&mut self, scene: &Scene, dt: f32, now: f32) {
        let hero = &scene.hero;
        let aim =
            self.attack.filter(|attack| now - attack.0 < AIM_SECONDS && hero.stance == Stance::Standing);
        let yaw = aim.map_or(yaw_of(hero.body.facing), |attack| attack.2);
        self.hero.advance(never_behind(yaw, self.hero.yaw), hero.velocity.length(), dt);
        for seen in &mut self.monsters {
            if let Some(Monster { body, .. }) = scene.monster(seen.id) {
                let speed = body.at.distance(body.was) / (world::TICK * scene.tempo).max(1e-4);
                seen.track.advance(yaw_of(body.facing), speed, dt);
            }
        }
        self.gaze += super::first_person::turn(scene, self.gaze, dt);
    }
}

/// The hero keeps a cheek to the camera: when facing away, on the side that is `shown` already.
fn never_behind(yaw: f32, shown: f32) -> f32 {
    let (yaw, shown) = (turn_between(0.0, yaw), turn_between(0.0, shown));
    let side = if yaw.abs() > STRAIGHT_AWAY { shown } else { yaw };
    (yaw.abs() * FACING_SHARE).copysign(side)
}

fn meet(content: &Content, kit: &Kit, monster: &Monster) -> Option<Seen> {
    let spec = &content.monsters[monster.kind];
    let scale = spec.scale
        * monster.standing.scale()
        * if monster.standing == Standing::Boss { BOSS_SCALE } else { ACTOR_SCALE };
    let track = Track::new(monster.body.facing, monster.health_share());
    Some(Seen { id: monster.id, model: kit.library.id(&spec.model)?, scale, at: monster.body.at, track })
}
