//! Bar charts for the reports, as SVG.

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

const BAR_PIXELS: u32 = 20;
const BAR: RGBColor = RGBColor(0x2B, 0x7B, 0xFF);

pub fn bars(unit: &str, bars: &[(String, f32)]) -> anyhow::Result<String> {
    let values = bars.iter().map(|bar| bar.1);
    let (least, most) = (values.clone().fold(0.0, f32::min), values.fold(1.0, f32::max));
    let count = bars.len() as f32;
    let mut svg = String::new();
    {
        let size = (760, 70 + BAR_PIXELS * bars.len() as u32);
        let area = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        area.fill(&WHITE)?;
        let mut chart = ChartBuilder::on(&area)
            .margin(12)
            .margin_left(230)
            .x_label_area_size(44)
            .build_cartesian_2d(least..most * 1.05, count..0.0)?;
        let font = ("sans-serif", 16).into_text_style(&area);
        let whole = |value: &f32| format!("{value:.0}");
        let mut mesh = chart.configure_mesh();
        mesh.disable_y_mesh().max_light_lines(0).label_style(font.clone()).x_label_formatter(&whole);
        mesh.x_desc(unit).draw()?;
        for (row, (label, value)) in bars.iter().enumerate() {
            let top = row as f32;
            chart.draw_series([Rectangle::new([(0.0, top + 0.15), (*value, top + 0.85)], BAR.filled())])?;
            let (x, y) = chart.backend_coord(&(least, top + 0.5));
            area.draw_text(label, &font.pos(Pos::new(HPos::Right, VPos::Center)), (x - 8, y))?;
        }
        area.present()?;
    }
    Ok(svg)
}
