//! How a player fights with the class and the build that they have.

use content::{Charging, Content, Occasion, Perk};
use dungeon::Layer;
use glam::Vec2;
use world::{Dice, Hero, Monster, Scene, Space, Standing, towards};

use crate::skill::Traits;

/// Nearer than the first is too close for comfort; beyond the second, shots take too long.
const COMFORT: (f32, f32) = (1.2, 6.5);
/// A first weapon of less range than this is for emergencies, and not worth closing in for.
const SIDEARM: f32 = 1.2;
/// The share of its weapon's range that it keeps from the boss, to have time to read its attacks.
const BOSS_BERTH: f32 = 0.45;
const ELBOW_ROOM: f32 = 1.3;
const MOOD_SECONDS: (f32, f32) = (0.9, 1.8);
/// Of the thoughts of a dash, the share that go to attacking with it.
const BOLDNESS: f32 = 0.2;

/// What a player does in a fight. All but the first look for ways to win without playing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Habit {
    #[default]
    Fights,
    /// Walks to this spot, as shares of the room's size, and stays there whatever comes.
    Camps(Vec2),
    /// Runs laps of the room, whatever comes.
    Circles,
    /// Drags the thumb round and round without looking, in fights and out of them.
    Drags,
}

#[derive(Default)]
pub(crate) struct Tactics {
    pub habit: Habit,
    /// How it moves while all is well: 0 stands, and ±1 circles. It holds for `mood` seconds more.
    circling: f32,
    mood: f32,
}

fn nearest_foe(scene: &Scene) -> Option<&Monster> {
    let (hero, is_domed) = (&scene.hero.body, scene.finale.act.is_domed());
    let can_be_hurt =
        |monster: &&Monster| !(monster.is_lurking() || is_domed && monster.standing == Standing::Boss);
    scene.monsters.iter().filter(can_be_hurt).min_by(|a, b| hero.gap(&a.body).total_cmp(&hero.gap(&b.body)))
}

/// The gaps to a monster between which this hero's weapon is at its best.
fn comfort(content: &Content, hero: &Hero) -> (f32, f32) {
    let mut ranges = hero.build.powers_on(Occasion::Weapon).map(|held| held.power.spec(content).range);
    let far = ranges.find(|&range| range > SIDEARM).map_or(COMFORT.1, |range| (range * 0.85).min(COMFORT.1));
    (COMFORT.0.min(far * 0.4), far)
}

impl Tactics {
    /// Where it would go if nothing were about to hit it.
    pub fn wanted(
        &mut self,
        content: &Content,
        scene: &Scene,
        space: &mut Space,
        traits: &Traits,
        dice: &mut Dice,
    ) -> Vec2 {
        let (hero, layout) = (&scene.hero.body, &scene.room.layout);
        let mut go_to = |spot: Vec2| {
            let spot = space.terrain.nearest_open(Layer::Ground, spot, hero.radius);
            if hero.at.distance(spot) < 0.7 { Vec2::ZERO } else { space.way(Layer::Ground, hero, spot) }
        };
        match self.habit {
            Habit::Camps(spot) => go_to(spot * layout.size.as_vec2()),
            Habit::Circles | Habit::Drags => {
                let ahead = world::heading(0.9).rotate(towards(layout.centre, hero.at));
                go_to(layout.centre + ahead * layout.size.as_vec2() * 0.36)
            }
            Habit::Fights => {
                self.change_mood(content, &scene.hero, traits, dice);
                self.fight(content, scene, space)
            }
        }
    }

    fn change_mood(&mut self, content: &Content, hero: &Hero, traits: &Traits, dice: &mut Dice) {
        let charges_by_moving = content.classes[hero.build.class()].charges == Charging::Moving;
        self.mood -= traits.thinking;
        if charges_by_moving && hero.charge == 1.0 && dice.chance(traits.resting) {
            (self.circling, self.mood) = (0.0, 0.0);
        } else if self.mood <= 0.0 {
            let walking_pays = hero.build.powers_on(Occasion::Stride).next().is_some();
            let rests =
                !charges_by_moving && dice.chance(traits.resting * if walking_pays { 0.7 } else { 1.0 });
            self.mood = dice.between(MOOD_SECONDS.0, MOOD_SECONDS.1);
            self.circling = if rests { 0.0 } else { dice.between(-1.0, 1.0).signum() };
        }
    }

    fn fight(&self, content: &Content, scene: &Scene, space: &mut Space) -> Vec2 {
        let (hero, (near, far)) = (&scene.hero.body, comfort(content, &scene.hero));
        let Some(Monster { body: foe, standing, .. }) = nearest_foe(scene) else { return Vec2::ZERO };
        let (gap, ahead) = (hero.gap(foe), towards(hero.at, foe.at));
        // A charge that is under way is worth a little patience.
        let far = if scene.hero.is_resting { far + 0.8 } else { far };
        if gap > far || (gap > COMFORT.0 && !space.sees(hero.at, foe.at - ahead * foe.radius)) {
            return space.way(Layer::Ground, hero, foe.at);
        }
        if *standing == Standing::Boss && gap < far * BOSS_BERTH {
            let back = hero.at - ahead * ELBOW_ROOM;
            if space.has_straight_way(Layer::Ground, hero, back) {
                return -ahead;
            }
        }
        let away = if gap < near { -ahead } else { Vec2::ZERO };
        // Nobody likes their back to a wall.
        let is_cramped = space.terrain.clearance(Layer::Ground, hero.at) < ELBOW_ROOM;
        let inwards = if is_cramped { towards(hero.at, scene.room.layout.centre) } else { Vec2::ZERO };
        (ahead.perp() * self.circling + (away + inwards) * self.circling.abs()).normalize_or_zero()
    }
}

/// A dash that is meant to hurt, if this hero's can, and this player thinks of it.
pub(crate) fn lunge(scene: &Scene, push: Vec2, traits: &Traits, dice: &mut Dice) -> Option<Vec2> {
    let (hero, foe) = (&scene.hero, &nearest_foe(scene)?.body);
    let has = |occasion| hero.build.powers_on(occasion).next().is_some();
    let direction = if hero.build.perk(Perk::DashDamage) > 0.0 || has(Occasion::Landing) {
        towards(hero.body.at, foe.at)
    } else {
        push.try_normalize().filter(|_| has(Occasion::Dash))?
    };
    let is_worth_it = hero.body.gap(foe) < hero.dash_length() && !hero.is_resting;
    (is_worth_it && dice.chance(traits.dashing * BOLDNESS)).then_some(direction)
}
