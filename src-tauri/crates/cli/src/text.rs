//! Text for a terminal. All of it passes through [`harmless`], since it may quote a student's output.

use console::Style;
use hunch_system::text::harmless;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dim();
pub const GOOD: Style = Style::new().green().bold();
pub const BAD: Style = Style::new().red().bold();
pub const WARNING: Style = Style::new().yellow().bold();
pub const ACCENT: Style = Style::new().cyan();

#[derive(Default)]
pub struct Text(String);

impl Text {
    pub fn put(&mut self, style: Style, words: impl AsRef<str>) -> &mut Text {
        self.0 += &style.apply_to(harmless(words.as_ref())).to_string();
        self
    }

    pub fn line(&mut self, style: Style, words: impl AsRef<str>) -> &mut Text {
        self.put(style, words).end_line()
    }

    pub fn end_line(&mut self) -> &mut Text {
        self.0.push('\n');
        self
    }

    pub fn append(&mut self, other: &Text) -> &mut Text {
        self.0 += &other.0;
        self
    }

    pub fn indented(&mut self, style: Style, block: &str) -> &mut Text {
        for line in block.lines() {
            self.line(style.clone(), format!("  {line}").trim_end());
        }
        self
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

pub fn percent(fraction: f64) -> String {
    // Rounding down keeps 100% for when nothing is missed.
    format!("{}%", (fraction * 100.0 + 1e-9).floor())
}
