//! Units that a sheet and a method's inputs may count in differently.

/// The words for a small unit, those for a large one, and how many of the first make the second.
pub const UNITS: [(&str, &str, f64); 9] = [
    ("minute minutes", "hour hours", 60.0),
    ("second seconds", "minute minutes", 60.0),
    ("hour hours", "day days", 24.0),
    ("day days", "week weeks", 7.0),
    ("month months", "year years", 12.0),
    ("g gram grams", "kg kilo kilos kilogram kilograms", 1000.0),
    ("m metre metres meter meters", "km kilometre kilometres kilometer kilometers", 1000.0),
    ("cm centimetre centimetres centimeter centimeters", "m metre metres meter meters", 100.0),
    ("pence cents", "pound pounds dollar dollars euro euros", 100.0),
];

/// What a figure that is followed by `word` comes to in the unit which the input's name has, if it has one.
pub fn converted(figure: f64, word: &str, input: &str) -> f64 {
    let name = hunch_syntax::split(input);
    let is_word = |words: &str| words.split(' ').any(|it| it == word);
    let is_input = |words: &str| words.split(' ').any(|it| name.iter().any(|own| own == it));
    let convert = |(small, large, count): (&str, &str, f64)| match () {
        _ if is_word(large) && is_input(small) && !is_input(large) => Some(figure * count),
        _ if is_word(small) && is_input(large) && !is_input(small) => Some(figure / count),
        _ => None,
    };
    UNITS.into_iter().find_map(convert).map_or(figure, |it| (it * 1e9).round() / 1e9)
}
