//! Listings that nothing marks as such, and whose lines mean something only as they stand.

use hunch_language::pattern;

/// How many of the lines are a session at a prompt, or a statement with its indented body. Mostly none.
pub fn length(lines: &[&str]) -> usize {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let (first, is_blank) = (lines[0].trim(), |line: &&&str| line.trim().is_empty());
    if first.starts_with(">>> ") {
        return lines.iter().take_while(|line| !is_blank(line)).count();
    }
    if !pattern!(
        r"^(?:def \w+\(.*|class \w+(?:\(.*\))?|for [\w, ]+ in \S+(?:.*\))?|(?:while|if|with) .*[=<>(].*):(?: *#.*)?$"
    )
    .is_match(first)
    {
        return 0;
    }
    let body = &lines[1..];
    let inside = body.iter().take_while(|line| is_blank(line) || indent(line) > indent(lines[0])).count();
    1 + inside - body[..inside].iter().rev().take_while(is_blank).count()
}

/// Without the indentation of its first line.
pub fn text(lines: &[&str]) -> String {
    let indent = &lines[0][..lines[0].len() - lines[0].trim_start().len()];
    lines.iter().map(|line| line.strip_prefix(indent).unwrap_or(line).trim_end()).collect::<Vec<_>>().join("\n")
}

/// With a fence around each, since Markdown takes a prompt for a quotation and a comment for a heading.
pub fn fenced(markdown: &str) -> String {
    let (lines, mut out, mut at, mut is_fenced) = (Vec::from_iter(markdown.lines()), String::new(), 0, false);
    while let Some(line) = lines.get(at) {
        is_fenced ^= line.trim_start().starts_with("```") || line.trim_start().starts_with("~~~");
        let is_statement = |line: &&&str| pattern!(r"^(?:assert |print\().*\)").is_match(line);
        let statements = lines[at..].iter().take_while(is_statement).count();
        match if is_fenced || line.starts_with([' ', '\t']) { 0 } else { length(&lines[at..]).max(statements) } {
            0 => (out, at) = (out + line + "\n", at + 1),
            taken => (out, at) = (out + "```\n" + &text(&lines[at..at + taken]) + "\n```\n", at + taken),
        }
    }
    out
}
