//! A study as Markdown.

use balance::Study;

pub fn page(name: &str, study: &Study) -> String {
    let mut rows: Vec<_> = study.table.iter().map(|row| format!("| {} |\n", row.join(" | "))).collect();
    rows.insert(1, format!("|---|{}\n", "--:|".repeat(study.table[0].len() - 1)));
    let targets = study.targets.iter().map(|target| {
        let (verdict, wanted) = (if target.holds() { "holds" } else { "**missed**" }, &target.wanted);
        format!(
            "| {} | {:.1} | {} to {} | {verdict} |\n",
            target.name,
            target.value,
            wanted.start(),
            wanted.end()
        )
    });
    let (title, unit, rows, targets) = (study.title, study.unit, rows.concat(), targets.collect::<String>());
    format!(
        "\n## {title}\n\n![{unit}]({name}.svg)\n\n{rows}\n| Target | Found | Wanted | |\n|---|--:|--:|---|\n{targets}"
    )
}
