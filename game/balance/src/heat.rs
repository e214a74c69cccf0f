//! How hard the game gets, and what it is that kills.

use std::collections::BTreeMap;

use bots::Skill;
use world::HEAT_LEVELS;

use crate::study::{falls, score, wins};
use crate::{Lab, Record, Study, Trial};

const RIDE: u32 = 4 * 60;
const LISTED_KILLERS: usize = 15;

fn with_every_hero(lab: &Lab, skill: Skill, heat: u8, seconds: u32) -> Vec<Record> {
    let trials =
        lab.heroes().into_iter().map(|hero| Trial::new(hero, skill, seconds).with(|setup| setup.heat = heat));
    trials.flat_map(|trial| lab.repeat_times(&trial, lab.runs / 2)).collect()
}

pub fn levels(lab: &Lab) -> Study {
    let heading = ["", "Expert won, %", "Falls", "Score", "Casual won, %", "Falls"];
    let mut study = Study::new("Heat", "% of the expert's rides won", &heading);
    for heat in 0..HEAT_LEVELS {
        let [expert, casual] =
            [Skill::Expert, Skill::Casual].map(|skill| with_every_hero(lab, skill, heat, RIDE));
        let figures = [wins(&expert), falls(&expert), score(&expert), wins(&casual), falls(&casual)];
        study.row(format!("heat {heat}"), &figures);
        match heat {
            0 => study.want("the expert wins at the lowest heat, %", wins(&expert), 90.0..=100.0),
            _ if heat == HEAT_LEVELS - 1 => {
                study.want("the expert wins at the highest, %", wins(&expert), 5.0..=49.9)
            }
            _ => {}
        }
    }
    study
}

pub fn killers(lab: &Lab) -> Study {
    let mut study = Study::new("What kills", "% of falls", &["", "Falls, %"]);
    let runs = [Skill::Novice, Skill::Casual].map(|skill| with_every_hero(lab, skill, 1, 3 * RIDE)).concat();
    let mut counts = BTreeMap::new();
    for killer in runs.iter().flat_map(|run| &run.felled_by) {
        *counts.entry(killer.as_deref().unwrap_or("traps, hazards and traits")).or_insert(0.0) += 1.0;
    }
    let (total, mut counts): (f32, Vec<_>) = (counts.values().sum(), counts.into_iter().collect());
    counts.sort_by(|a, b| b.1.total_cmp(&a.1));
    for &(killer, count) in counts.iter().take(LISTED_KILLERS) {
        study.row(killer.into(), &[100.0 * count / total]);
    }
    let worst = counts.first().map_or(0.0, |worst| 100.0 * worst.1 / total);
    study.want("the worst killer's share of falls, %", worst, 0.0..=35.0);
    study
}
