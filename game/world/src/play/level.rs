//! A painted room that is played by itself: won with all of its treasure, and lost at no health.

use std::collections::VecDeque;
use std::sync::Arc;

use content::Attributes;
use dungeon::Layout;
use glam::IVec2;

use super::Play;
use crate::{
    Activity, Body, Controls, Course, Ending, Event, Gait, Input, Monster, Room, Rules, Setup, Sleeper,
    Space, Stance, Standing, Tally, Timer, TripStatus, Verdict, Way, World,
};

/// A monster wakes when the hero is this many steps away, by floor and open doors.
const WAKING_STEPS: i32 = 8;
/// And goes back to sleep when left this many tiles behind.
const FORGETTING_RANGE: f32 = 16.0;
/// More than this would be no fight that a player can read, so the rest wait their turn.
const MOST_AWAKE: usize = 10;
const STIRRING_SECONDS: f32 = 0.5;
/// How much of a fall is seen before the level is lost.
const FALLEN: f32 = 0.7;

/// A level has no stop. This one is always too far off for the director to cue anything.
fn endless_trip() -> TripStatus {
    TripStatus::timer(0, 3600)
}

impl World {
    /// A level, whose hero has these attributes. Play it with [`World::tick_level`].
    pub fn level(rules: &Rules, layout: Arc<Layout>, hero: Attributes, seed: u64) -> Self {
        let content = &rules.content;
        let mut state = Self::new(rules, &Setup::new(seed)).state;
        let (scene, course) = (&mut state.scene, Course::level(content, &layout));
        let mut booking = scene.room.booking;
        booking.order.kind = content.rooms.id(&layout.kind).unwrap_or(booking.order.kind);
        scene.room = Room { course, ..Room::new(content, 1, Way { booking, layout }) };
        scene.hero.body =
            Body::new(scene.room.layout.start(), scene.hero.body.facing, scene.hero.body.radius);
        (scene.hero.born, scene.hero.health) = (Some(hero), hero.health);
        scene.hero.refresh(content);
        scene.tally = Tally::default();
        state.backstage.planned_for = Some(endless_trip());
        let space = Space::new(content, &state.scene.room).within(2.0 * FORGETTING_RANGE);
        Self { state, space }
    }

    pub fn tick_level(&mut self, rules: &Rules, controls: Controls, events: &mut Vec<Event>) {
        self.tick(rules, &Input { controls, trip: endless_trip() }, events);
    }
}

impl Play<'_> {
    pub(super) fn advance_level(&mut self) {
        self.lull_monsters();
        self.wake_monsters();
        let course = &mut self.scene.room.course;
        let (verdict, ending) = match self.scene.hero.stance {
            Stance::Down(timer) if timer.progress() > FALLEN => (Verdict::Lost, Ending::Escaped),
            _ if course.treasures().next().is_none() => (Verdict::Won, Ending::Victory),
            _ => return,
        };
        course.contest.iter_mut().for_each(|contest| contest.verdict = Some(verdict));
        self.scene.ending = Some(ending);
        self.clear_hazards();
    }

    fn lull_monsters(&mut self) {
        let hero = self.scene.hero.body.at;
        let is_left = |monster: &mut Monster| {
            monster.body.at.distance(hero) > FORGETTING_RANGE
                && matches!(monster.activity, Activity::Moving { .. })
        };
        let sleepers = self.scene.monsters.extract_if(.., is_left).map(
            |Monster { kind, body, attributes, health, .. }| Sleeper {
                kind,
                at: body.at,
                attributes,
                health,
            },
        );
        self.scene.room.course.sleepers.extend(sleepers);
    }

    /// The nearest first.
    fn wake_monsters(&mut self) {
        let (hero, sleepers) = (self.scene.hero.body.at.as_ivec2(), &self.scene.room.course.sleepers);
        if !sleepers.iter().any(|sleeper| (sleeper.at.as_ivec2() - hero).abs().element_sum() <= WAKING_STEPS)
        {
            return;
        }
        for tile in self.tiles_in_earshot(hero) {
            let sleepers = &mut self.scene.room.course.sleepers;
            let found = sleepers.iter().position(|sleeper| sleeper.at.as_ivec2() == tile);
            if let Some(index) = found.filter(|_| self.scene.monsters.len() < MOST_AWAKE) {
                let Sleeper { kind, at, attributes, health } = sleepers.remove(index);
                let zone = self.scene.room.layout.painted.as_ref().map(|painted| painted.zone_at(at));
                let monster = self.spawn(kind, Standing::Common, attributes, at);
                monster.body = Body::new(at, monster.body.facing, monster.body.radius);
                (monster.home, monster.health) = (at, health);
                monster.activity = Activity::Moving { gait: Gait::Wait, timer: Timer::new(STIRRING_SECONDS) };
                let who = monster.id;
                self.scene.room.course.posts.extend(zone.map(|zone| (who, zone)));
            }
        }
    }

    fn tiles_in_earshot(&self, from: IVec2) -> Vec<IVec2> {
        const SIDE: i32 = 2 * WAKING_STEPS + 1;
        let room = &self.scene.room;
        let mut is_new = [true; (SIDE * SIDE) as usize];
        let mut visit = |tile: IVec2| {
            let local = tile - from + WAKING_STEPS;
            (tile - from).abs().max_element() <= WAKING_STEPS
                && std::mem::take(&mut is_new[(local.y * SIDE + local.x) as usize])
        };
        room.course.shut_gates().map(|gate| gate.tile).chain([from]).for_each(|tile| _ = visit(tile));
        let (mut tiles, mut pending) = (Vec::new(), VecDeque::from([(from, 0)]));
        while let Some((tile, steps)) = pending.pop_front() {
            tiles.push(tile);
            let beside = IVec2::AXES.into_iter().flat_map(|axis| [tile + axis, tile - axis]);
            let onward =
                beside.filter(|&next| steps < WAKING_STEPS && room.layout.is_floor(next) && visit(next));
            pending.extend(onward.map(|next| (next, steps + 1)));
        }
        tiles
    }
}
