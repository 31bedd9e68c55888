//! The two values in the message of a failed pytest, unittest or doctest check.

/// Expected, then actual. By custom the actual one is written first.
pub fn compared(message: &str) -> Option<(&str, &str)> {
    if let Some((expected, actual)) = message.split_once("Expected:\n").and_then(|(_, it)| it.split_once("Got:\n")) {
        return Some((expected.trim(), actual.trim()));
    }
    let lines = || message.lines().map(|line| line.strip_prefix("AssertionError: ").unwrap_or(line));
    match lines().find_map(|line| line.strip_prefix("assert ")) {
        Some(claim) => of_pytest(claim, message),
        // The worker adds this line where the test's source shows it.
        None if message.ends_with("\nThe first value is the expected one.") => {
            of_unittest(lines().next()?).map(|(second, first)| (first, second))
        }
        None => of_unittest(lines().next()?),
    }
}

fn of_pytest<'a>(claim: &'a str, message: &'a str) -> Option<(&'a str, &'a str)> {
    // Hunch's own tests compare through a helper.
    if let Some((_, call)) = message.split_once("where False = same(").filter(|_| claim == "False") {
        let (actual, rest) = sides(call.lines().next()?.strip_suffix(')')?, ", ")?;
        return Some((sides(rest, ", ").map_or(rest, |(expected, _)| expected), actual));
    }
    let others = [" and ", " or ", " is not ", " in "];
    if claim.starts_with("not ") || others.iter().any(|word| sides(claim, word).is_some()) {
        return None;
    }
    let (left, right) = sides(claim, " == ").or_else(|| sides(claim, " is "))?;
    if sides(right, " == ").is_some() {
        return None;
    }
    // pytest explains the value of a call on a line of its own, and `approx` shows its tolerance.
    let is_result = |side: &str| {
        let explains =
            |line: &str| line.split_once(&format!(" {side} = ")).is_some_and(|(_, it)| !it.contains("approx"));
        message.lines().skip(1).any(explains)
    };
    let is_reversed = is_approximate(left) || is_result(right) && !is_result(left) && !is_approximate(right);
    let (expected, actual) = if is_reversed { (left, right) } else { (right, left) };
    Some((sides(expected, " ± ").map_or(expected, |(value, _)| value), actual))
}

fn is_approximate(side: &str) -> bool {
    sides(side, " ± ").is_some()
}

fn of_unittest(line: &str) -> Option<(&str, &str)> {
    let is_heading = |words: &str| words.chars().all(char::is_alphabetic);
    let line = line.split_once(" differ: ").filter(|(kind, _)| is_heading(kind)).map_or(line, |(_, rest)| rest);
    let (actual, rest) = sides(line, " != ")?;
    let expected = [" : ", " within "].iter().fold(rest, |text, end| sides(text, end).map_or(text, |(it, _)| it));
    // A student's own message may hold `!=` among its words.
    [actual, expected].iter().all(|side| sides(side, " ").is_none()).then_some((expected, actual))
}

/// Either side of the first `sign` that is in no quotes or brackets.
fn sides<'a>(text: &'a str, sign: &str) -> Option<(&'a str, &'a str)> {
    let (mut depth, mut quote, mut is_escaped) = (0, None, false);
    for (at, letter) in text.char_indices() {
        match (quote, letter) {
            _ if is_escaped => is_escaped = false,
            (Some(_), '\\') => is_escaped = true,
            (Some(open), _) => quote = (open != letter).then_some(open),
            _ if depth == 0 && text[at..].starts_with(sign) => return Some((&text[..at], &text[at + sign.len()..])),
            (None, '\'' | '"') => quote = Some(letter),
            (None, '(' | '[' | '{') => depth += 1,
            (None, ')' | ']' | '}') => depth -= 1,
            (None, '<') if text[at + 1..].starts_with(|next: char| next.is_alphabetic() || next == '_') => depth += 1,
            (None, '>') if depth > 0 => depth -= 1,
            _ => {}
        }
    }
    None
}
