//! Text with no markup, whose structure shows only in its layout.

use super::block::Block;
use super::verbatim;
use hunch_language::pattern;

/// Code, or a line from a console, as opposed to a sentence.
pub fn is_listing(line: &str) -> bool {
    let line = line.trim();
    let is_code = pattern!(
        r"^(?:public |private |static |assert |[\w.<>\[\] ]+ = new |\w+ = [\w.]+\(.*\)\s*(?:$|#)|[\w.]+\(.*\)\s*(?:;|$|//|#|->|=>|→))|^(?:\(?\w{1,3}[.)]\s+)?[\w<>\[\]]+ \w+\([^()]*\)[ {;]*$"
    );
    let is_console = pattern!(r"^[^.]{1,50}[:?>] +\S[^ ]*(?: \S+){0,2}$").is_match(line) && !line.ends_with('.');
    is_code.is_match(line) && line.contains('(') && !line.ends_with('.') || is_console
}

fn cells(line: &str) -> Option<Vec<String>> {
    let line = line.trim();
    let parts: Vec<_> = match line.contains('|') && !line.contains("||") {
        true => line.trim_matches('|').split('|').collect(),
        false
            if line.contains("//")
                || line.contains("  # ")
                || pattern!(r#"^["{].*(?:->|→|=>)"#).is_match(line)
                || pattern!(r"[a-z]\. +[A-Z]|^(?:[-*•]|\(?\w{1,3}[.)])\s").is_match(line) =>
        {
            return None;
        }
        false => pattern!(r"\s*\t\s*| {2,}").split(line).collect(),
    };
    (parts.len() > 1).then(|| parts.iter().map(|cell| cell.trim().to_owned()).collect())
}

/// Short lines of values that begin alike are a list, though they have no bullets.
fn are_parallel(before: &str, line: &str) -> bool {
    let opening = |line| pattern!(r#"^(?:"|[\w.]+ ?=)"#).find(line).map(|found| found.as_str());
    let before = before.lines().last().unwrap_or_default();
    before.len() < 60 && line.len() < 60 && opening(line).is_some() && opening(line) == opening(before)
}

fn is_ruling(line: &str) -> bool {
    pattern!(r"^[\s|+:]*[-=_~─]{3,}[-=_~─\s|+:]*$").is_match(line)
}

/// The rows of a table that starts at the first line, and the number of lines that it takes.
fn table(lines: &[&str]) -> Option<(Vec<Vec<String>>, usize)> {
    let (mut rows, mut taken) = (vec![cells(lines[0])?], 1);
    for (at, line) in lines.iter().enumerate().skip(1).filter(|(_, line)| !line.trim().is_empty() && !is_ruling(line)) {
        let Some(row) = cells(line).filter(|row| row.len() == rows[0].len()) else { break };
        rows.push(row);
        taken = at + 1;
    }
    (rows.len() > 1).then_some((rows, taken))
}

pub fn blocks(text: &str) -> Vec<Block> {
    let lines: Vec<_> = text.lines().collect();
    let (mut blocks, mut at, mut after_gap) = (Vec::new(), 0, true);
    while let Some(raw) = lines.get(at) {
        let line = raw.trim();
        if line.is_empty() || is_ruling(line) {
            (at, after_gap) = (at + 1, true);
            continue;
        }
        if let taken @ 1.. = verbatim::length(&lines[at..]) {
            blocks.push(Block::Code(verbatim::text(&lines[at..at + taken])));
            (at, after_gap) = (at + taken, true);
            continue;
        }
        if let Some((rows, taken)) = table(&lines[at..]) {
            blocks.push(Block::Table(rows));
            (at, after_gap) = (at + taken, true);
            continue;
        }
        let next = lines.get(at + 1).map_or("", |next| next.trim());
        let bullet = pattern!(r"^(?:[-*•◦▪–]|\(?(?:\d{1,2}|[a-z]|[ivx]{1,4})[.)])\s+").find(line);
        let stands_alone = after_gap && (next.is_empty() || is_ruling(next));
        let is_title = !pattern!(r"(?i)\b(?:if|when|returns|throws|costs?|pays?|is|are)\b").is_match(line)
            && line.len() < 60
            && line.starts_with(char::is_uppercase)
            && !line.ends_with(['.', ':', ',', '?', ';']);
        match (blocks.last_mut().filter(|_| !after_gap), bullet) {
            (_, Some(bullet)) => blocks.push(Block::Item(line[bullet.end()..].into())),
            (Some(Block::Text(before) | Block::Item(before)), _) if are_parallel(before, line) => {
                blocks.push(Block::Item(line.into()))
            }
            (Some(Block::Code(code)), _)
                if is_listing(line) || line.split(' ').count() < 6 && !line.ends_with(['.', ':']) =>
            {
                *code += &format!("\n{line}");
            }
            (Some(Block::Text(text) | Block::Item(text)), _)
                if !is_listing(line) || text.ends_with(char::is_lowercase) && text.len() > 50 =>
            {
                *text += &format!("\n{line}");
            }
            _ if is_listing(line) => blocks.push(Block::Code(line.into())),
            _ if stands_alone
                && is_title
                && !raw.starts_with([' ', '\t'])
                && !line.contains(['=', '<', '>', '"'])
                && line.split(' ').count() < 7 =>
            {
                blocks.push(Block::Heading(line.into()));
            }
            _ => blocks.push(Block::Text(line.into())),
        }
        (at, after_gap) = (at + 1, false);
    }
    blocks
}
