//! What a player does in a room with nothing to fight: a puzzle, or a look at the wares.

use content::{Content, Gift, PuzzleKind};
use glam::Vec2;
use world::{Dice, Prize, Puzzle, Scene, Stall};

use crate::skill::Traits;

/// Seconds in a room after which a player gives up and moves on.
const PATIENCE: f32 = 24.0;
/// Seconds for the tune of an echo to be heard through.
const TUNE: f32 = 4.0;
/// Under this share of health, healing comes before anything else on offer.
const WEARY: f32 = 0.7;
const CHANCE_TO_SPEND: f32 = 0.7;

#[derive(Default)]
pub(crate) struct Pastimes {
    /// The plate that is being walked to, chosen after the step at this age of the room.
    plate: Option<(usize, f32)>,
    /// The plates of a game of pairs that have been seen face up.
    known: Vec<usize>,
    /// Where the ware that it has settled on is, once it has looked.
    ware: Option<Option<Vec2>>,
}

impl Pastimes {
    /// Where to go and stop, which is where the hero stands while it thinks.
    pub fn goal(
        &mut self,
        content: &Content,
        scene: &Scene,
        traits: &Traits,
        dice: &mut Dice,
    ) -> Option<Vec2> {
        let room = &scene.room;
        if room.age > PATIENCE {
            return None;
        }
        if let Some(puzzle) = room.puzzle.as_ref().filter(|puzzle| !puzzle.is_solved()) {
            return Some(self.solve(scene, puzzle, traits, dice));
        }
        room.stalls.first()?;
        let at = (*self.ware.get_or_insert_with(|| choose_ware(content, scene, dice)))?;
        room.stalls.iter().any(|stall| stall.at == at && stall.is_within_means(content, scene)).then_some(at)
    }

    fn solve(&mut self, scene: &Scene, puzzle: &Puzzle, traits: &Traits, dice: &mut Dice) -> Vec2 {
        self.known.extend(puzzle.turned.filter(|index| !self.known.contains(index)));
        let thought = match puzzle.kind {
            PuzzleKind::Echo if puzzle.lit() == 0 => TUNE,
            PuzzleKind::Switches => traits.reading / 2.0,
            _ => traits.reaction,
        };
        if scene.room.age < puzzle.stepped + thought {
            return scene.hero.body.at;
        }
        self.plate.take_if(|plate| plate.1 != puzzle.stepped);
        let index = self.plate.map_or_else(|| self.next_plate(puzzle, traits, dice), |plate| plate.0);
        self.plate = Some((index, puzzle.stepped));
        // A plate has to be left before it counts again.
        if puzzle.under == Some(index) { scene.room.layout.centre } else { puzzle.plates[index].at }
    }

    fn next_plate(&self, puzzle: &Puzzle, traits: &Traits, dice: &mut Dice) -> usize {
        let all = 0..puzzle.plates.len();
        let mark = |index: usize| usize::from(puzzle.plates[index].mark);
        let mut unlit =
            all.clone().filter(|&index| !puzzle.plates[index].lit && puzzle.turned != Some(index));
        let right = match puzzle.kind {
            // The tune's order has been watched, as the numbers have been read.
            PuzzleKind::Order | PuzzleKind::Echo => unlit.find(|&index| mark(index) == puzzle.lit()),
            PuzzleKind::Mirrors => unlit.next(),
            PuzzleKind::Switches => first_switch(puzzle),
            PuzzleKind::Pairs => {
                let is_known = |index: &usize| self.known.contains(index);
                let twin = unlit
                    .clone()
                    .filter(is_known)
                    .find(|&index| puzzle.turned.map(mark) == Some(mark(index)));
                twin.or(unlit.clone().find(|index| !is_known(index))).or(unlit.next())
            }
        };
        right.filter(|_| !dice.chance(traits.lapse / 2.0)).or_else(|| dice.pick(all)).unwrap_or(0)
    }
}

/// The first of the switches that together light every lamp, found by trying them in the head.
fn first_switch(puzzle: &Puzzle) -> Option<usize> {
    let count = puzzle.plates.len();
    let lights_all = |thrown: &u32| {
        (0..count).all(|lamp| {
            let throws = puzzle.wired_to(lamp).into_iter().filter(|switch| thrown >> switch & 1 == 1).count();
            puzzle.plates[lamp].lit != (throws % 2 == 1)
        })
    };
    (1..1 << count).find(lights_all).map(|thrown| thrown.trailing_zeros() as usize)
}

/// `None` leaves a shrine's own healing, or keeps the purse shut.
fn choose_ware(content: &Content, scene: &Scene, dice: &mut Dice) -> Option<Vec2> {
    let is_weary = scene.hero.health_share() < WEARY;
    if (is_weary && scene.room.booking.prize == Prize::Shrine) || !(is_weary || dice.chance(CHANCE_TO_SPEND))
    {
        return None;
    }
    let heals =
        |stall: &Stall| content.wares[stall.ware].gifts.iter().any(|gift| matches!(gift, Gift::Heal { .. }));
    let stalls = scene.room.stalls.iter().filter(|stall| stall.is_within_means(content, scene));
    let wanted: Vec<_> = stalls.filter(|stall| heals(stall) == is_weary).collect();
    dice.pick(wanted.into_iter()).map(|stall| stall.at)
}
