//! Telegraphs keep their word.

use laststop_bots::Skill;
use world::{Activity, Event, Setup, Warning};

use crate::run::{RESTING, Run, rules_with};

#[test]
fn each_kind_of_attack_hurts_a_hero_who_stands_in_its_way() {
    for attack in ["beams", "cinders", "coal", "express", "timetable", "whistle"] {
        let script =
            format!(r#"fn decide(me) {{ if me.distance > 45 {{ chase() }} else {{ attack("{attack}") }} }}"#);
        let rules = rules_with(&[("scripts/conductor.rhai", &script)]).unwrap();
        // So short a ride that the boss breaks in at once, and is alone.
        let mut run = Run::under(rules, 1, Skill::Idle, 30);
        run.restart(&Setup { boss: "conductor".into(), ..Setup::new(1) }, Skill::Idle);
        run.hold(RESTING, 15);
        assert!(run.scene().tally.hits_taken > 0, "`{attack}` did no harm");
    }
}

#[test]
fn a_charge_sets_off_as_its_lane_comes_due() {
    let (mut run, mut charges) = (Run::new(2, Skill::Novice, 600), 0);
    while run.scene().ending.is_none() {
        let (marks, input) = (run.scene().telegraphs.clone(), run.bot_input());
        let events = run.tick(input);
        for mark in marks.iter().filter(|mark| mark.warning == Warning::Charge) {
            if events.contains(&Event::Strike { attack: mark.blow.attack, shape: mark.shape })
                && let Some(owner) = run.scene().monster(mark.blow.owner)
            {
                assert!(
                    matches!(owner.activity, Activity::Charging { .. } | Activity::Dazed(_)),
                    "{owner:?}"
                );
                charges += 1;
            }
        }
    }
    assert!(charges > 10, "{charges}");
}
