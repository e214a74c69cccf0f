//! What each upgrade is worth to each hero that can be dealt it.

use bots::Skill;
use content::UpgradeSpec;

use crate::study::{mean_of, median};
use crate::{Lab, Study, Trial};

const SECONDS: u32 = 100;
/// High enough that every run takes damage, so that defence can be measured.
const THREAT: u16 = 200;
/// Added to the health that a run loses, in bars, so that one good run is no infinite gain.
const RESERVE: f32 = 1.0;
/// Against the hero's middling upgrade: under the first it is never right, over the second always.
const FAIR: (f32, f32) = (1.0 / 3.0, 2.5);

/// How fast a build kills, and what each kill costs it.
#[derive(Clone, Copy)]
struct Form {
    pace: f32,
    cost: f32,
}

impl Form {
    fn measure(lab: &Lab, hero: &str, build: &[(String, u8)]) -> Self {
        let trial = Trial {
            build: Some(build.into()),
            meets_boss: false,
            ..Trial::new(hero, Skill::Casual, SECONDS)
        };
        let trial = trial.with(|setup| (setup.threat, setup.fixed_threat) = (Some(THREAT), true));
        // Every other figure is set against a bare build's, which so deserves more runs.
        let runs = lab.repeat_times(&trial, if build.is_empty() { 3 * lab.runs } else { lab.runs });
        let pace = mean_of(&runs, |run| run.tally.kills as f32) / mean_of(&runs, |run| run.seconds_fighting);
        Self { pace, cost: RESERVE + mean_of(&runs, |run| run.health_lost) }
    }

    /// In percent: how much faster, and how much safer.
    fn gain_on(self, base: Self) -> [f32; 2] {
        [self.pace / base.pace, base.cost / self.cost].map(|ratio| 100.0 * (ratio - 1.0))
    }
}

/// What a build must hold for the upgrade to be dealt: before it is taken, and after.
fn makings(lab: &Lab, name: &str, spec: &UpgradeSpec) -> [Vec<(String, u8)>; 2] {
    let at_top = |name: &String| (name.clone(), lab.content.upgrades.get(name).map_or(1, |spec| spec.levels));
    let before: Vec<_> = spec.from.iter().flatten().chain(spec.needs.first()).map(at_top).collect();
    let kept = before.iter().skip(usize::from(spec.from.is_some())).cloned();
    let level = if spec.from.is_some() { before[0].1 } else { spec.levels };
    let after = kept.chain([(name.into(), level)]).collect();
    [before, after]
}

pub fn worth(lab: &Lab) -> Study {
    let heading = ["", "Worth, %", "Faster, %", "Safer, %", "Least worth, %", "Most worth, %"];
    let mut study = Study::new("Upgrades", "worth of a pick, %", &heading);
    let (heroes, content) = (lab.heroes(), lab.content);
    let bare: Vec<_> = heroes.iter().map(|hero| Form::measure(lab, hero, &[])).collect();
    let mut rows = Vec::new();
    for (id, spec) in content.upgrades.iter() {
        let [before, after] = makings(lab, content.upgrades.name(id), spec);
        let picks = if spec.from.is_some() { 1.0 } else { f32::from(spec.levels) };
        let gains = content.heroes.iter().filter(|hero| spec.suits(&hero.1.class)).map(|(hero, _)| {
            let name = heroes[hero.index()];
            let base = if before.is_empty() { bare[hero.index()] } else { Form::measure(lab, name, &before) };
            Form::measure(lab, name, &after).gain_on(base).map(|gain| gain / picks)
        });
        let gains: Vec<_> = gains.collect();
        let [faster, safer] =
            [0, 1].map(|side| gains.iter().map(|gain| gain[side]).sum::<f32>() / gains.len() as f32);
        let worths = gains.iter().map(|[faster, safer]| faster + safer);
        let (least, most) = (worths.clone().fold(f32::MAX, f32::min), worths.fold(f32::MIN, f32::max));
        rows.push((
            content.upgrades.name(id),
            spec.from.is_some(),
            [faster + safer, faster, safer, least, most],
        ));
    }
    rows.sort_by(|a, b| b.2[0].total_cmp(&a.2[0]));
    let middling = median(rows.iter().map(|row| row.2[0]));
    let never = rows.iter().filter(|row| row.2[4] < FAIR.0 * middling).count();
    // An evolution is a reward for two earlier picks, and is meant to be taken.
    let always = rows.iter().filter(|row| !row.1 && row.2[3] > FAIR.1 * middling).count();
    for (name, evolves, figures) in rows {
        study.row(format!("{name}{}", if evolves { " (evolution)" } else { "" }), &figures);
    }
    study.want("upgrades worth under a third of the median to every hero", never as f32, 0.0..=0.0);
    study.want("upgrades worth over 2.5 times the median to every hero", always as f32, 0.0..=0.0);
    study
}
