//! Faulty scripts are refused when they load, or cost their monster its turn.

use laststop_bots::Skill;
use world::Ending;

use crate::run::{Run, rules_with};

fn refusal(script: &str) -> String {
    rules_with(&[("scripts/hopper.rhai", script)]).err().expect("the script was accepted").to_string()
}

#[test]
fn a_fault_is_named_with_its_file_line_and_cause() {
    assert!(refusal("fn decide(me) {\n  chase(\n}").starts_with("scripts/hopper.rhai:3: "));
    let unknown_sense = refusal("fn decide(me) {\n  if me.colour > 1 { chase() }\n}");
    assert!(
        unknown_sense.starts_with("scripts/hopper.rhai:2: ") && unknown_sense.contains("colour"),
        "{unknown_sense}"
    );
    assert_eq!(
        refusal(r#"fn decide(me) { attack("bite") }"#),
        "scripts/hopper.rhai:1: `dumpling` has no attack `bite`"
    );
    assert!(refusal("fn decide(me) { loop {} }").contains("Too many operations"));
}

#[test]
fn a_script_that_loops_only_in_play_does_not_stop_the_run() {
    let script = "fn decide(me) { while me.distance > 0 {} wait() }";
    let rules = rules_with(&[("scripts/hopper.rhai", script), ("scripts/conductor.rhai", script)]).unwrap();
    let mut run = Run::under(rules, 1, Skill::Casual, 90);
    run.play_out();
    assert_eq!(run.scene().ending, Some(Ending::Victory));
}

#[test]
fn a_script_that_fails_while_its_monster_hides_leaves_it_to_be_fought() {
    let script = "fn decide(me) { while me.state == 1 && me.distance > 0 {} lurk().then(1) }";
    let mut run = Run::under(rules_with(&[("scripts/hopper.rhai", script)]).unwrap(), 1, Skill::Expert, 300);
    run.play_out();
    assert!(run.scene().tally.rooms > 6, "{:?}", run.scene().tally);
}
