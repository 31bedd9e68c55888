//! The values that a sentence holds: all that a reading may use, and those that it must account for.

use crate::text::{Commas, Kind, cut, ordinal, spelt};
use hunch_case::notation::{Parsed, Wording};
use hunch_case::{Api, Case, Type, Value, simple_name};
use std::collections::BTreeSet;

/// Words that name a number without being its name. They only allow it: the model decides whether it is meant.
const AMOUNTS: [(&str, &str); 11] = [
    ("1", "once single another"),
    ("2", "twice double doubles doubled doubling half halves halved pair couple both squared square again"),
    ("3", "thrice triple triples tripled treble cubed cube"),
    ("4", "quarter"),
    ("5", "fiver"),
    ("6", "dozen"),
    ("10", "tenner"),
    ("0.5", "half"),
    ("0.25", "quarter"),
    ("0.75", "quarters"),
    ("1000", "grand"),
];

/// A run of digits, with its fraction.
struct Numeral<'a> {
    digits: &'a str,
    before: &'a str,
    after: &'a str,
}

fn numerals(sentence: &str) -> Vec<Numeral<'_>> {
    let (mut found, mut at) = (Vec::new(), 0);
    let run = |from: usize| from + sentence[from..].bytes().take_while(u8::is_ascii_digit).count();
    while let Some(start) = sentence[at..].find(|c: char| c.is_ascii_digit()).map(|offset| at + offset) {
        at = run(start);
        if sentence[at..].starts_with('.') && run(at + 1) > at + 1 {
            at = run(at + 1);
        }
        found.push(Numeral { digits: &sentence[start..at], before: &sentence[..start], after: &sentence[at..] });
    }
    found
}

impl Numeral<'_> {
    fn unit(&self) -> String {
        self.after
            .trim_start()
            .chars()
            .take_while(|c| c.is_alphabetic() || *c == '%')
            .flat_map(char::to_lowercase)
            .collect()
    }

    /// As it stands, and with its unit multiplied out.
    fn values(&self) -> Vec<String> {
        let exponent = match self.unit().as_str() {
            "%" | "percent" | "per" | "p" | "pence" | "c" | "cents" => Some(-2),
            "k" | "grand" | "thousand" => Some(3),
            "m" | "million" => Some(6),
            _ => None,
        };
        let scaled = exponent.and_then(|exponent| format!("{}e{exponent}", self.digits).parse::<f64>().ok());
        let fraction = self.before.ends_with('.').then(|| format!("0.{}", self.digits));
        let shortest = self.digits.parse::<f64>().ok().filter(|it| *it < 1e15);
        [self.digits.into()]
            .into_iter()
            .chain(scaled.into_iter().chain(shortest).map(|it| it.to_string()))
            .chain(fraction)
            .collect()
    }

    fn is_negative(&self) -> bool {
        let before = self.before.trim_end_matches(['$', '£', '€']).strip_suffix(['-', '−']);
        before.is_some_and(|before| !before.ends_with(|c: char| c.is_alphanumeric() || "-)".contains(c)))
    }
}

pub fn wording(sentence: &str) -> Wording {
    let mut wording =
        Wording { sentence: sentence.replace(['‘', '’'], "'").replace(['“', '”'], "\""), ..Wording::default() };
    for numeral in numerals(sentence) {
        let sign = if numeral.is_negative() { "-" } else { "" };
        wording.numbers.extend(numeral.values().into_iter().map(|value| format!("{sign}{value}")));
        let value = format!("{sign}{}", numeral.digits).parse::<f64>().unwrap_or_default();
        let ty = match numeral.after.split(|c: char| !c.is_alphanumeric()).next() {
            Some("L" | "l") => Some(Type::Long),
            Some("F" | "f") => Some(Type::Float),
            _ => numeral.digits.contains('.').then_some(Type::Double),
        };
        wording.typed.extend(ty.map(|ty| (value, ty)));
    }
    for token in [Commas::Thousands, Commas::Decimal].into_iter().flat_map(|commas| cut(sentence, commas)) {
        match token.kind {
            // "Minus" may also be the sum's.
            Kind::Number { text, .. } if !sentence[token.bytes].starts_with(['-', '−']) => {
                wording.numbers.push(text.replace('-', ""))
            }
            Kind::Number { text, .. } => wording.numbers.push(text),
            Kind::Ordinal(place) => wording.numbers.push(place.to_string()),
            Kind::Quoted(text) => wording.quoted.push(text),
            _ => {}
        }
    }
    let lower = sentence.to_lowercase();
    for word in lower.split(|c: char| !c.is_alphabetic()) {
        let forms = [Some(word), word.strip_suffix('s'), word.strip_suffix("es")];
        wording.numbers.extend(forms.into_iter().flatten().filter_map(|form| Some(spelt(&[form])?.0)));
        wording.numbers.extend(word.strip_suffix('s').and_then(ordinal).map(|part| part.to_string()));
        let amounts = AMOUNTS.iter().filter(|(_, words)| words.split(' ').any(|known| known == word));
        wording.numbers.extend(amounts.map(|(number, _)| number.to_string()));
    }
    wording.numbers.sort();
    wording.numbers.dedup();
    wording
}

