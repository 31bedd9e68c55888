//! Text in which some characters are raised or lowered. Without a mark, 10² would become 102.

use hunch_language::pattern;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Height {
    #[default]
    Level,
    Raised,
    Lowered,
}

/// Pieces at one height are joined, since a word processor splits them anywhere.
#[derive(Default)]
pub struct Scripted {
    text: String,
    script: String,
    height: Height,
}

impl Scripted {
    pub fn push(&mut self, text: &str, height: Height) {
        if height != self.height && !text.is_empty() {
            self.end_script();
            self.height = height;
        }
        *(if height == Height::Level { &mut self.text } else { &mut self.script }) += text;
    }

    pub fn extend(&mut self, symbol: Option<char>) {
        self.push(&String::from_iter(symbol), Height::Level);
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim_end().is_empty() && self.script.is_empty()
    }

    pub fn finished(mut self) -> String {
        self.end_script();
        self.text
    }

    fn end_script(&mut self) {
        let whole = std::mem::take(&mut self.script);
        let script = whole.trim();
        let follows_digit = self.text.ends_with(|c: char| c.is_ascii_digit());
        let is_digits = script.chars().all(|c| c.is_ascii_digit());
        let mark = match self.height {
            _ if !script.contains(char::is_alphanumeric) => None,
            Height::Raised if follows_digit && ["st", "nd", "rd", "th"].contains(&script) => None,
            Height::Raised if self.text.is_empty() || self.text.ends_with(char::is_whitespace) => None,
            Height::Raised => Some('^'),
            // `x₁` is the parameter `x1`.
            _ if is_digits && self.text.ends_with(char::is_alphabetic) && !self.text.ends_with("log") => None,
            _ => Some('_'),
        };
        match mark {
            None => self.text += &whole,
            Some(mark) => {
                let is_one = pattern!(r"^(?:[0-9.]+|\p{L}+|\([^()]*\))$").is_match(script);
                self.text.push(mark);
                self.text += &if is_one { script.into() } else { format!("({script})") };
                self.text += &whole[whole.trim_end().len()..];
            }
        }
    }
}
