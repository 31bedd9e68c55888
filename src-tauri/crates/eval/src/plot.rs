//! Plots as SVG text.

use anyhow::Result;
use plotters::prelude::*;

/// Told apart with any kind of colour blindness.
pub const COLOURS: [RGBColor; 8] = [
    RGBColor(0, 0, 0),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(0, 158, 115),
    RGBColor(213, 94, 0),
    RGBColor(204, 121, 167),
    RGBColor(150, 150, 150),
    RGBColor(0, 114, 178),
];
const FONT: (&str, u32) = ("sans-serif", 16);

pub struct Line {
    pub name: String,
    pub points: Vec<(f64, f64)>,
}

/// A line of few points has each marked.
pub fn lines([across, up]: [&str; 2], lines: &[Line]) -> Result<String> {
    let points = || lines.iter().flat_map(|line| &line.points);
    let end = |of: fn(&(f64, f64)) -> f64| 1.08 * points().map(of).fold(0.1, f64::max);
    let mut svg = String::new();
    {
        let page = SVGBackend::with_string(&mut svg, (640, 380)).into_drawing_area();
        page.fill(&WHITE)?;
        let mut chart = ChartBuilder::on(&page);
        chart.margin(14).x_label_area_size(46).y_label_area_size(60);
        let mut chart = chart.build_cartesian_2d(0.0..end(|point| point.0), 0.0..end(|point| point.1))?;
        let plain = |figure: &f64| ((figure * 100.0).round() / 100.0).to_string();
        let mut mesh = chart.configure_mesh();
        mesh.max_light_lines(0).label_style(FONT).x_label_formatter(&plain).x_desc(across).y_desc(up).draw()?;
        for (line, colour) in lines.iter().zip(COLOURS.iter().cycle()) {
            let (style, size) = (colour.stroke_width(2).filled(), if line.points.len() < 20 { 4 } else { 0 });
            let drawn = chart.draw_series(LineSeries::new(line.points.clone(), style).point_size(size))?;
            drawn.label(&line.name).legend(move |(x, y)| PathElement::new([(x, y), (x + 18, y)], style));
        }
        let mut legend = chart.configure_series_labels();
        legend.position(SeriesLabelPosition::UpperRight).label_font(FONT).background_style(WHITE.mix(0.8)).draw()?;
        page.present()?;
    }
    Ok(svg)
}

/// One bar for each name, with the two ends of its interval.
pub fn bars(across: &str, bars: &[(String, [f64; 3])]) -> Result<String> {
    let end = 1.05 * bars.iter().flat_map(|(_, figures)| *figures).fold(0.1, f64::max);
    let mut svg = String::new();
    {
        let page = SVGBackend::with_string(&mut svg, (640, 80 + 32 * bars.len() as u32)).into_drawing_area();
        page.fill(&WHITE)?;
        let mut chart = ChartBuilder::on(&page);
        chart.margin(14).margin_left(270).x_label_area_size(46);
        let mut chart = chart.build_cartesian_2d(0.0..end, bars.len() as f64..0.0)?;
        chart
            .configure_mesh()
            .max_light_lines(0)
            .disable_y_mesh()
            .x_labels(6)
            .label_style(FONT)
            .x_desc(across)
            .draw()?;
        for (at, (name, [figure, low, high])) in bars.iter().enumerate() {
            let middle = at as f64 + 0.5;
            chart.draw_series([Rectangle::new([(0.0, middle - 0.3), (*figure, middle + 0.3)], COLOURS[2].filled())])?;
            chart.draw_series([PathElement::new([(*low, middle), (*high, middle)], BLACK.stroke_width(2))])?;
            page.draw_text(name, &FONT.into(), (8, chart.backend_coord(&(0.0, middle)).1 - 6))?;
        }
        page.present()?;
    }
    Ok(svg)
}
