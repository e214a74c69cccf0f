//! Monsters walking.

use content::Perk;
use dungeon::Layer;
use glam::Vec2;

use super::Play;
use crate::geometry::turned_towards;
use crate::{Body, Gait, Monster, Stance, distance_to_segment, towards};

const TURN_RADIANS_A_SECOND: f32 = 9.0;
/// Slow enough for the hero to run round.
const SHIELD_TURN_RADIANS_A_SECOND: f32 = 1.5;
/// The share of an overlap that is undone each second.
const JOSTLE_RATE: f32 = 9.0;
const ARMS_LENGTH: f32 = 0.3;
/// How many times its speed a monster goes home at, from as many tiles away.
const HOMING: f32 = 4.0;
/// How far beyond the hero a flanking monster wants to be.
const FLANK: f32 = 3.0;
/// The least and the most of its speed that frost takes from a monster.
const CHILL: (f32, f32) = (0.3, 0.7);

impl Play<'_> {
    /// The ally with whom it comes nearest to having the hero between them.
    pub(super) fn partner(&self, monster: &Monster) -> Option<&Monster> {
        let (at, hero) = (monster.body.at, self.scene.hero.body.at);
        let miss = |ally: &Monster| distance_to_segment(hero, at, ally.body.at);
        self.allies(monster).min_by(|a, b| miss(a).total_cmp(&miss(b)))
    }

    pub(super) fn go(&mut self, index: usize, gait: Gait) {
        let (monster, hero) = (&self.scene.monsters[index], &self.scene.hero);
        let (at, layer) = (monster.body.at, self.layer_of(monster));
        let to_hero = towards(at, hero.body.at);
        let push = match gait {
            Gait::Chase if monster.body.gap(&hero.body) > ARMS_LENGTH => {
                self.space.way(layer, &monster.body, hero.body.at)
            }
            Gait::Wait | Gait::Chase | Gait::Curl | Gait::Lurk => Vec2::ZERO,
            Gait::Flee => self.way_to_flee(monster, -to_hero),
            Gait::Flank => {
                // Of two that would both go round, one stays, or they would never part.
                let stays = |ally: &&Monster| ally.id > monster.id && ally.has_gait(Gait::Flank);
                self.partner(monster).filter(|ally| !stays(ally)).map_or(Vec2::ZERO, |ally| {
                    (hero.body.at + towards(ally.body.at, hero.body.at) * FLANK - at).clamp_length_max(1.0)
                })
            }
            Gait::Circle if (monster.id.0 as i32 + monster.attacks_made) % 2 == 0 => to_hero.perp(),
            Gait::Circle => -to_hero.perp(),
            // Faster from afar, and coming gently to rest.
            Gait::Home => {
                self.space.way(layer, &monster.body, monster.home) * at.distance(monster.home).min(HOMING)
            }
        };
        let chill = if monster.chilled.is_running() {
            hero.build.perk(Perk::Chill).clamp(CHILL.0, CHILL.1)
        } else {
            0.0
        };
        let velocity =
            push * monster.attributes.speed as f32 / 10.0 * monster.haste(self.content) * (1.0 - chill);
        let shielded = self.content.monsters[monster.kind].shielded;
        let turn = if shielded { SHIELD_TURN_RADIANS_A_SECOND } else { TURN_RADIANS_A_SECOND };
        self.shift(index, velocity * self.dt);
        let monster = &mut self.scene.monsters[index];
        monster.velocity = (monster.body.at - at) / self.dt;
        monster.body.facing = turned_towards(monster.body.facing, to_hero, turn * self.dt);
    }

    /// Away, or along the wall that is in the way.
    fn way_to_flee(&self, monster: &Monster, away: Vec2) -> Vec2 {
        let run =
            |way: Vec2| self.space.walk(self.layer_of(monster), &monster.body, monster.body.at + way * FLANK);
        match away.perp() {
            _ if run(away) > ARMS_LENGTH => away,
            side if run(side) >= run(-side) => side,
            side => -side,
        }
    }

    /// Keeps bodies from standing in each other. Whoever has a telegraph out stands firm.
    pub(super) fn jostle(&mut self) {
        let rate = (JOSTLE_RATE * self.dt).min(1.0);
        let overlap = |body: &Body, other: &Body| match body.gap(other) {
            gap if gap < 0.0 => towards(other.at, body.at) * -gap * rate,
            _ => Vec2::ZERO,
        };
        for index in 0..self.scene.monsters.len() {
            let (monster, hero) = (&self.scene.monsters[index], &mut self.scene.hero);
            if monster.gives_way() {
                let others = self.scene.monsters.iter().filter(|other| other.id != monster.id);
                let bodies = others.map(|other| &other.body).chain([&hero.body]);
                let step: Vec2 = bodies.map(|other| overlap(&monster.body, other)).sum();
                if step != Vec2::ZERO {
                    self.shift(index, step);
                }
            } else if hero.stance == Stance::Standing && !monster.is_attacking() {
                let step = overlap(&hero.body, &monster.body);
                hero.body.at = self.space.terrain.slide(Layer::Ground, hero.body.at, step, hero.body.radius);
            }
        }
    }
}
