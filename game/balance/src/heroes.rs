//! Heroes against each other, and playing against not playing.

use bots::{Habit, Skill};

use crate::study::{falls, median_of, percent, score, wins};
use crate::{Lab, Study, Trial};

const RIDE: u32 = 8 * 60;

pub fn by_skill(lab: &Lab) -> Study {
    let heading = ["", "Score", "Won, %", "Falls", "Close call, %", "Hits", "Rooms", "Threat, %"];
    let mut study = Study::new("Heroes by skill", "median score", &heading);
    for skill in [Skill::Novice, Skill::Casual, Skill::Expert] {
        let (mut least, mut most) = (f32::MAX, 0.0f32);
        for hero in lab.heroes() {
            let runs = lab.repeat_times(&Trial::new(hero, skill, RIDE), 2 * lab.runs);
            (least, most) = (least.min(score(&runs)), most.max(score(&runs)));
            let figures = [
                score(&runs),
                wins(&runs),
                falls(&runs),
                percent(&runs, |run| run.had_close_call),
                median_of(&runs, |run| run.tally.hits_taken),
                median_of(&runs, |run| run.tally.rooms),
                median_of(&runs, |run| run.threat.into()),
            ];
            study.row(format!("{}, {hero}", skill.name()), &figures);
        }
        let gap = 100.0 * (1.0 - least / most);
        study.want(
            format!("{}: the worst hero's score is below the best's by, %", skill.name()),
            gap,
            0.0..=15.0,
        );
    }
    study
}

/// Bots that take doors and cards as an expert does, but do not fight; and one that does neither.
pub fn habits(lab: &Lab) -> Study {
    let mut study =
        Study::new("Not playing", "% of the expert's score", &["", "Score, %", "Won, %", "Falls"]);
    for hero in lab.heroes() {
        let expert = Trial::new(hero, Skill::Expert, RIDE / 2);
        let par = score(&lab.repeat(&expert));
        let habits = [
            ("circles", Habit::Circles),
            ("stands", Habit::Camps([0.5, 0.6].into())),
            ("drags blindly", Habit::Drags),
        ];
        for (name, habit) in habits {
            let runs = lab.repeat(&Trial { habit, ..expert.clone() });
            let share = 100.0 * score(&runs) / par;
            study.row(format!("{hero} {name}"), &[share, wins(&runs), falls(&runs)]);
            study.want(format!("{hero} {name}: score, % of the expert's"), share, 0.0..=49.9);
        }
    }
    study
}
