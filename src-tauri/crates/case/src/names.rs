//! Names for tests and their variables.

use crate::text::capital;
use crate::{Action, Case, simple_name};

/// How a name says the symbols of a reading.
const SYMBOLS: [(&str, &str); 12] = [
    (", for every ", " for every "),
    (" + ", " plus "),
    (" - ", " minus "),
    (" * ", " times "),
    (" / ", " over "),
    (" % ", " mod "),
    (" == ", " is "),
    (" != ", " is not "),
    (" < ", " below "),
    (" > ", " above "),
    (" <= ", " at most "),
    (" >= ", " at least "),
];

/// `wanted`, numbered if it is taken.
pub fn unused(wanted: &str, taken: &[String]) -> String {
    let numbered = (2..).map(|number| format!("{wanted}{number}"));
    std::iter::once(wanted.to_owned())
        .chain(numbered)
        .find(|name| !taken.contains(name))
        .expect("numbers do not run out")
}

/// The variable for each step's result.
pub fn step_names(case: &Case) -> Vec<String> {
    let mut names = Vec::new();
    for step in &case.steps {
        let returns = step.action.returns();
        let name = match (returns.name(), &step.action) {
            (Some(class), _) if simple_name(class).chars().any(char::is_uppercase) => small(simple_name(class)),
            (_, Action::Let { value, .. }) if value.is_computed() => "earlier".into(),
            (_, Action::Let { .. }) if returns.element().is_some() => "items".into(),
            (_, Action::Let { .. }) => "subject".into(),
            _ => "result".into(),
        };
        names.push(unused(&name, &names));
    }
    names
}

/// A method name that says what the test claims, such as `factorialOf5Returns100`.
pub fn test_name(case: &Case, taken: &[String]) -> String {
    let mut name = String::new();
    let (action, reading) = (case.action(), case.reading());
    let action = match action.rsplit_once(", then ") {
        // In a long story the last two steps say the most.
        Some((before, last)) if before.contains(", then ") => {
            format!("{} then {last}", before.rsplit(", then ").next().unwrap_or(before))
        }
        _ => action.clone(),
    };
    for (text, room) in [(action.as_str(), 48), (&reading[case.action().len()..], 84)] {
        for word in words(text) {
            if name.len() + word.len() <= room {
                name += &capital(&word);
            }
        }
    }
    identifier(&name, taken)
}

/// A method name for a test that has no Case, from the student's own words.
pub fn sentence_name(sentence: &str) -> String {
    let mut name = String::new();
    for word in words(sentence) {
        if name.len() + word.len() <= 72 {
            name += &capital(&word);
        }
    }
    identifier(&name, &[])
}

fn identifier(name: &str, taken: &[String]) -> String {
    let starts_well = name.starts_with(|first: char| first.is_ascii_alphabetic());
    unused(&if starts_well { small(name) } else { format!("belief{name}") }, taken)
}

fn words(text: &str) -> Vec<String> {
    let text = text.replace("()", " ").replace("[]", " empty ").replace("{}", " empty ").replace("\"\"", " empty ");
    let text = SYMBOLS.iter().fold(text, |text, (symbol, word)| text.replace(symbol, word));
    let chars: Vec<char> = text.chars().map(without_accent).collect();
    let mut spelt = String::new();
    for (at, &c) in chars.iter().enumerate() {
        let digit_follows = chars.get(at + 1).is_some_and(char::is_ascii_digit);
        match c {
            '-' if digit_follows => spelt += " minus ",
            '.' if digit_follows => spelt += " point ",
            ',' if spelt.ends_with(|last: char| last.is_ascii_digit()) && !text.starts_with("new ") => spelt += " and ",
            '(' => spelt += " of ",
            _ if c.is_ascii_alphanumeric() => spelt.push(c),
            _ if c.is_alphanumeric() => {}
            _ => spelt.push(' '),
        }
    }
    let mut words: Vec<String> = spelt.replace("and  then", "then").split_whitespace().map(String::from).collect();
    // Run together, `add(2) 3 times` would read as 23.
    for at in 1..words.len() {
        if words[at - 1].ends_with(|c: char| c.is_ascii_digit()) && words[at].starts_with(|c: char| c.is_ascii_digit())
        {
            let joint = if words.get(at + 1).is_some_and(|next| next == "times") { "repeated" } else { "and" };
            words[at].insert_str(0, joint);
        }
    }
    words
}

/// Names stay in ASCII, which every build reads alike, and `cafe` says more than `caf`.
fn without_accent(c: char) -> char {
    const LETTERS: [&str; 7] = ["aàáâãäå", "cç", "eèéêë", "iìíîï", "nñ", "oòóôõöø", "uùúûü"];
    LETTERS.iter().find(|letters| letters.contains(c)).and_then(|letters| letters.chars().next()).unwrap_or(c)
}

fn small(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_lowercase).chain(word.chars().skip(1)).collect()
}
