//! Whether the boss falls on time for every class and boss, and with everything bought.

use bots::Skill;

use crate::study::{falls, score, wins};
use crate::{Lab, Record, Study, Trial};

const RIDE: u32 = 3 * 60;
const LONG_RIDE: u32 = 12 * 60;

pub fn by_class_and_boss(lab: &Lab) -> Study {
    let mut study = Study::new("Timing", "% of casual rides won on time", &["", "On time, %", "Falls"]);
    let mut report = |label: &str, runs: &[Record]| {
        study.row(label.into(), &[wins(runs), falls(runs)]);
        study.want(format!("{label}: won on time, %"), wins(runs), 85.0..=100.0);
    };
    let monsters = &lab.content.monsters;
    let bosses: Vec<_> =
        monsters.iter().filter(|item| item.1.boss.is_some()).map(|item| monsters.name(item.0)).collect();
    let duels = |hero| {
        let trial =
            |&boss: &&str| Trial::new(hero, Skill::Casual, RIDE).with(|setup| setup.boss = boss.into());
        bosses.iter().map(|boss| lab.repeat_times(&trial(boss), lab.runs / 2)).collect::<Vec<_>>()
    };
    let grid: Vec<_> = lab.heroes().into_iter().map(duels).collect();
    for (hero, duels) in lab.heroes().into_iter().zip(&grid) {
        report(hero, &duels.concat());
    }
    for (column, boss) in bosses.iter().enumerate() {
        report(boss, &grid.iter().flat_map(|duels| duels[column].clone()).collect::<Vec<_>>());
    }
    let [fresh, maxed] = [Vec::new(), lab.upgrades()].map(|unlocked| {
        let trial =
            |hero| Trial::new(hero, Skill::Casual, LONG_RIDE).with(|setup| setup.unlocked = unlocked.clone());
        lab.heroes().into_iter().flat_map(|hero| lab.repeat(&trial(hero))).collect::<Vec<_>>()
    });
    report("nothing bought", &fresh);
    report("everything bought", &maxed);
    study.want(
        "score with everything bought, % of that with nothing",
        100.0 * score(&maxed) / score(&fresh),
        85.0..=110.0,
    );
    let is_dealt = |name: &&String| maxed.iter().any(|run| run.dealt.contains(name));
    let dealt = lab.upgrades().iter().filter(is_dealt).count();
    study.want("upgrades that were dealt in those rides", dealt as f32, 60.0..=lab.upgrades().len() as f32);
    study
}
