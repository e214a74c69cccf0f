//! What a study finds, and the little statistics that it takes.

use std::ops::RangeInclusive;

use crate::Record;

#[derive(Default)]
pub struct Study {
    pub title: &'static str,
    /// The first row is the heading.
    pub table: Vec<Vec<String>>,
    /// What the chart's bars measure.
    pub unit: &'static str,
    pub bars: Vec<(String, f32)>,
    pub targets: Vec<Target>,
}

#[derive(Debug)]
pub struct Target {
    pub name: String,
    pub value: f32,
    pub wanted: RangeInclusive<f32>,
}

impl Target {
    pub fn holds(&self) -> bool {
        self.wanted.contains(&self.value)
    }
}

impl Study {
    pub(crate) fn new(title: &'static str, unit: &'static str, heading: &[&str]) -> Self {
        let table = vec![heading.iter().map(|&cell| cell.into()).collect()];
        Self { title, unit, table, ..Self::default() }
    }

    /// The first of the figures is also its bar.
    pub(crate) fn row(&mut self, label: String, figures: &[f32]) {
        self.bars.push((label.clone(), figures[0]));
        let cell =
            |figure: &f32| format!("{figure:.*}", usize::from(figure.abs() < 10.0 && figure.fract() != 0.0));
        self.table.push([label].into_iter().chain(figures.iter().map(cell)).collect());
    }

    pub(crate) fn want(&mut self, name: impl Into<String>, value: f32, wanted: RangeInclusive<f32>) {
        self.targets.push(Target { name: name.into(), value, wanted });
    }
}

pub(crate) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f32::total_cmp);
    let middle = values.get(values.len() / 2).copied().unwrap_or(f32::NAN);
    values.get(values.len().saturating_sub(1) / 2).map_or(middle, |other| other.midpoint(middle))
}

pub(crate) fn median_of(records: &[Record], figure: impl Fn(&Record) -> u32) -> f32 {
    median(records.iter().map(|record| figure(record) as f32))
}

pub(crate) fn mean_of(records: &[Record], figure: impl Fn(&Record) -> f32) -> f32 {
    records.iter().map(figure).sum::<f32>() / records.len() as f32
}

pub(crate) fn score(records: &[Record]) -> f32 {
    median_of(records, |record| record.tally.score)
}

pub(crate) fn falls(records: &[Record]) -> f32 {
    mean_of(records, |record| record.tally.falls as f32)
}

pub(crate) fn percent(records: &[Record], holds: impl Fn(&Record) -> bool) -> f32 {
    100.0 * mean_of(records, |record| f32::from(holds(record)))
}

pub(crate) fn wins(records: &[Record]) -> f32 {
    percent(records, |record| record.won_on_time)
}
