//! The word lists in `words/`.

use rust_stemmers::{Algorithm, Stemmer};
use std::collections::HashMap;
use std::sync::LazyLock;

macro_rules! roles {
    ($($role:ident),*) => {
        /// A section of `words/roles.txt`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Role { $($role),* }
        pub const ROLES: &[Role] = &[$(Role::$role),*];
    };
}

roles!(
    Filler,
    Noun,
    Hedge,
    Result,
    WeakResult,
    Connector,
    Print,
    InOutput,
    Throw,
    Not,
    Denial,
    Instead,
    About,
    AboutAfter,
    Above,
    Below,
    AtLeast,
    AtLeastAfter,
    AtMost,
    AtMostAfter,
    Between,
    Contains,
    Unchanged,
    Size,
    Index,
    Empty,
    NoOutput,
    True,
    False,
    Approval,
    Refusal,
    Break,
    StrongBreak,
    Condition,
    Asking,
    Making,
    Naming,
    Typing,
    Aside,
    Reason,
    Property,
    Description
);

pub const ARTICLES: [&str; 3] = ["a", "an", "the"];
pub const CURRENCIES: [&str; 3] = ["$", "£", "€"];

pub type Phrase = Vec<&'static str>;

pub struct Synonyms {
    pub same: Vec<Vec<String>>,
    pub opposite: Vec<Vec<String>>,
}

pub fn stem(word: &str) -> String {
    Stemmer::create(Algorithm::English).stem(word).into()
}

fn phrases(line: &'static str) -> impl Iterator<Item = Phrase> {
    let word = |word| if word == "comma" { "," } else { word };
    line.split(", ")
        .map(move |phrase| phrase.split_whitespace().map(word).collect::<Phrase>())
        .filter(|phrase| !phrase.is_empty())
}

fn lines(text: &'static str) -> impl Iterator<Item = &'static str> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Each phrase with its role, filed under its first word.
pub static PHRASES: LazyLock<HashMap<&str, Vec<(Role, Phrase)>>> = LazyLock::new(|| {
    let mut index: HashMap<_, Vec<_>> = HashMap::new();
    let mut role = Role::Filler;
    for line in lines(include_str!("../../words/roles.txt")) {
        if let Some(heading) = line.strip_prefix('[') {
            let name = heading.replace([' ', ']'], "");
            role = *ROLES.iter().find(|role| format!("{role:?}").eq_ignore_ascii_case(&name)).expect("a known role");
        } else {
            phrases(line).for_each(|phrase| index.entry(phrase[0]).or_default().push((role, phrase)));
        }
    }
    index
});

/// Stemmed.
pub static SYNONYMS: LazyLock<Vec<Synonyms>> = LazyLock::new(|| {
    let stemmed = |list| phrases(list).map(|phrase| phrase.into_iter().map(stem).collect()).collect();
    let group = |line: &'static str| {
        let (same, opposite) = line.split_once(" / ").unwrap_or((line, ""));
        Synonyms { same: stemmed(same), opposite: stemmed(opposite) }
    };
    lines(include_str!("../../words/synonyms.txt")).map(group).collect()
});

/// A word from the lists is taken to be spelt as it was meant.
pub fn is_known(word: &str) -> bool {
    let stem = stem(word);
    PHRASES.contains_key(word)
        || SYNONYMS
            .iter()
            .flat_map(|group| group.same.iter().chain(&group.opposite))
            .any(|phrase| *phrase == [stem.as_str()])
}

/// The cue word that `word` is with a letter dropped or two letters swapped.
pub fn misspelt_cue(word: &str) -> Option<&'static str> {
    const CUES: &str = "should shouldnt return returns print prints gives throw throws equals output outputs about \
        empty exception crashes think would false doesnt because around roughly becomes expect twice different";
    let slipped = |cue: &&str| {
        let sorted = |text: &str| {
            let mut letters: Vec<_> = text.chars().collect();
            letters.sort_unstable();
            letters
        };
        let same_ends = word.chars().next() == cue.chars().next();
        strsim::osa_distance(word, cue) == 1 && same_ends && (word.len() < cue.len() || sorted(word) == sorted(cue))
    };
    CUES.split_whitespace().find(slipped).filter(|_| word.len() >= 4 && !is_known(word))
}
