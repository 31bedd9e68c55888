//! The statements of a listing, each with what the sheet says that it gives: in a comment, an assertion or a session.

use crate::syntax::tree::{Node, Tree, arguments, expression, last_name};
use hunch_language::{ListedStatement, Showing, pattern};

pub fn statements(listing: &str) -> Vec<ListedStatement> {
    let lines: Vec<_> = listing.lines().collect();
    if lines.iter().any(|line| line.trim_start().starts_with(">>>")) { of_session(&lines) } else { of_script(&lines) }
}

/// A doctest, in which a blank line or the docstring's end also ends what is shown.
fn of_session(lines: &[&str]) -> Vec<ListedStatement> {
    let (mut all, mut lines) = (Vec::new(), lines.iter().map(|line| line.trim()).peekable());
    while let Some(first) = lines.find(|line| line.starts_with(">>>")) {
        let more = std::iter::from_fn(|| lines.next_if(|line| line.starts_with("... ") || *line == "..."));
        let typed: Vec<_> = [first].into_iter().chain(more).collect();
        let is_shown =
            |line: &&str| !line.is_empty() && ![">>>", "\"\"\"", "'''"].iter().any(|end| line.starts_with(end));
        let shown: Vec<_> = std::iter::from_fn(|| lines.next_if(is_shown)).collect();
        let (code, comment) = uncommented(&typed.iter().map(|line| &line[3..]).collect::<Vec<_>>());
        let mut statement = said(&code, comment, [&typed[..], &shown].concat().join("\n"));
        match shown[..] {
            [] => {}
            [first, .., last] if first.starts_with("Traceback") => {
                statement.remark = Some(format!("throws {}", last_name(last.split(':').next().unwrap_or(last))));
            }
            _ => {
                statement.remark = Some(shown.join("\n").replace("<BLANKLINE>", ""));
                statement.showing = if code.starts_with("print(") { Showing::Printed } else { Showing::Echoed };
            }
        }
        all.extend((!is_import(&code)).then_some(statement));
    }
    all
}

fn of_script(lines: &[&str]) -> Vec<ListedStatement> {
    let (mut all, mut at) = (Vec::<ListedStatement>::new(), 0);
    // The indentation and the first line of each block that is open.
    let mut blocks = Vec::<(usize, String)>::new();
    while at < lines.len() {
        let length = (1..=(lines.len() - at).min(40)).find(|length| is_closed(&lines[at..at + length])).unwrap_or(1);
        let (own, indent) = (&lines[at..at + length], lines[at].len() - lines[at].trim_start().len());
        let ((code, comment), written) = (uncommented(own), own.join("\n").trim().to_owned());
        at += length;
        blocks.retain(|(outer, _)| *outer < indent || code.is_empty());
        let raised = blocks.last().and_then(|(_, first)| pattern!(r"^with .*[rR]aises\(([\w.]+)").captures(first));
        // What a function or a loop would do is no example, but what a test does is.
        let runs = blocks
            .iter()
            .all(|(_, first)| pattern!(r"^(?:def (?:test|main)|class Test|if __name__|with )").is_match(first));
        match all.last_mut() {
            _ if pattern!(r"^(?:def|class|if|elif|else|for|while|try|except|finally|with)\b.*:$").is_match(&code) => {
                let is_a_step = runs && pattern!(r"^(?:for|while|if [^_])").is_match(&code);
                all.extend(is_a_step.then(|| ListedStatement { code: code.clone(), written, ..Default::default() }));
                blocks.push((indent, code));
            }
            _ if !runs || written.is_empty() || is_import(&code) => {}
            Some(last)
                if code.is_empty()
                    && last.remark.is_none()
                    && !last.code.is_empty()
                    && !lines[at - 2].trim().is_empty() =>
            {
                (last.remark, last.written) = (comment, format!("{}\n{written}", last.written));
            }
            _ => all.push(match raised {
                Some(raised) => said(
                    &code,
                    Some(format!("throws {}", last_name(&raised[1]))),
                    format!("{}…\n{written}", &raised[0]),
                ),
                None => said(&code, comment, written),
            }),
        }
    }
    all
}

fn is_import(code: &str) -> bool {
    pattern!(r"^(?:import |from \S+ import )").is_match(code)
}

fn pieces(line: &str) -> impl Iterator<Item = regex::Match<'_>> {
    pattern!(r#""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|#.*|[()\[\]{}]"#).find_iter(line)
}

fn is_closed(lines: &[&str]) -> bool {
    let step =
        |piece: regex::Match| i32::from("([{".contains(piece.as_str())) - i32::from(")]}".contains(piece.as_str()));
    lines.iter().flat_map(|line| pieces(line)).map(step).sum::<i32>() <= 0
}

/// The code on one line, and the comment after its end.
fn uncommented(lines: &[&str]) -> (String, Option<String>) {
    let (mut code, mut comment) = (Vec::new(), None);
    for line in lines {
        let start = pieces(line).find(|piece| piece.as_str().starts_with('#')).map(|piece| piece.start());
        code.push(line[..start.unwrap_or(line.len())].trim());
        comment = start.map(|start| line[start + 1..].trim().to_owned());
    }
    (code.join(" ").trim().into(), comment)
}

fn said(code: &str, comment: Option<String>, written: String) -> ListedStatement {
    let tree = Tree::parse(code);
    let statement = tree.root().children().into_iter().next().filter(|_| !tree.root().has_error());
    let call = statement.and_then(expression).filter(|it| it.kind() == "call");
    let given = call.map(arguments).unwrap_or_default();
    let (code, remark) = match (call.map_or("", |call| last_name(call.part("function"))), &given[..]) {
        ("print", [value]) => (value.text(), comment),
        ("assertEqual", [left, right, ..]) => equal(*left, *right),
        ("assertTrue", [value, ..]) => (value.text(), Some("True".into())),
        ("assertFalse", [value, ..]) => (value.text(), Some("False".into())),
        _ => match statement.filter(|it| it.kind() == "assert_statement").and_then(|it| it.children().first().copied())
        {
            Some(claim) => asserted(claim),
            None => (code, comment),
        },
    };
    let showing =
        if call.is_some_and(|call| call.part("function") == "print") { Showing::Printed } else { Showing::AsCode };
    ListedStatement { code: code.into(), remark, written, showing }
}

fn asserted(claim: Node<'_>) -> (&str, Option<String>) {
    match (claim.kind(), &claim.children()[..]) {
        ("call", _) => (claim.text(), Some("True".into())),
        ("not_operator", [call]) if call.kind() == "call" => (call.text(), Some("False".into())),
        ("comparison_operator", [left, right]) if ["==", "is"].contains(&claim.part("operators")) => {
            equal(*left, *right)
        }
        _ => (claim.text(), None),
    }
}

fn equal<'a>(left: Node<'a>, right: Node<'a>) -> (&'a str, Option<String>) {
    let is_approximate = |node: Node| last_name(node.part("function")) == "approx";
    let is_tested =
        |node: Node| ["call", "attribute", "identifier", "subscript"].contains(&node.kind()) && !is_approximate(node);
    let (tested, wanted) = if is_tested(left) { (left, right) } else { (right, left) };
    let wanted = arguments(wanted).first().copied().filter(|_| is_approximate(wanted)).unwrap_or(wanted);
    (tested.text(), Some(wanted.text().into()))
}
