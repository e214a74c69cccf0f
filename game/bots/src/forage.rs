//! Where a player goes in a level while nothing is there to fight.

use dungeon::{Boon, Gift, Layer, Routes};
use glam::Vec2;
use world::{Scene, Space};

const FIGHTING_RANGE: f32 = 7.5;
/// The bar of a monster with this much health hardly moves, so a player runs past it.
const HOPELESS: i32 = 1000;
/// How many tiles a buff is worth going for.
const DETOUR: f32 = 5.0;
/// Under this share of health, a heart is worth going for, and from further off.
const NEEDY: f32 = 0.55;

#[derive(Default)]
pub(crate) struct Forage {
    /// What it is making for, and how many gifts were left when it chose.
    goal: Option<(Vec2, usize)>,
}

impl Forage {
    /// `None` in a ride, and in a fight.
    pub fn goal(&mut self, scene: &Scene, space: &Space) -> Option<Vec2> {
        let (course, hero) = (&scene.room.course, &scene.hero);
        course.contest?;
        let mut foes =
            scene.monsters.iter().filter(|monster| monster.health < HOPELESS).map(|monster| monster.body.at);
        if foes.any(|at| at.distance(hero.body.at) < FIGHTING_RANGE && space.sees(hero.body.at, at)) {
            return None;
        }
        if self.goal.is_none_or(|(at, left)| left != course.gifts.len() || at.distance(hero.body.at) < 0.3) {
            let routes = Routes::to(&space.terrain, Layer::Ground, hero.body.at);
            let cost = |gift: &Gift| {
                let tiles = routes.reaches(gift.at).then(|| routes.distance(gift.at))?;
                match gift.boon {
                    Boon::Treasure(_) => Some(tiles + 3.0 * DETOUR),
                    Boon::Health(_) => (hero.health_share() < NEEDY && tiles < 3.0 * DETOUR).then_some(tiles),
                    Boon::Buff { .. } => (tiles < DETOUR).then_some(tiles),
                }
            };
            let costs = course.gifts.iter().filter_map(|gift| Some((gift.at, cost(gift)?)));
            let best = costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0);
            self.goal = best.or(course.treasures().next()).map(|at| (at, course.gifts.len()));
        }
        self.goal.map(|goal| goal.0)
    }
}
