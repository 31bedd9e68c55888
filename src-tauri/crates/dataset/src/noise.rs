//! What a hurried student adds to a sentence: a few words round it, and typos.

use crate::wording::pick;
use fastrand::Rng;

/// No typo falls in a word that `kept` holds.
pub fn roughened(sentence: &str, kept: &str, random: &mut Rng) -> String {
    let sentence = format!("{} {sentence} {}", pick("opener", random), pick("closer", random));
    let mut words: Vec<_> = sentence.trim().split(' ').map(String::from).collect();
    let may_slip = |word: &String| {
        word.len() > 4
            && word.bytes().all(|letter| letter.is_ascii_lowercase())
            && !kept.to_lowercase().contains(word)
            && hunch_clarify::spelt(&[word]).is_none()
            && !["empty", "false", "nothing"].contains(&word.as_str())
    };
    let places: Vec<_> = (0..words.len()).filter(|&at| may_slip(&words[at])).collect();
    if let Some(at) = random.choice(places).filter(|_| random.u8(..5) == 0) {
        let (mut letters, place) = (words[at].chars().collect::<Vec<_>>(), random.usize(1..words[at].len() - 1));
        match random.u8(..3) {
            0 => letters.swap(place, place + 1),
            1 => drop(letters.remove(place)),
            _ => letters.insert(place, letters[place]),
        }
        words[at] = letters.into_iter().collect();
    }
    words.join(" ").replace(" ?", "?").trim_end_matches(" .").into()
}
