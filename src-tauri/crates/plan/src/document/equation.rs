//! An equation on one line, as a programmer would type it. Word, MathML and TeX are all read into this.

use std::fmt::{self, Display};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Number,
    Name,
    Words,
    Space,
    Operator,
    /// A comma or a semicolon.
    Separator,
    Open,
    Close,
    /// Such as `sqrt(2)`.
    Call,
    Fraction,
    /// Such as `x^2` or `n!`.
    Scripted,
}

#[derive(Default)]
pub struct Equation {
    terms: Vec<(Kind, String)>,
    /// The next letter begins a new name.
    is_apart: bool,
    open_bars: usize,
}

impl Kind {
    fn ends_operand(self) -> bool {
        matches!(self, Kind::Number | Kind::Name | Kind::Close | Kind::Call | Kind::Fraction | Kind::Scripted)
    }

    fn begins_operand(self) -> bool {
        self == Kind::Open || self != Kind::Close && self.ends_operand()
    }
}

impl Equation {
    pub fn is_empty(&self) -> bool {
        self.terms.is_empty()
    }

    fn push(&mut self, kind: Kind, text: impl Into<String>) {
        self.terms.push((kind, text.into()));
        self.is_apart = false;
    }

    pub fn end_name(&mut self) {
        self.is_apart = true;
    }

    /// Ordinary text inside an equation. A figure in it is still a figure.
    pub fn words(&mut self, text: &str) {
        if text.contains(char::is_alphabetic) || text.contains(['∑', '∏', '∫']) {
            self.push(Kind::Words, text.trim());
        } else {
            self.symbols(text);
        }
    }

    pub fn symbols(&mut self, text: &str) {
        text.chars().map(upright).for_each(|symbol| self.symbol(symbol));
    }

    fn symbol(&mut self, symbol: char) {
        let follows_operand = self.terms.iter().rfind(|it| it.0 != Kind::Space).is_some_and(|it| it.0.ends_operand());
        let is_apart = self.is_apart;
        match (self.terms.last_mut(), symbol) {
            (Some((Kind::Number, text)), '0'..='9' | '.') => text.push(symbol),
            (Some((Kind::Name, text)), _) if !is_apart && symbol.is_ascii_alphanumeric() && text.is_ascii() => {
                text.push(symbol)
            }
            (Some((Kind::Operator, text)), '=') if matches!(text.as_str(), "<" | ">" | "=") => text.push(symbol),
            (Some((Kind::Space, _)), _) if symbol.is_whitespace() => {}
            (_, '0'..='9' | '$' | '£' | '€') => self.push(Kind::Number, symbol),
            (_, '!' | '%' | '°' | '\'' | '′') if follows_operand => self.attach(&symbol.to_string()),
            (_, '(' | '[' | '{' | '⟨') => self.push(Kind::Open, symbol),
            (_, ')' | ']' | '}' | '⟩') => self.push(Kind::Close, symbol),
            (_, '⌊') => self.push(Kind::Open, "floor("),
            (_, '⌈') => self.push(Kind::Open, "ceil("),
            (_, '⌋' | '⌉') => self.push(Kind::Close, ")"),
            (_, '|') if follows_operand && self.open_bars > 0 => {
                self.open_bars -= 1;
                self.push(Kind::Close, ")");
            }
            (_, '|') if !follows_operand => {
                self.open_bars += 1;
                self.push(Kind::Open, "abs(");
            }
            (_, ',' | ';' | '.' | '\u{2063}') => {
                self.push(Kind::Separator, if symbol.is_ascii() { symbol } else { ',' })
            }
            (_, '−' | '–' | '‐' | '‑') => self.push(Kind::Operator, "-"),
            (_, '×' | '·' | '⋅' | '∙' | '∗' | '\u{2062}') => self.push(Kind::Operator, "*"),
            (_, '÷' | '∕' | '⁄') => self.push(Kind::Operator, "/"),
            (_, '≠') => self.push(Kind::Operator, "!="),
            (_, '\u{200b}') => {}
            // The invisible mark after the name of a function.
            _ if symbol.is_whitespace() || symbol == '\u{2061}' => self.push(Kind::Space, ""),
            _ if symbol.is_alphabetic() || symbol == '∞' => self.push(Kind::Name, symbol),
            (_, '"' | '“' | '”') => self.push(Kind::Words, '"'),
            _ => self.push(Kind::Operator, symbol),
        }
    }

