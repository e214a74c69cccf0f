//! A search for a build, or a build and a standing spot, that breaks the game.

use bots::{Habit, Skill};
use content::UpgradeKind;
use glam::vec2;
use world::{Build, Dice};

use crate::study::{falls, median, score, wins};
use crate::{Lab, Record, Study, Trial};

const RIDE: u32 = 90;
const GENERATIONS: u64 = 5;
const RUNS_A_CANDIDATE: u64 = 3;
/// As many as a ride of twelve minutes gives.
const PICKS: u8 = 14;
/// Corners and edges come up as often as the middle.
const SHARES_OF_A_ROOM: [f32; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

struct Search<'a> {
    lab: &'a Lab<'a>,
    hero: &'a str,
    camps: bool,
    dice: Dice,
}

impl Search<'_> {
    /// Keeps about half of a candidate, and draws the rest anew.
    fn vary(&mut self, trial: &Trial) -> Trial {
        let (content, dice) = (self.lab.content, &mut self.dice);
        let class = content.heroes.get(self.hero).map_or("", |hero| &hero.class);
        let mut build = trial.build.clone().unwrap_or_default();
        build.retain(|_| dice.chance(0.6));
        let mut pile: Vec<_> = content.upgrades.iter().filter(|item| item.1.suits(class)).collect();
        let mut picks = PICKS - build.iter().map(|slot| slot.1).sum::<u8>();
        while let Some(index) = dice.pick(0..pile.len()).filter(|_| picks > 0 && build.len() < Build::SLOTS) {
            let (id, spec) = pile.swap_remove(index);
            let name = content.upgrades.name(id);
            let is_gear = matches!(spec.kind, UpgradeKind::Weapon | UpgradeKind::Relic);
            let is_of_kind =
                |held: &str| content.upgrades.get(held).is_some_and(|held| held.kind == spec.kind);
            if !build.iter().any(|(held, _)| held == name || (is_gear && is_of_kind(held))) {
                let level = spec.levels.min(picks);
                picks -= level;
                build.push((name.into(), level));
            }
        }
        let mut share = || dice.pick(SHARES_OF_A_ROOM.into_iter()).unwrap_or(0.5);
        let spot = Habit::Camps(vec2(share(), share()));
        let moves = self.camps && (trial.habit == Habit::Fights || dice.chance(0.5));
        Trial { build: Some(build), habit: if moves { spot } else { trial.habit }, ..trial.clone() }
    }

    fn merit(&self, runs: &[Record]) -> f32 {
        if self.camps { wins(runs) - falls(runs) } else { score(runs) }
    }

    /// The best candidate that it finds, and the middling merit of builds drawn at random.
    fn climb(&mut self, start: &Trial) -> (Trial, f32) {
        let (mut best, mut middling) = ((start.clone(), f32::MIN), None);
        for _ in 0..GENERATIONS {
            let brood: Vec<_> = (0..self.lab.runs.div_ceil(3)).map(|_| self.vary(&best.0)).collect();
            let merits =
                brood.iter().map(|trial| self.merit(&self.lab.repeat_times(trial, RUNS_A_CANDIDATE)));
            let merits: Vec<_> = merits.collect();
            middling.get_or_insert_with(|| median(merits.clone()));
            best = brood
                .into_iter()
                .zip(merits)
                .fold(best, |best, next| if next.1 > best.1 { next } else { best });
        }
        (best.0, middling.unwrap_or(f32::NAN))
    }
}

pub fn search(lab: &Lab) -> Study {
    let mut study =
        Study::new("Breaking the game", "% of rides won", &["The best found", "Won, %", "Falls", "Score"]);
    // On other seeds, or the search would only have found its own luck.
    let retrial = Lab { seed: lab.seed + 1, ..*lab };
    for hero in lab.heroes() {
        for camps in [true, false] {
            let mut search = Search { lab, hero, camps, dice: Dice::new(lab.seed, hero) };
            let (best, middling) =
                search.climb(&Trial::new(hero, Skill::Expert, if camps { RIDE } else { 2 * RIDE }));
            let runs = retrial.repeat(&best);
            let how = match best.habit {
                Habit::Camps(spot) => format!("{hero} standing at {spot}"),
                _ => format!("{hero} fighting"),
            };
            study.row(how.clone(), &[wins(&runs), falls(&runs), score(&runs)]);
            let names: Vec<_> = best.build.iter().flatten().map(|slot| slot.0.as_str()).collect();
            if let Some(row) = study.table.last_mut() {
                row[0] = format!("{how}: {}", names.join(", "));
            }
            if camps {
                study.want(format!("{hero}: the best standing build wins, %"), wins(&runs), 0.0..=10.0);
            } else {
                study.want(
                    format!("{hero}: the best build's score over a random one's"),
                    score(&runs) / middling,
                    0.0..=2.0,
                );
            }
        }
    }
    study
}
