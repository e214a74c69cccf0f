//! Puzzles of plates in the floor, and what a step on one does.

use std::f32::consts::TAU;

use content::PuzzleKind;
use dungeon::Layout;
use glam::{Vec2, vec2};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::{Dice, heading, towards};

/// Wide enough that the way from any plate to any other passes no third.
const RING_RADIUS: f32 = 2.35;
/// From the centre: the beam's lamp, its four mirrors and its crystal.
const BEAM: [Vec2; 6] =
    [vec2(-2.8, 2.3), vec2(2.2, 2.3), vec2(2.2, 0.0), vec2(-2.2, 0.0), vec2(-2.2, -2.3), vec2(2.8, -2.3)];
/// How far a beam runs on from a mirror that is turned the wrong way.
const STRAY_BEAM: f32 = 1.3;
const ECHO_BEAT: f32 = 0.7;
/// Beats of silence before the tune, each time round.
const ECHO_PAUSE: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub kind: PuzzleKind,
    pub plates: Vec<Plate>,
    /// The plate of a pair that is turned up, and waits for its twin.
    pub turned: Option<usize>,
    /// The plate that the hero stands on.
    pub under: Option<usize>,
    /// The room's age at the last step.
    pub stepped: f32,
    /// The beam's lamp and crystal.
    ends: [Vec2; 2],
    pub(crate) feats: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plate {
    pub at: Vec2,
    /// Its place in the order or the tune, or its sign, counted from 0.
    pub mark: u8,
    /// Done, matched, switched on or rightly turned.
    pub lit: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tread {
    Onwards,
    Idle,
    Miss,
}

impl Plate {
    pub const RADIUS: f32 = 0.68;
}

impl Puzzle {
    pub(crate) fn lay(kinds: &[PuzzleKind], layout: &Layout) -> Option<Self> {
        let mut dice = Dice::new(layout.seed, "puzzle");
        let kind = *dice.pick(kinds.iter())?;
        let side = vec2(if dice.chance(0.5) { 1.0 } else { -1.0 }, 1.0);
        let beam = BEAM.map(|point| layout.centre + point * side);
        let mut marks = match kind {
            PuzzleKind::Order | PuzzleKind::Switches => vec![0, 1, 2, 3, 4],
            PuzzleKind::Echo | PuzzleKind::Mirrors => vec![0, 1, 2, 3],
            PuzzleKind::Pairs => vec![0, 0, 1, 1, 2, 2],
        };
        marks.shuffle(dice.rng());
        // A ring has a gap towards the entrance.
        let place = |index: usize| match kind {
            PuzzleKind::Mirrors => beam[index + 1],
            _ => {
                layout.centre
                    + heading(TAU * (0.25 + (index as f32 + 0.5) / marks.len() as f32)) * RING_RADIUS
            }
        };
        let is_lit = |mark| kind == PuzzleKind::Switches || (kind == PuzzleKind::Mirrors && mark == 0);
        let plates = marks.iter().enumerate();
        let plates =
            plates.map(|(index, &mark)| Plate { at: place(index), mark, lit: is_lit(mark) }).collect();
        let mut puzzle = Self {
            kind,
            plates,
            turned: None,
            under: None,
            stepped: 0.0,
            ends: [beam[0], beam[5]],
            feats: 0,
        };
        if kind == PuzzleKind::Switches {
            // Undone from the solution, so two or three steps lead back to it.
            let steps = 2 + u8::from(dice.chance(0.5));
            (0..marks.len()).filter(|&index| marks[index] < steps).for_each(|index| _ = puzzle.step(index));
        }
        Some(puzzle)
    }

    pub fn is_solved(&self) -> bool {
        self.plates.iter().all(|plate| plate.lit)
    }

    pub fn lit(&self) -> usize {
        self.plates.iter().filter(|plate| plate.lit).count()
    }

    /// The plates that a switch throws: itself, and its neighbours in the ring.
    pub fn wired_to(&self, index: usize) -> [usize; 3] {
        let count = self.plates.len();
        [(index + count - 1) % count, index, (index + 1) % count]
    }

    /// The plate of the tune that flashes at this age of the room, and how far through its beat it is.
    pub fn sounding(&self, age: f32) -> Option<(usize, f32)> {
        let beats = (age - self.stepped).max(0.0) / ECHO_BEAT;
        let beat = (beats as u32 % (self.plates.len() as u32 + ECHO_PAUSE)).checked_sub(ECHO_PAUSE)?;
        let index = self.plates.iter().position(|plate| u32::from(plate.mark) == beat)?;
        (self.kind == PuzzleKind::Echo && self.lit() == 0).then_some((index, beats.fract()))
    }

    /// The way that the beam is meant to go: lamp, mirrors, crystal.
    pub fn course(&self) -> Vec<Vec2> {
        let [lamp, crystal] = self.ends;
        [lamp].into_iter().chain(self.plates.iter().map(|plate| plate.at)).chain([crystal]).collect()
    }

    /// The corners of the way that it goes now.
    pub fn beam(&self) -> Vec<Vec2> {
        let mut corners = self.course();
        if let Some(wrong) = self.plates.iter().position(|plate| !plate.lit) {
            let mirror = corners[wrong + 1];
            corners[wrong + 2] = mirror - towards(mirror, corners[wrong + 2]) * STRAY_BEAM;
            corners.truncate(wrong + 3);
        }
        corners
    }

    pub(crate) fn step(&mut self, index: usize) -> Tread {
        let plate = self.plates[index];
        match self.kind {
            PuzzleKind::Switches => {
                self.wired_to(index).into_iter().for_each(|index| self.plates[index].lit ^= true)
            }
            PuzzleKind::Mirrors => self.plates[index].lit ^= true,
            _ if plate.lit => return Tread::Idle,
            PuzzleKind::Order | PuzzleKind::Echo if usize::from(plate.mark) == self.lit() => {
                self.plates[index].lit = true
            }
            PuzzleKind::Order | PuzzleKind::Echo => {
                self.plates.iter_mut().for_each(|plate| plate.lit = false);
                return Tread::Miss;
            }
            PuzzleKind::Pairs => match self.turned.replace(index) {
                Some(other) if other == index => return Tread::Idle,
                Some(other) if self.plates[other].mark == plate.mark => {
                    (self.plates[other].lit, self.plates[index].lit, self.turned) = (true, true, None)
                }
                _ => {}
            },
        }
        Tread::Onwards
    }
}
