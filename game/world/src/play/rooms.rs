//! A room from its first wave to the door that the hero leaves by.

use std::f32::consts::TAU;

use content::Role;
use glam::Vec2;

use super::Play;
use super::traps::Footing;
use crate::director::Situation;
use crate::{Body, Chapter, Event, Prize, Room, RoomState, Space, Stance, Standing, Timer, Way, heading};

/// Between the last kill and the doors, for the coins to land.
pub(super) const SETTLING_SECONDS: f32 = 0.7;
/// Half a doorway's width, and how near its sill counts as through.
const DOORWAY: Vec2 = Vec2::new(1.0, 0.62);
const LEADERS_ATTACK: i32 = 3;
/// How far from the hero an ambush comes down.
const AMBUSH_RING: f32 = 3.8;
const CLEARING_POINTS: u32 = 40;

impl Play<'_> {
    /// Starts the room that the scene now holds.
    pub(super) fn begin_room(&mut self) {
        let room = &self.scene.room;
        self.backstage.footing = Footing::default();
        self.backstage.prize_given = false;
        self.scene.tally.rooms = room.number;
        self.events.push(Event::Room { kind: room.booking.order.kind });
        if room.booking.role == Role::Terminus && self.scene.finale.act.is_ahead() {
            self.bring_boss();
        } else {
            self.set_terms();
            if !self.scene.room.ambush {
                self.next_wave();
            }
        }
    }

    pub(super) fn advance_room(&mut self) {
        match &mut self.scene.room.state {
            RoomState::Fighting if self.scene.finale.act.is_on_stage() => {}
            RoomState::Fighting if self.scene.room.ambush => self.watch_ambush(),
            RoomState::Fighting => self.advance_fight(),
            RoomState::Settling(timer) => {
                if timer.advance(self.dt) {
                    self.open_doors();
                }
            }
            RoomState::Open => {
                self.tread_puzzle();
                self.browse_stalls();
                self.find_secret();
                self.watch_doors();
            }
        }
    }

    fn advance_fight(&mut self) {
        self.watch_dare();
        let has_reserves = self.scene.room.reserves().next().is_some();
        match self.scene.monsters.len() {
            // Before the last straggler is down, so that the fight never goes slack.
            0 | 1 if has_reserves => self.next_wave(),
            0 => self.clear_room(),
            _ => {}
        }
    }

    pub(super) fn next_wave(&mut self) {
        let room = &mut self.scene.room;
        let Some(wave) = room.reserves().map(|spawn| spawn.wave).min() else { return };
        if room.waves_come > 0 {
            self.events.push(Event::Wave);
        }
        room.waves_come = wave + 1;
        let leader = match room.booking.prize {
            _ if room.reserves().next().is_some() => Standing::Common,
            Prize::Elite => Standing::Elite,
            Prize::Guardian => Standing::Guardian,
            _ => Standing::Common,
        };
        let layout = room.layout.clone();
        let spawns = layout.spawns.iter().filter(|spawn| spawn.wave == wave).enumerate();
        let strongest = spawns.clone().max_by_key(|(_, spawn)| spawn.attributes.health).map(|spawn| spawn.0);
        let ring = room.ambush.then(|| (self.scene.hero.body.at, TAU / spawns.clone().count() as f32));
        for (place, spawn) in spawns {
            let at =
                ring.map_or(spawn.at, |(hero, apart)| hero + heading(apart * place as f32) * AMBUSH_RING);
            let Some(kind) = self.content.monsters.id(&spawn.kind) else { continue };
            let standing = if Some(place) == strongest { leader } else { Standing::Common };
            let mut attributes = spawn.attributes;
            attributes.health = (attributes.health as f32 * standing.toughness()) as i32;
            attributes.attack += if standing == Standing::Common { 0 } else { LEADERS_ATTACK };
            self.spawn(kind, standing, attributes, at).loot =
                (spawn.loot as f32 * standing.toughness()) as u32;
        }
    }

    fn clear_room(&mut self) {
        self.scene.room.state = RoomState::Settling(Timer::new(SETTLING_SECONDS));
        self.clear_hazards();
        if !self.scene.room.layout.spawns.is_empty() {
            self.score(CLEARING_POINTS);
            self.events.push(Event::Cleared);
        }
        self.give_prize();
        // Not at the very start, or starting over and over would pay.
        if self.scene.room.number == 1 {
            let origins = self.scene.hero.build.origins(self.content);
            self.scene.tally.carried += origins.into_iter().map(|origin| origin.coins).sum::<u32>();
        }
    }

    pub(super) fn clear_hazards(&mut self) {
        self.scene.telegraphs.clear();
        self.scene.zones.clear();
        self.scene.shots.clear();
        self.scene.room.ambush = false;
    }

    fn open_doors(&mut self) {
        // Doors that the boss slammed shut open on what they showed before.
        if self.scene.room.doors.iter().all(|door| door.way.is_none()) {
            let bookings =
                self.director.book(Situation { content: self.content, scene: self.scene, trip: self.trip });
            for (door, booking) in (0..self.scene.room.doors.len()).zip(bookings) {
                self.scene.room.doors[door].way = Some(self.way_to(booking));
            }
        }
        self.scene.room.state = RoomState::Open;
        self.backstage.log.note_way_out(self.scene);
        self.events.push(Event::DoorsOpen);
        self.replan();
        self.offer_if_due();
    }

    fn watch_doors(&mut self) {
        let (room, hero) = (&self.scene.room, &self.scene.hero);
        // Only on purpose: a hero who happens to stand there has loot to take and a door to choose.
        let is_through = |at: Vec2| hero.velocity.y < 0.0 && (hero.body.at - at).abs().cmplt(DOORWAY).all();
        if let Some(door) = room.doors.iter().find(|door| !door.hidden && is_through(door.at))
            && let Some(way) = door.way.clone()
            && self.scene.offer.is_empty()
        {
            self.leave_by(way);
        }
    }

    fn leave_by(&mut self, way: Way) {
        self.sweep_up_treasure();
        self.close_log();
        self.scene.pickups.clear();
        self.clear_hazards();
        let ends_chapter = self.scene.room.booking.prize == Prize::Guardian;
        self.scene.room = Room::new(self.content, self.scene.room.number + 1, way);
        *self.space = Space::new(self.content, &self.scene.room);
        let hero = &mut self.scene.hero;
        hero.body = Body::new(self.scene.room.layout.start(), Vec2::NEG_Y, hero.body.radius);
        hero.dodging = Timer::default();
        if matches!(hero.stance, Stance::Dashing { .. }) {
            hero.stance = Stance::Standing;
        }
        self.begin_room();
        if ends_chapter {
            self.begin_chapter();
        }
        self.replan();
    }

    fn begin_chapter(&mut self) {
        let Chapter { number, biome, .. } = self.scene.chapter;
        let biome = self.content.biome_after(biome);
        self.scene.chapter = Chapter { number: number + 1, biome, began: self.trip.clock };
        self.events.push(Event::Chapter { biome });
    }

    /// Lets the director and the threat learn from what has been played since the last time.
    pub(super) fn close_log(&mut self) {
        let log = std::mem::take(&mut self.backstage.log);
        self.backstage.threat = self.backstage.threat.after(&log);
        self.director.learn(Situation { content: self.content, scene: self.scene, trip: self.trip }, &log);
    }
}
