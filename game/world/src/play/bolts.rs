//! The hero's shots.

use content::{Perk, Trajectory, Volley};
use dungeon::Layer;
use glam::{Vec2, vec2};

use super::Play;
use crate::geometry::turned_towards;
use crate::{Body, Cast, Missile, Shot, ShotKind, Weapon, distance_to_segment, towards};

const RICOCHET_RANGE: f32 = 6.0;
const HOMING_RANGE: f32 = 8.0;
const HOMING_RADIANS_A_SECOND: f32 = 7.0;
/// The share of its damage that a shot keeps as it goes on to another monster.
const FOLLOW_THROUGH: f32 = 0.7;
/// The share of a shot's damage that its burst deals.
const BURST: f32 = 0.5;
/// However wild the build, the room holds no more shots than this.
const MOST_SHOTS: usize = 160;

impl Play<'_> {
    pub(super) fn fire(&mut self, cast: Cast, volley: Volley, from: Vec2, direction: Vec2) {
        if self.scene.shots.len() >= MOST_SHOTS {
            return;
        }
        let perk = |perk| self.scene.hero.build.perk(perk) as u8;
        let missile = Missile {
            cast,
            flight: volley.flight,
            reach: volley.reach,
            burst: volley.burst * self.stretch(),
            pierces: volley.pierces.saturating_add(perk(Perk::Pierce)),
            ricochets: perk(Perk::Ricochet),
            rebounds: perk(Perk::Rebound),
            past: [None; 3],
        };
        let body = Body::new(from, direction, volley.radius * self.stretch());
        let (id, kind) = (self.backstage.next_id(), ShotKind::Hero(missile));
        self.scene.shots.push(Shot { id, body, speed: volley.speed, kind });
    }

    /// A missile has moved on. Returns whether it is still in the air.
    pub(super) fn guide(&mut self, body: &mut Body, missile: &mut Missile) -> bool {
        let was_outbound = missile.reach > 0.0;
        if !self.passes_monsters(body, missile) {
            return false;
        }
        if !was_outbound {
            let hero = &self.scene.hero.body;
            body.facing = towards(body.at, hero.at);
            return body.gap(hero) > 0.0;
        }
        missile.reach -= body.at.distance(body.was);
        if !self.misses_containers(body) || !(self.rebounds(body, missile) || self.misses_walls(body, false))
        {
            missile.reach = 0.0;
        }
        if missile.reach > 0.0 {
            self.home(body, missile);
            return true;
        }
        missile.past = [None; 3];
        missile.flight == Trajectory::Returning
    }

    fn home(&self, body: &mut Body, missile: &Missile) {
        let own = if missile.flight == Trajectory::Homing { HOMING_RADIANS_A_SECOND } else { 0.0 };
        let rate = own + self.scene.hero.build.perk(Perk::Homing);
        if rate > 0.0
            && let Some(index) = self.nearest_monster(body.at, HOMING_RANGE, &missile.past)
        {
            let goal = towards(body.at, self.scene.monsters[index].body.at);
            body.facing = turned_towards(body.facing, goal, (rate * self.dt).min(1.0));
        }
    }

    fn rebounds(&self, body: &mut Body, missile: &mut Missile) -> bool {
        if missile.rebounds == 0 || self.is_in_the_open(body) {
            return false;
        }
        let slid = vec2(body.was.x, body.at.y);
        let met_a_side = self.space.terrain.clearance(Layer::Air, slid) > 0.0;
        body.facing *= if met_a_side { vec2(-1.0, 1.0) } else { vec2(1.0, -1.0) };
        body.at = body.was;
        // Off a wall it looks for a monster, or nearly every rebound would be wasted.
        if let Some(index) = self.nearest_monster(body.at, HOMING_RANGE, &[]) {
            body.facing =
                turned_towards(body.facing, towards(body.at, self.scene.monsters[index].body.at), 0.7);
        }
        (missile.rebounds, missile.past) = (missile.rebounds - 1, [None; 3]);
        missile.reach += RICOCHET_RANGE;
        true
    }

    fn passes_monsters(&mut self, body: &mut Body, missile: &mut Missile) -> bool {
        let met = self.scene.monsters.iter().position(|monster| {
            distance_to_segment(monster.body.at, body.was, body.at) < monster.body.radius + body.radius
                && monster.is_present()
                && !missile.past.contains(&Some(monster.id))
        });
        let Some(index) = met else { return true };
        let (id, at, cast) =
            (self.scene.monsters[index].id, self.scene.monsters[index].body.at, missile.cast);
        self.strike_monster(index, cast, at - body.facing);
        if missile.burst > 0.0 {
            let burst = Cast { weapon: Weapon::Power, damage: cast.damage * BURST, ..cast };
            self.blast(burst, at, std::mem::take(&mut missile.burst), 0.0);
        }
        missile.past.rotate_right(1);
        missile.past[0] = Some(id);
        if missile.ricochets > 0
            && missile.reach > 0.0
            && let Some(next) = self.nearest_monster(at, RICOCHET_RANGE, &missile.past)
        {
            missile.ricochets -= 1;
            missile.reach = missile.reach.max(RICOCHET_RANGE);
            body.facing = towards(body.at, self.scene.monsters[next].body.at);
        } else if missile.pierces > 0 {
            missile.pierces -= 1;
        } else if missile.flight != Trajectory::Returning {
            return false;
        }
        missile.cast.damage *= FOLLOW_THROUGH;
        true
    }
}
