//! Which exercise a file's folders say that it is for.

use crate::exercise::Exercise;
use hunch_language::paths::folder;
use std::collections::HashSet;

/// Each holds the exercise's place in the pack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Home {
    Named(usize),
    /// Only a guess, since `Lab 2` may hold every exercise.
    Numbered(usize),
}

fn letters(name: &str) -> String {
    name.to_lowercase().trim_end_matches(".zip").chars().filter(|letter| letter.is_alphanumeric()).collect()
}

fn numbers(name: &str) -> Vec<usize> {
    name.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// The number in each id, if that tells them apart, and otherwise its place.
fn numbering(exercises: &[Exercise]) -> Vec<usize> {
    let by = |pick: fn(&[usize]) -> Option<&usize>| {
        let all: Vec<_> = exercises.iter().map(|it| pick(&numbers(&it.id)).copied()).collect::<Option<_>>()?;
        (HashSet::<&usize>::from_iter(&all).len() == all.len()).then_some(all)
    };
    by(<[_]>::first).or_else(|| by(<[_]>::last)).unwrap_or_else(|| (1..=exercises.len()).collect())
}

impl Home {
    /// The innermost folder counts.
    pub fn of(path: &str, exercises: &[Exercise]) -> Option<Home> {
        let named = |part: &str| {
            let part = Some(letters(part)).filter(|part| !part.is_empty())?;
            let by = |name: fn(&Exercise) -> String| {
                let mut fitting = (0..exercises.len()).filter(|&at| name(&exercises[at]) == part);
                fitting.next().filter(|_| fitting.next().is_none())
            };
            by(|it| letters(&it.id))
                .or_else(|| by(|it| letters(it.id.trim_start_matches(char::is_numeric))))
                .or_else(|| by(|it| letters(&it.title)))
        };
        let numbered = |part: &str| match numbers(part)[..] {
            [number] => numbering(exercises).iter().position(|it| *it == number),
            _ => None,
        };
        let parts = || folder(path).rsplit('/');
        parts().find_map(named).map(Home::Named).or_else(|| parts().find_map(numbered).map(Home::Numbered))
    }

    pub fn exercise(self) -> usize {
        let (Home::Named(at) | Home::Numbered(at)) = self;
        at
    }
}
