//! Numbers written as words.

const UNITS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
    sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth";

fn position(list: &str, word: &str) -> Option<u64> {
    list.split_whitespace().position(|known| known == word).map(|at| at as u64)
}

pub fn ordinal(word: &str) -> Option<u64> {
    position(ORDINALS, word).map(|at| at + 1)
}

pub fn scale(word: &str) -> Option<u64> {
    let scales =
        [("dozen", 12), ("hundred", 100), ("thousand", 1_000), ("million", 1_000_000), ("billion", 1_000_000_000)];
    scales.iter().find(|(name, _)| *name == word).map(|(_, scale)| *scale)
}

/// The number that `words` begin with, and how many of them it takes.
pub fn spelt(words: &[&str]) -> Option<(String, usize)> {
    let word = |at: usize| words.get(at).copied().unwrap_or_default();
    let (mut total, mut group, mut taken) = (0u64, 0u64, 0);
    // The largest small number that may come next: after "twenty" only a digit, after "five" none.
    let mut room = 99;
    let mut at = 0;
    loop {
        let tens = position(TENS, &word(at).replace("fourty", "forty")).map(|tens| tens * 10 + 20);
        match (position(UNITS, word(at)).or(tens), scale(word(at))) {
            (Some(small), _) if small <= room && (taken == 0 || small > 0) => {
                group += small;
                room = if tens.is_some() { 9 } else { 0 };
            }
            (_, Some(scale)) if scale <= 100 && group < 100 => (group, room) = (group.max(1) * scale, 99),
            (_, Some(scale)) if taken == 0 || group > 0 => {
                (total, group, room) = (total.saturating_add(group.max(1) * scale), 0, 99)
            }
            _ => {
                let joins = match word(at) {
                    "a" => at == 0 && scale(word(1)).is_some(),
                    "and" => at == taken && taken > 0 && room == 99,
                    "-" => at == taken && room == 9,
                    _ => false,
                };
                if !joins {
                    break;
                }
                at += 1;
                continue;
            }
        }
        at += 1;
        taken = at;
    }
    if taken == 0 {
        return None;
    }
    let whole = total.saturating_add(group);
    if words[taken..].starts_with(&["and", "a", "half"]) {
        return Some((format!("{whole}.5"), taken + 3));
    }
    let digits = (taken + 1..).map_while(|at| position(UNITS, word(at)).filter(|digit| *digit < 10));
    let digits: String = digits.map(|digit| digit.to_string()).collect();
    if word(taken) == "point" && !digits.is_empty() {
        return Some((format!("{whole}.{digits}"), taken + 1 + digits.len()));
    }
    Some((whole.to_string(), taken))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_number_ends_where_a_person_would_end_it() {
        let check = |text: &str, number: &str, words| {
            assert_eq!(super::spelt(&text.split(' ').collect::<Vec<_>>()), Some((number.into(), words)), "{text}");
        };
        check("a hundred and five apples", "105", 4);
        check("two thousand three hundred and forty - two", "2342", 8);
        check("three and four", "3", 1);
        check("one two three", "1", 1);
        check("twenty thirty", "20", 1);
        check("two and a half", "2.5", 4);
        check("three point one four", "3.14", 4);
        check("a hundred and then", "100", 2);
    }
}
