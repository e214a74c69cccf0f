//! Puzzles and hidden doors. Neither holds the hero up: the other doors are open all the while.

use super::Play;
use super::loot::CHEST_WORTH;
use crate::{Event, Feat, Loot, Plate, Tread};

/// Steps for each plate that count as feats, so that pacing about earns nothing.
const FEATS_A_PLATE: usize = 2;
/// Added to a plate that is stood on, so that a wobble at its edge is no second step.
const FOOTHOLD: f32 = 0.2;
/// A cracked wall gives way to a hero who comes this near.
const SECRET_RANGE: f32 = 1.9;

impl Play<'_> {
    pub(super) fn tread_puzzle(&mut self) {
        let (hero, room) = (self.scene.hero.body.at, &mut self.scene.room);
        let Some(puzzle) = room.puzzle.as_mut().filter(|puzzle| !puzzle.is_solved()) else { return };
        let reach = Plate::RADIUS + if puzzle.under.is_some() { FOOTHOLD } else { 0.0 };
        let under = puzzle.plates.iter().position(|plate| plate.at.distance(hero) < reach);
        let before = std::mem::replace(&mut puzzle.under, under);
        let Some(index) = under.filter(|_| under != before) else { return };
        puzzle.stepped = room.age;
        let (step, is_solved, centre) = (puzzle.step(index), puzzle.is_solved(), room.layout.centre);
        match step {
            Tread::Onwards if puzzle.feats < FEATS_A_PLATE * puzzle.plates.len() => {
                puzzle.feats += 1;
                self.feat(Feat::Puzzle);
            }
            Tread::Miss => self.events.push(Event::PuzzleMiss { at: puzzle.plates[index].at }),
            Tread::Onwards | Tread::Idle => {}
        }
        if is_solved {
            self.events.push(Event::PuzzleSolved);
            self.put(Loot::Chest(CHEST_WORTH), centre);
        }
    }

    pub(super) fn find_secret(&mut self) {
        let hero = self.scene.hero.body.at;
        let mut secrets = self.scene.room.doors.iter_mut().filter(|door| door.hidden && door.way.is_some());
        if let Some(door) = secrets.find(|door| door.at.distance(hero) < SECRET_RANGE) {
            door.hidden = false;
            self.feat(Feat::Secret);
        }
    }
}