    /// Adds to the last operand.
    fn attach(&mut self, ending: &str) {
        match self.terms.last_mut() {
            Some((kind @ (Kind::Number | Kind::Name | Kind::Call), text)) => {
                *kind = Kind::Scripted;
                *text += ending;
            }
            Some((kind @ Kind::Fraction, text)) => (*kind, *text) = (Kind::Scripted, format!("({text}){ending}")),
            Some((_, text)) => *text += ending,
            None => self.push(Kind::Words, ending),
        }
    }

    pub fn append(&mut self, other: Equation) {
        self.terms.extend(other.terms);
        self.end_name();
    }

    fn is_whole_number(&self) -> bool {
        matches!(&self.terms[..], [(Kind::Number, digits)] if !digits.contains('.'))
    }

    fn is_bracketed(&self) -> bool {
        let mut depth = 0i32;
        let closed_at = self.terms.iter().position(|(kind, _)| {
            depth += i32::from(*kind == Kind::Open) - i32::from(*kind == Kind::Close);
            depth <= 0
        });
        closed_at.is_some_and(|at| at > 0 && at + 1 == self.terms.len() && self.terms[at].1 == ")")
    }

    /// In brackets, unless it holds together without them.
    fn grouped(&self) -> String {
        let is_one = matches!(self.terms[..], [(Kind::Number | Kind::Name | Kind::Call | Kind::Words, _)]);
        if is_one || self.is_bracketed() { self.to_string() } else { format!("({self})") }
    }

    pub fn fraction(&mut self, above: Equation, below: Equation) {
        let side = |side: &Equation| match side.terms[..] {
            [(Kind::Scripted, _)] => side.to_string(),
            _ => side.grouped(),
        };
        let text = format!("{} / {}", side(&above), side(&below));
        let is_mixed = above.is_whole_number() && below.is_whole_number();
        match self.terms.last_mut() {
            Some((kind @ Kind::Number, whole)) if is_mixed => {
                (*kind, *whole) = (Kind::Call, format!("({whole} + {text})"))
            }
            Some((Kind::Operator, sign)) if sign == "/" => self.push(Kind::Call, format!("({text})")),
            _ => self.push(Kind::Fraction, text),
        }
    }

    /// Puts an index and a power on what came last.
    pub fn scripts(&mut self, below: Equation, above: Equation) {
        if !below.is_empty() {
            // `x₁` is the parameter `x1`.
            match self.terms.last_mut() {
                Some((Kind::Name, name)) if below.is_whole_number() && name != "log" => *name += &below.to_string(),
                _ => self.attach(&format!("_{}", below.grouped())),
            }
        }
        match &above.terms[..] {
            [] => {}
            [(Kind::Operator, sign)] if sign == "∘" || sign == "°" => self.attach("°"),
            _ => self.attach(&format!("^{}", above.grouped())),
        }
        self.end_name();
    }

    pub fn scripted(&mut self, base: Equation, below: Equation, above: Equation) {
        match &base.terms[..] {
            // A converter from TeX writes 10² as a 1, and a 0 with the power.
            [(Kind::Number, digits)] => self.symbols(digits),
            [] | [(Kind::Name | Kind::Call | Kind::Words | Kind::Operator | Kind::Close, _)] => self.append(base),
            _ if base.is_bracketed() => self.append(base),
            _ => self.push(Kind::Call, base.grouped()),
        }
        self.scripts(below, above);
    }