/// For a sentence that follows up on a line of the notation.
pub fn wording_after(earlier: &str, sentence: &str) -> Wording {
    let own = wording(sentence);
    Wording { numbers: [own.numbers, wording(earlier).numbers].concat(), earlier: earlier.replace("\\n", " "), ..own }
}

/// The numbers in digits that a reading neither uses nor sets aside.
fn unused_numbers(sentence: &str, parsed: &Parsed, api: &Api) -> Vec<String> {
    let size = |text: &str| text.parse::<f64>().ok().map(f64::abs);
    let is_in_name = |numeral: &Numeral| {
        let word = format!(
            "{}{}",
            numeral.before.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default(),
            numeral.digits
        );
        let mut names = api
            .classes
            .iter()
            .flat_map(|it| it.methods.iter().map(|method| &*method.name).chain([simple_name(&it.name)]));
        word != numeral.digits && names.any(|name| name.to_lowercase().contains(&word.to_lowercase()))
    };
    let is_used = |numeral: &Numeral| {
        let is_digit = |c: char| c.is_ascii_digit();
        let is_grouped = numeral.before.strip_suffix(',').is_some_and(|it| it.ends_with(is_digit))
            || numeral.after.strip_prefix(',').is_some_and(|it| it.starts_with(is_digit));
        parsed.used.iter().any(|used| match size(used) {
            Some(size_used) if numeral.values().iter().any(|value| size(value) == Some(size_used)) => true,
            Some(_) => is_grouped && used.contains(numeral.digits),
            None => used.contains(numeral.digits),
        })
    };
    let mut unused = Vec::new();
    for numeral in numerals(sentence).iter().filter(|numeral| !is_used(numeral) && !is_in_name(numeral)) {
        unused.extend(Some(numeral.digits.to_owned()).filter(|digits| !unused.contains(digits)));
    }
    unused
}

/// The methods that the sentence writes a call of, and that a reading never calls, or not in as many ways.
pub fn uncalled(sentence: &str, cases: &[Case], api: &Api) -> Vec<String> {
    let call_at = |(at, _): (usize, &str)| {
        let name = sentence[..at].rsplit(|c: char| !c.is_alphanumeric() && c != '_').next()?;
        Some((name, sentence[at..].split(')').next()?.replace(' ', "")))
    };
    let written: BTreeSet<_> = sentence.match_indices('(').filter_map(call_at).collect();
    let called: Vec<_> = cases.iter().flat_map(Case::members).collect();
    let is_short = |name: &&str| {
        let calls = called.iter().filter(|member| member.name == *name).count();
        calls < written.iter().filter(|(other, _)| other == name).count()
    };
    let names: BTreeSet<_> = api.targets().flat_map(|class| &class.methods).map(|method| &*method.name).collect();
    names.into_iter().filter(is_short).map(String::from).collect()
}

/// What is wrong with a reading that leaves out a value or a call of the sentence.
pub fn fault(wording: &Wording, parsed: &Parsed, api: &Api) -> Option<String> {
    let unused =
        [unused_numbers(&wording.sentence, parsed, api), uncalled(&wording.sentence, &parsed.cases, api)].concat();
    not_used(&unused).filter(|_| !parsed.cases.is_empty())
}

/// In the words that the model was tuned to repair.
pub fn not_used(unused: &[String]) -> Option<String> {
    (!unused.is_empty()).then(|| format!("{} not used", unused.join(", ")))
}

/// Text in quotes that a reading leaves out. It may be what the student got rather than expected, so it is only a doubt.
pub fn unused_quotes(wording: &Wording, parsed: &Parsed) -> Vec<Value> {
    let is_used =
        |quoted: &&String| parsed.used.iter().any(|used| used.to_lowercase().contains(&quoted.to_lowercase()));
    wording.quoted.iter().filter(|quoted| !is_used(quoted)).map(Value::text).collect()
}
