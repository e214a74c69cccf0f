//! Levels on the command line.

use std::fs;

use crate::command::{is_refused, laststop, succeeds};

/// The example in the manual.
fn example() -> &'static str {
    let manual = include_str!("../../docs/levels.md");
    manual.split("```toml").nth(1).and_then(|rest| rest.split("```").next()).unwrap()
}

#[test]
fn check_reports_on_a_file_and_the_same_on_its_link() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("two.level.toml");
    fs::write(&file, example()).unwrap();
    let (report, _) = succeeds(laststop("check").arg(&file));
    assert!(report.starts_with("Two Slimes: 5 by 5, with 1 start, 2 enemy, 1 trap"), "{report}");
    assert_eq!(succeeds(laststop("check").arg(report.lines().last().unwrap())).0, report);

    fs::write(&file, example().replace("##+##", "#####")).unwrap();
    is_refused(laststop("check").arg(&file), "[2, 0]: the treasure is out of reach");
    fs::write(&file, example().replace("attack", "atack")).unwrap();
    is_refused(laststop("check").arg(&file), "two.level.toml: line 13: \"atack\" is none of");
    is_refused(&mut laststop("check #level=eNq"), "cut short or damaged");
}
