//! Checks on the model's words.

use hunch_language::{Anatomy, Sign};

const THROWS: &str = "throws throw thrown raises exception error";
const REFUSES: &str = "rejects rejected refuses refused fails invalid cannot not no nothing";

pub fn is_identifier(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_lowercase())
        && word.bytes().all(|letter| letter.is_ascii_alphanumeric() || letter == b'_')
}

/// Whether words about a test contradict it: an exception that it does not expect, a truth turned round,
/// or a number from nowhere. `examples` are the words of the prompt's own tests.
pub fn contradicts(words: &[String], test: &Anatomy, examples: &[&str]) -> bool {
    let says = |options: &str| words.iter().any(|word| options.split(' ').any(|option| option == word));
    let shows = |sign: Sign| test.signs.contains(&sign);
    let (text, throws) = (test.brief.to_lowercase(), test.throws.is_some());
    let figures: Vec<_> = text.split(|c: char| !c.is_ascii_digit()).collect();
    let other_exception = words.windows(2).any(|two| {
        ["exception", "error"].contains(&two[1].as_str())
            && !["throws", "raises", "raise", "an", "throw", "with"].contains(&two[0].as_str())
            && !text.contains(&two[0])
    });
    words.iter().any(|word| examples.contains(&word.as_str()) && !text.contains(word))
        || words.iter().any(|word| word.starts_with(|c: char| c.is_ascii_digit()) && !figures.contains(&word.as_str()))
        || !throws && says(THROWS)
        || throws && (other_exception || !says(THROWS) && !says(REFUSES))
        || says("true") && !shows(Sign::True)
        || says("false") && !shows(Sign::False)
        || says("null none") && !shows(Sign::Null)
        || says("negative") && !shows(Sign::Negative)
        || says("empty blank") && !shows(Sign::Empty)
        || says("zero") && !figures.contains(&"0")
        || !throws && says(REFUSES) && !shows(Sign::Refusal)
        || says("accepts succeeds valid successfully") && (throws || shows(Sign::Denial))
}
