//! Text for a terminal. All of it passes through [`harmless`], since it may quote a student's output.

use console::Style;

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

/// Spells out the characters that would command a terminal. Inside a JSON string, the spelling is valid too.
pub fn harmless(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut shown = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        if reorders(c) || (c.is_control() && c != '\n' && c != '\t') {
            shown += &format!("\\u{:04x}", c as u32);
        } else {
            shown.push(c);
        }
    }
    shown
}

pub fn percent(fraction: f64) -> String {
    // Rounding down keeps 100% for when nothing is missed.
    format!("{}%", (fraction * 100.0 + 1e-9).floor())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelt_out() {
        assert_eq!(harmless("\x1b[2Jé\r\n\ta\r\u{9b}\u{202e}"), "\\u001b[2Jé\n\ta\\u000d\\u009b\\u202e");
    }
}