    pub fn root(&mut self, inside: Equation, degree: Equation) {
        if degree.is_empty() || degree.to_string() == "2" {
            self.call("sqrt", vec![inside]);
        } else {
            self.push(Kind::Scripted, format!("{}^(1 / {})", inside.grouped(), degree.grouped()));
        }
    }

    pub fn call(&mut self, name: &str, arguments: Vec<Equation>) {
        let text = match &arguments[..] {
            [only] if only.is_bracketed() && only.terms[0].1 == "(" => format!("{name}{only}"),
            all => format!("{name}({})", all.iter().map(Equation::to_string).collect::<Vec<_>>().join(", ")),
        };
        self.push(Kind::Call, text);
    }

    pub fn fenced(&mut self, open: &str, parts: Vec<Equation>, between: &str, close: &str) {
        if (open, close) == ("|", "|") {
            return self.call("abs", parts);
        }
        // A brace on one side only gathers the cases of a definition.
        if !close.is_empty() {
            self.symbols(open);
        }
        for (at, part) in parts.into_iter().enumerate() {
            if let Some(between) = between.chars().next().filter(|_| at > 0) {
                self.symbol(between);
            }
            self.append(part);
        }
        self.symbols(close);
    }

    /// A matrix, or the lines of a definition.
    pub fn rows(&mut self, rows: Vec<Vec<Equation>>) {
        let cell = |cell: &Equation| cell.to_string().trim_end_matches([',', ';']).to_owned();
        let row = |row: &Vec<Equation>| row.iter().filter(|it| !it.is_empty()).map(cell).collect::<Vec<_>>().join(", ");
        self.push(Kind::Words, rows.iter().map(row).collect::<Vec<_>>().join("; "));
    }
}

impl Display for Equation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut before, mut is_spaced, mut is_tight, mut depth) = (None::<Kind>, false, true, 0i32);
        for (at, (kind, text)) in self.terms.iter().enumerate() {
            if *kind == Kind::Space {
                is_spaced = true;
                continue;
            }
            let follows_operand = before.is_some_and(Kind::ends_operand);
            let is_product = follows_operand && kind.begins_operand() && !is_spaced;
            f.write_str(match kind {
                _ if is_tight || text == "\"" && before != Some(Kind::Operator) => "",
                Kind::Close | Kind::Separator => "",
                // Nothing tells `f(x)` from `n(n + 1)`, so both stay as they are.
                Kind::Open if before == Some(Kind::Name) && text.len() == 1 => "",
                _ if is_product => " * ",
                _ => " ",
            })?;
            f.write_str(text)?;
            depth += i32::from(*kind == Kind::Open) - i32::from(*kind == Kind::Close);
            let groups_thousands = || {
                let is_three_digits =
                    |it: &(Kind, String)| it.0 == Kind::Number && it.1.split('.').next().map(str::len) == Some(3);
                depth == 0 && before == Some(Kind::Number) && self.terms.get(at + 1).is_some_and(is_three_digits)
            };
            is_tight = match kind {
                Kind::Open => true,
                Kind::Operator => !follows_operand && matches!(text.as_str(), "-" | "+" | "±"),
                Kind::Separator => text == "." || groups_thousands(),
                _ => text == "\"",
            };
            (before, is_spaced) = (Some(*kind), false);
        }
        Ok(())
    }
}

/// The ordinary letter or digit for a mathematical bold or italic one.
fn upright(symbol: char) -> char {
    let (code, at) = (symbol as u32, |first: u8, offset: u32| char::from(first + offset as u8));
    match code {
        0x1d400..=0x1d6a3 if (code - 0x1d400) % 52 < 26 => at(b'A', (code - 0x1d400) % 52),
        0x1d400..=0x1d6a3 => at(b'a', (code - 0x1d400) % 52 - 26),
        0x1d7ce..=0x1d7ff => at(b'0', (code - 0x1d7ce) % 10),
        0x210e => 'h',
        0x1d70b => 'π',
        _ => symbol,
    }
}
