//! The studies whose targets hold by so wide a margin that a few runs can show it.

use laststop_balance::{Lab, STUDIES, Trial};
use world::Rules;

#[test]
fn not_playing_scores_under_half_of_playing() {
    let rules = Rules::built_in().unwrap();
    let play = |trials: &[Trial]| trials.iter().map(|trial| trial.play(&rules)).collect();
    let (_, habits) = STUDIES.iter().find(|study| study.0 == "habits").unwrap();
    let study = habits(&Lab { content: &rules.content, play: &play, runs: 5, seed: 1 });
    let missed: Vec<_> = study.targets.iter().filter(|target| !target.holds()).collect();
    assert!(!study.targets.is_empty() && missed.is_empty(), "{missed:?}");
}
