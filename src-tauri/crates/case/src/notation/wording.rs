//! Which values a line may hold, given the sentence that it is a reading of.

use crate::{Api, Type};

/// The values of a sentence.
#[derive(Clone, Debug, Default)]
pub struct Wording {
    pub sentence: String,
    /// The line that a follow-up leans on, whose values it may use again.
    pub earlier: String,
    /// Every number that it can be taken to hold, in digits.
    pub numbers: Vec<String>,
    /// Those whose spelling gives them a type, such as `7L` and `7.0`.
    pub typed: Vec<(f64, Type)>,
    pub quoted: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Input,
    /// Never anything but the student's own.
    Expected,
    /// Output that is expected, where capitals do not matter.
    Printed,
    /// A line for the keyboard, which may be a key of the menu.
    Typed,
    /// In a sum, an index or a condition, where words stand for small numbers: "even", "last", "per cent".
    Aid,
    /// An example of what the student only described.
    Described,
}

impl Wording {
    pub fn has_number(&self, number: f64) -> bool {
        self.numbers
            .iter()
            .filter_map(|said| said.parse::<f64>().ok())
            .any(|said| said == number || said == -number && said > 0.0)
    }

    pub(super) fn numbers_for(&self, role: Role, api: &Api) -> Vec<String> {
        // "No cars" and "free" are ways to say 0.
        let implied: &[&str] = match role {
            Role::Expected | Role::Printed => &["0"],
            Role::Aid => &["0", "1", "2", "3", "100"],
            _ => &["0", "1", "2"],
        };
        let mut numbers: Vec<_> = self.numbers.iter().cloned().chain(implied.iter().map(|it| it.to_string())).collect();
        if role == Role::Typed {
            numbers.extend(code_text(role, api).into_iter().flat_map(|text| {
                text.split(|c: char| !c.is_ascii_digit())
                    .filter(|digits| !digits.is_empty())
                    .map(String::from)
                    .collect::<Vec<_>>()
            }));
        }
        if role == Role::Aid {
            numbers.extend(
                self.numbers.iter().filter_map(|said| Some(said.parse::<u32>().ok()?.checked_sub(1)?.to_string())),
            );
        }
        let negated: Vec<_> = numbers.iter().filter(|it| !it.starts_with('-')).map(|it| format!("-{it}")).collect();
        [numbers, negated].concat()
    }

    /// Whether each line of `text` is in the sentence. The last may be cut short, unless `is_whole`.
    pub(super) fn has_text(&self, text: &str, is_whole: bool, role: Role) -> bool {
        let ignores_case = role == Role::Printed || text.chars().count() == 1;
        let count = text.split('\n').count();
        let is_said = |(at, line): (usize, &str)| {
            let is_whole = is_whole || at + 1 < count;
            let is_mark =
                !line.starts_with(char::is_alphanumeric) || role == Role::Input && self.sentence.contains(line);
            is_mark && line.chars().count() == 1
                || line.trim().is_empty()
                || self
                    .quoted
                    .iter()
                    .chain([&self.sentence, &self.earlier])
                    .any(|said| holds(said, line, is_whole, ignores_case))
        };
        text.split('\n').enumerate().all(is_said)
    }

    /// A constant counts as said if the start of each of its words is.
    pub(super) fn has_constant(&self, name: &str) -> bool {
        let sentence = format!("{} {}", self.sentence, self.earlier).to_lowercase();
        name.to_lowercase().split('_').any(|word| sentence.contains(&word.chars().take(3).collect::<String>()))
    }
}

/// Whether `text` is among the code's own words that this role may use.
pub(super) fn is_in_code(text: &str, is_whole: bool, role: Role, api: &Api) -> bool {
    code_text(role, api).iter().any(|known| holds(known, text, is_whole, role != Role::Typed))
}

fn code_text(role: Role, api: &Api) -> Vec<String> {
    let programs = || api.targets().filter_map(|class| class.program.as_ref());
    let members = api.classes.iter().flat_map(|class| &class.methods).chain(programs().map(|program| &program.main));
    match role {
        Role::Typed => {
            let prompts = members.flat_map(|member| &member.reads).map(|read| read.prompt.clone());
            prompts.chain(programs().flat_map(|program| &program.menu).map(|item| item.key.clone())).collect()
        }
        Role::Printed => members.flat_map(|member| member.prints.0.clone()).collect(),
        _ => Vec::new(),
    }
}

/// It starts where a word does, and if it is whole it ends where one does, but for a plural's "s".
fn holds(whole: &str, part: &str, is_whole: bool, ignores_case: bool) -> bool {
    let [whole, part] = [whole, part].map(|text| if ignores_case { text.to_lowercase() } else { text.into() });
    let joins = |a: Option<char>, b: Option<char>| {
        a.zip(b).is_some_and(|(a, b)| a.is_alphabetic() && b.is_alphabetic() || a.is_numeric() && b.is_numeric())
    };
    let starts = whole.char_indices().filter_map(|(at, _)| Some((&whole[..at], whole[at..].strip_prefix(&part)?)));
    starts.into_iter().any(|(before, after)| {
        let ends = |after: &str| !joins(part.chars().next_back(), after.chars().next());
        !joins(before.chars().next_back(), part.chars().next())
            && (!is_whole || ends(after) || after.strip_prefix('s').is_some_and(ends))
    })
}
