//! Equations in TeX, as Markdown and course sites hold them.

use super::block::UNREAD;
use super::equation::Equation;
use hunch_language::pattern;
use regex::Captures;
use std::iter::Peekable;
use std::vec::IntoIter;

const MOST_DEPTH: usize = 50;
const SYMBOLS: &str = "le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ ne ≠ neq ≠ lt < gt > times × cdot × ast × div ÷ \
    pm ± mp ∓ approx ≈ equiv ≡ to → rightarrow → mapsto → Rightarrow ⇒ implies ⇒ leftarrow ← infty ∞ in ∈ notin ∉ \
    lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ vert | lvert | rvert | mid | lbrace { rbrace } ldots … cdots … dots … circ ∘ \
    degree ° pounds £ euro € sum ∑ prod ∏ int ∫ pi π alpha α beta β gamma γ delta δ Delta Δ epsilon ε theta θ \
    lambda λ mu μ rho ρ sigma σ phi φ omega ω land ∧ wedge ∧ lor ∨ vee ∨ neg ¬";

/// Writes out the equations in `text`, apart from those in code or quotes. `$5 to $10` is money.
pub fn written_out(text: &str) -> String {
    let parts = pattern!(
        r#"(?x) ```(?s:.*?)``` | `[^`\n]*` | "[^"\n]*" | \\[\\$]
        | \$\$ (?<display>[^$`]+) \$\$
        | \B\\\( (?<round>(?:[^\\\n]|\\[^()])+) \\\) | \B\\\[ (?<square>(?:[^\\`]|\\[^\[\]])+) \\\]
        | \B\$ (?<inline>[^\s$`"](?:[^$`"\n]*[^\s$`"\\])?) \$\B"#
    );
    let written = |found: &Captures| {
        let source = ["display", "round", "square", "inline"].iter().find_map(|name| found.name(name));
        // Markdown escapes ordinary brackets in the same way.
        let is_prose = |source: &str| {
            !source.contains(['\\', '^', '='])
                && (found.name("square").is_some() || pattern!(r"[A-Za-z]{2} +[A-Za-z]{2}").is_match(source))
        };
        source.map(|source| source.as_str()).filter(|source| !is_prose(source)).map_or(found[0].into(), self::text)
    };
    parts.replace_all(text, written).into()
}

pub fn text(source: &str) -> String {
    let token = pattern!(r"(?s)\\(?:text\w*|mbox|begin|end)\s*\{[^{}]*\}|\\[A-Za-z]+|\\.|.");
    let mut tokens = token.find_iter(source).map(|token| token.as_str()).collect::<Vec<_>>().into_iter().peekable();
    group(&mut tokens, "", 0).map_or(UNREAD.into(), |equation| equation.to_string())
}

type Tokens<'a> = Peekable<IntoIter<&'a str>>;

/// None if it is nested too deeply.
fn group(tokens: &mut Tokens, end: &str, depth: usize) -> Option<Equation> {
    let mut equation = Equation::default();
    while let Some(token) = tokens.next().filter(|token| *token != end) {
        read(&mut equation, token, tokens, depth)?;
    }
    Some(equation)
}

fn argument(tokens: &mut Tokens, depth: usize) -> Option<Equation> {
    let mut equation = Equation::default();
    if let Some(token) = tokens.find(|token| !token.trim().is_empty()) {
        read(&mut equation, token, tokens, depth + 1)?;
    }
    Some(equation)
}

fn read(equation: &mut Equation, token: &str, tokens: &mut Tokens, depth: usize) -> Option<()> {
    if depth > MOST_DEPTH {
        return None;
    }
    let none = Equation::default;
    match token {
        "{" if tokens.next_if_eq(&",").is_some() => {
            tokens.next_if_eq(&"}");
            equation.symbols(",");
        }
        "{" => {
            let inside = group(tokens, "}", depth + 1)?;
            match tokens.peek() {
                Some(&"^") if depth == 0 => equation.scripted(inside, none(), none()),
                _ => equation.append(inside),
            }
        }
        "^" => equation.scripts(none(), argument(tokens, depth)?),
        "_" => equation.scripts(argument(tokens, depth)?, none()),
        r"\frac" | r"\dfrac" | r"\tfrac" => equation.fraction(argument(tokens, depth)?, argument(tokens, depth)?),
        r"\binom" => equation.call("choose", vec![argument(tokens, depth)?, argument(tokens, depth)?]),
        r"\sqrt" => {
            let degree = if tokens.next_if_eq(&"[").is_some() { group(tokens, "]", depth + 1)? } else { none() };
            equation.root(argument(tokens, depth)?, degree);
        }
        r"\left" | r"\right" => drop(tokens.next_if_eq(&".")),
        r"\mathrm" | r"\mathit" | r"\mathbf" | r"\mathtt" | r"\mathsf" | r"\operatorname" | r"\displaystyle" => {}
        r"\big" | r"\Big" | r"\bigl" | r"\bigr" | r"\limits" | r"\!" | r"\," => {}
        r"\\" => equation.symbols(";"),
        "&" | "~" | r"\ " | r"\;" | r"\:" | r"\quad" | r"\qquad" => equation.symbols(" "),
        r"\bmod" | r"\mod" => equation.words("mod"),
        _ if token.trim().is_empty() => equation.end_name(),
        _ => match token.strip_prefix('\\') {
            Some(command) => read_command(equation, command),
            None => equation.symbols(token),
        },
    }
    Some(())
}

fn read_command(equation: &mut Equation, command: &str) {
    let mut symbols = SYMBOLS.split_whitespace().step_by(2).zip(SYMBOLS.split_whitespace().skip(1).step_by(2));
    match (command.split_once('{').filter(|_| command.len() > 1), symbols.find(|(name, _)| *name == command)) {
        (Some(("begin" | "end", _)), _) => {}
        (Some((_, words)), _) => equation.words(words.trim_end_matches('}')),
        (None, Some((_, symbol))) => equation.symbols(symbol),
        (None, None) if command.starts_with(char::is_alphabetic) => {
            equation.end_name();
            equation.symbols(command);
            equation.symbols(" ");
        }
        (None, None) => equation.symbols(command),
    }
}
