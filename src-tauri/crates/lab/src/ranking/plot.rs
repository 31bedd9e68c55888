//! For each change, the share of bugs that each ranker has found after so many tests.

use super::mutation::Measured;
use anyhow::Result;
use hunch_eval::plot::COLOURS;
use plotters::prelude::*;
use std::path::Path;

pub fn draw(all: &[Measured], path: &Path) -> Result<()> {
    let page = SVGBackend::new(path, (420 * all.len() as u32, 380)).into_drawing_area();
    page.fill(&WHITE)?;
    for (nth, (area, it)) in page.split_evenly((1, all.len())).iter().zip(all).enumerate() {
        let mut chart = ChartBuilder::on(area);
        chart
            .caption(format!("{}, {} bugs", it.change, it.caught), ("sans-serif", 18))
            .margin(14)
            .x_label_area_size(42)
            .y_label_area_size(50);
        let mut chart = chart.build_cartesian_2d((1.0..it.tests as f64).log_scale(), 0.0..100.0)?;
        let whole = |figure: &f64| format!("{figure:.0}");
        let mut mesh = chart.configure_mesh();
        mesh.max_light_lines(0).label_style(("sans-serif", 14)).x_label_formatter(&whole).y_label_formatter(&whole);
        mesh.x_desc("Tests run").y_desc("Bugs found (%)").draw()?;
        for (at, (ranker, colour)) in it.rankers.iter().zip(COLOURS).enumerate() {
            let mut places = ranker.places.clone();
            places.sort();
            let share = |found: usize| 100.0 * found as f64 / places.len() as f64;
            let steps = places
                .iter()
                .enumerate()
                .flat_map(|(found, &place)| [found, found + 1].map(|found| (place as f64, share(found))));
            let style = colour.stroke_width(if at == 0 { 3 } else { 1 });
            let line = chart.draw_series(LineSeries::new(steps.chain([(it.tests as f64, 100.0)]), style))?;
            line.label(&ranker.name).legend(move |(x, y)| PathElement::new([(x, y), (x + 18, y)], style));
        }
        if nth == 0 {
            chart
                .configure_series_labels()
                .position(SeriesLabelPosition::LowerRight)
                .label_font(("sans-serif", 14))
                .background_style(WHITE)
                .draw()?;
        }
    }
    Ok(page.present()?)
}
