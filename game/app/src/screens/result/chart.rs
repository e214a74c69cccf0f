//! How the dungeon grew and shrank with the ride.

use canvas::{Colour, Fill, INK, Style};
use macroquad::math::{Rect, Vec2, vec2};
use ride::Sample;

use crate::ui::Ui;
use crate::ui::theme::{LEMON, LILAC, MINT, ROSE, WELL};

const PLANNED: Colour = Colour::hex(0x8C80E8);
const DRAW_SECONDS: f32 = 0.8;

fn rooms(sample: &Sample) -> f32 {
    (sample.rooms_behind + sample.rooms_ahead) as f32
}

/// How long the whole ride was expected to be.
fn length(sample: &Sample) -> f32 {
    sample.second as f32 + sample.forecast.likely as f32
}

pub fn paint(ui: &mut Ui, rect: Rect, samples: &[Sample]) {
    ui.canvas.plate(rect, 24.0, WELL);
    let plot = Rect::new(rect.x + 22.0, rect.y + 52.0, rect.w - 44.0, rect.h - 100.0);
    ui.line(
        &ui.texts.get("chart-title"),
        rect.point() + vec2(22.0, 26.0),
        plot.w - 220.0,
        Style::new(24.0, LILAC).left(),
    );
    legend(ui, vec2(plot.x, rect.bottom() - 24.0), plot.w);
    let Some(last) = samples.last() else { return };
    let span = ui.texts.with(
        "chart-span",
        &[("n", last.rooms_behind.into()), ("minutes", ((last.second + 30) / 60).max(1).into())],
    );
    ui.canvas.text(&span, vec2(plot.right(), rect.y + 26.0), Style::new(24.0, LILAC).right());

    let most = |measure: fn(&Sample) -> f32| samples.iter().map(measure).fold(1.0, f32::max);
    // The rooms stay under the ride's line, so that neither hides the other.
    let (most_rooms, longest) = (most(rooms) * 1.2, most(length));
    let point = |sample: &Sample, share: f32| {
        vec2(
            plot.x + plot.w * sample.second as f32 / last.second.max(1) as f32,
            plot.bottom() - plot.h * share,
        )
    };
    let drawn = &samples[..(samples.len() as f32 * (ui.page_age / DRAW_SECONDS).min(1.0)) as usize];
    for pair in drawn.windows(2) {
        let mut area = |height: f32, fill: Fill| {
            let [a, b] = [&pair[0], &pair[1]];
            ui.canvas.polygon([point(a, height), point(b, height), point(b, 0.0), point(a, 0.0)], fill);
        };
        area(rooms(&pair[0]) / most_rooms, PLANNED.into());
        area(
            pair[0].rooms_behind as f32 / most_rooms,
            if pair[0].boss_on_stage { ROSE } else { MINT }.into(),
        );
    }
    for (width, colour) in [(9.0, INK), (5.0, LEMON)] {
        for pair in drawn.windows(2) {
            let [from, to] = [&pair[0], &pair[1]].map(|sample| point(sample, length(sample) / longest));
            ui.canvas.line(from, to, width, colour);
        }
    }
}

fn legend(ui: &mut Ui, from: Vec2, width: f32) {
    const SWATCH: f32 = 24.0;
    let entries =
        [("chart-played", MINT), ("chart-planned", PLANNED), ("chart-boss", ROSE), ("chart-ride", LEMON)];
    let style = Style::new(22.0, LILAC).left();
    let used: f32 = entries.iter().map(|(key, _)| SWATCH + style.width(&ui.texts.get(key))).sum();
    let mut at = from;
    for (key, colour) in entries {
        ui.canvas.disc(at + Vec2::X * 8.0, 8.0, colour);
        at.x = ui.canvas.text(&ui.texts.get(key), at + Vec2::X * SWATCH, style)
            + (width - used) / (entries.len() - 1) as f32;
    }
}
