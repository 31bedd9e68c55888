//! The shapes of texts and lists that hide faults: empty, single, tied, doubled, first and last.

use super::candidate::Candidate;
use super::domain::Domain;
use super::texts::class;
use hunch_case::Value;

pub fn text_marks(it: &mut Candidate, key: &str, name: &str, domain: &Domain, text: &str, scale: f32) -> String {
    domain.text_doubts(text).into_iter().for_each(|(why, chance)| it.doubt(&format!("{key} {why}"), chance));
    let (letters, mut tell) = (text.chars().collect::<Vec<_>>(), Vec::new());
    let length = letters.len();
    tell.push((format!("length {}", length.min(3)), 0.5));
    tell.push((format!("odd {}", length % 2), 0.15));
    tell.push((format!("words {}", text.split(' ').count().min(4)), 0.3));
    tell.extend(letters.first().map(|&c| (format!("starts {}", class(c)), 0.25)));
    tell.extend(letters.last().map(|&c| (format!("ends {}", class(c)), 0.25)));
    tell.extend(
        letters
            .windows(2)
            .map(|pair| (format!("has {}{} {}", class(pair[0]), class(pair[1]), pair[0] == pair[1]), 0.15)),
    );
    tell.extend(text.contains('0').then(|| ("has 0".into(), 0.2)));
    for piece in domain.quoted.iter().filter(|piece| !piece.is_empty() && text.contains(*piece)) {
        tell.push((
            format!(
                "{piece} {} {} {}",
                text.starts_with(piece),
                text.ends_with(piece),
                text.matches(piece).count().min(2)
            ),
            0.3,
        ));
    }
    for limit in domain.limits.iter().filter(|limit| (length as f64 - limit.value).abs() <= 1.0) {
        tell.push((format!("length {length}"), limit.weight * if length as f64 == limit.value { 0.7 } else { 0.3 }));
        it.limits.push((limit.passage, 0.6 * limit.weight));
    }
    it.is_edge |= length < 2;
    tell.into_iter().for_each(|(mark, weight)| it.tell(&format!("{name} {mark}"), weight * scale));
    length.min(2).to_string()
}

/// The shape of a list, or of the values that one input takes in turn.
pub fn sequence(it: &mut Candidate, name: &str, items: &[&Value], bands: &[String]) {
    it.tell(&format!("{name} count {}", items.len().min(4)), 0.4);
    it.tell(&format!("{name} odd {}", items.len() % 2), 0.15);
    it.is_edge |= items.is_empty();
    let Some(last) = items.len().checked_sub(1) else { return };
    let mut marks = vec![format!("first {}", bands[0]), format!("last {}", bands[last])];
    marks.extend(items.windows(2).any(|pair| pair[0] == pair[1]).then(|| "twice in a row".into()));
    marks.extend(
        (0..last)
            .any(|at| items[at + 1..].iter().skip(1).any(|other| *other == items[at]))
            .then(|| "twice apart".into()),
    );
    marks.extend(bands.iter().all(|band| *band == bands[0]).then(|| format!("all {}", bands[0])));
    if let Some(numbers) = items.iter().map(|item| item.as_f64()).collect::<Option<Vec<_>>>() {
        for (end, best) in [
            ("most", numbers.iter().copied().fold(f64::MIN, f64::max)),
            ("least", numbers.iter().copied().fold(f64::MAX, f64::min)),
        ] {
            let places: Vec<_> = (0..=last).filter(|&at| numbers[at] == best).collect();
            marks.push(format!("{end} tied {}", places.len() > 1 && places.len() <= last));
            marks.push(format!("{end} first {} last {}", places.contains(&0), places.contains(&last)));
            marks.push(format!("{end} negative {}", best < 0.0));
        }
        marks.extend(
            numbers
                .windows(3)
                .map(|run| format!("turn {:?} {:?}", run[0].total_cmp(&run[1]), run[1].total_cmp(&run[2]))),
        );
    }
    marks.into_iter().for_each(|mark| it.tell(&format!("{name} {mark}"), 0.25));
}

/// What all the examples' lists have in common may be a promise of the sheet's.
pub fn list_doubts(it: &mut Candidate, key: &str, domain: &Domain, items: &[Value]) {
    let seen: Vec<_> = domain.seen.iter().filter_map(|it| it.items()).collect();
    let is_sorted = |items: &[Value]| {
        items.windows(2).all(|pair| pair[0].as_f64().zip(pair[1].as_f64()).is_some_and(|(a, b)| a <= b))
    };
    let has_twins = |items: &[Value]| (0..items.len()).any(|at| items[..at].contains(&items[at]));
    let is_telling = seen.iter().map(|it| it.len().saturating_sub(1)).sum::<usize>() > 3;
    let doubts = [
        ("empty", 0.65, items.is_empty() && seen.iter().all(|it| !it.is_empty())),
        ("short", 0.9, items.len() == 1 && seen.iter().all(|it| it.len() > 1)),
        ("length", 0.6, seen.len() > 1 && seen.iter().all(|it| it.len() == seen[0].len() && it.len() != items.len())),
        ("unsorted", 0.5, is_telling && !is_sorted(items) && seen.iter().all(|it| is_sorted(it))),
        ("twins", 0.93, is_telling && has_twins(items) && !seen.iter().any(|it| has_twins(it))),
    ];
    doubts
        .into_iter()
        .filter(|(.., holds)| *holds)
        .for_each(|(why, chance, _)| it.doubt(&format!("{key} {why}"), chance));
}
