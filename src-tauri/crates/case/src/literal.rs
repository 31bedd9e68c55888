//! Reads one value as a student types it into a card or an answer box.

use crate::{Api, Type, Value, notation};

const MAX_CHARS: usize = 2000;

impl Value {
    /// The error tells the student what to type instead.
    pub fn parse(text: &str, ty: &Type, api: &Api) -> Result<Value, String> {
        if text.chars().count() > MAX_CHARS {
            return Err(format!("A value can have at most {MAX_CHARS} characters."));
        }
        let text = text.trim();
        let by_type = || read(text, ty, api).filter(|value| value.fits(ty, api));
        // Where the type is only a hint, quotes and brackets mean what they do in the language.
        let is_spelt_out = text.starts_with(['"', '\'', '[', '(', '{']) || matches!(ty, Type::Any | Type::Void);
        let exact = || notation::value(text, ty, api).filter(|value| api.accent().is_hinted && !value.is_computed());
        let found = if is_spelt_out { exact().or_else(by_type) } else { by_type().or_else(exact) };
        found.ok_or_else(|| {
            let wanted = match ty.name().and_then(|name| api.class(name)) {
                Some(class) if !class.constants.is_empty() => format!("one of {}", class.constants.join(", ")),
                _ if ty.is_whole() && text.parse::<i128>().is_ok() => format!("a number that fits in `{ty}`"),
                _ => ty.wanted(),
            };
            format!("Hunch needs {wanted} here.")
        })
    }
}

fn read(text: &str, ty: &Type, api: &Api) -> Option<Value> {
    if text == "null" || text == api.accent().null {
        return Some(Value::Null);
    }
    Some(match ty.unboxed() {
        Type::Boolean => match text.to_lowercase().as_str() {
            "true" | "yes" => Value::Bool { value: true },
            "false" | "no" => Value::Bool { value: false },
            _ => return None,
        },
        Type::Char => Value::Char { text: unquote(text) },
        Type::Enum { name } => {
            let name = api.class(name)?.constants.iter().find(|constant| constant.eq_ignore_ascii_case(text))?;
            Value::Constant { name: name.clone() }
        }
        Type::Array { of } | Type::Collection { of, .. } => {
            let mut items = split(unbracket(text), &[',']);
            if items.len() == 1 && of.is_number() {
                items = items[0].split_whitespace().collect();
            }
            Value::Items { items: items.iter().map(|item| read(item, of, api)).collect::<Option<_>>()? }
        }
        Type::Map { key, value, .. } => {
            let entry = |entry: &&str| match split(entry, &['=', ':'])[..] {
                [k, v] => Some((read(k, key, api)?, read(v, value, api)?)),
                _ => None,
            };
            Value::Entries { entries: split(unbracket(text), &[',']).iter().map(entry).collect::<Option<_>>()? }
        }
        number if number.is_number() => Value::number(text.replace('−', "-")),
        Type::Any if text.starts_with(['[', '(', '{']) => read(text, &Type::list(Type::Any), api)?,
        Type::Any if ["true", "false"].contains(&&*text.to_lowercase()) => read(text, &Type::Boolean, api)?,
        open if open.is_open() && Value::number(text).fits(&Type::Double, api) => Value::number(text),
        _ => Value::text(unquote(text)),
    })
}

fn unbracket(text: &str) -> &str {
    let inner = text.strip_prefix(['[', '{', '(']).and_then(|rest| rest.strip_suffix([']', '}', ')']));
    inner.unwrap_or(text).trim()
}

/// Splits at separators that are outside quotes and brackets.
fn split<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    let (mut parts, mut start, mut depth, mut quote, mut escaped) = (Vec::new(), 0, 0, None, false);
    for (at, c) in text.char_indices() {
        match (quote, c) {
            _ if std::mem::take(&mut escaped) => {}
            (Some(_), '\\') => escaped = true,
            (Some(open), _) => quote = (c != open).then_some(open),
            (None, '"' | '\'') if !text[..at].ends_with(char::is_alphanumeric) => quote = Some(c),
            (None, '[' | '{' | '(') => depth += 1,
            (None, ']' | '}' | ')') => depth -= 1,
            _ if depth == 0 && separators.contains(&c) => {
                parts.push(text[start..at].trim());
                start = at + 1;
            }
            _ => {}
        }
    }
    if !text.is_empty() {
        parts.push(text[start..].trim());
    }
    parts
}

/// Text in quotes may use the usual escapes. Text without quotes is taken as it is.
pub(crate) fn unquote(text: &str) -> String {
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let Some(inner) = pairs.iter().find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close)) else {
        return text.into();
    };
    let (mut plain, mut rest) = (String::new(), inner);
    while let Some((before, after)) = rest.split_once('\\') {
        plain += before;
        let code = after.strip_prefix('u').and_then(|hex| char::from_u32(u32::from_str_radix(hex.get(..4)?, 16).ok()?));
        let (c, length) = match (code, after.chars().next()) {
            (Some(c), _) => (c, 5),
            (_, Some('n')) => ('\n', 1),
            (_, Some('t')) => ('\t', 1),
            (_, Some('r')) => ('\r', 1),
            (_, Some(c @ ('\\' | '"' | '\''))) => (c, 1),
            _ => ('\\', 0),
        };
        plain.push(c);
        rest = &after[length..];
    }
    plain + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    fn array(of: Type) -> Type {
        Type::Array { of: Box::new(of) }
    }

    #[test]
    fn values_are_read_as_people_type_them() {
        let parse = |text, ty: &Type| Value::parse(text, ty, &Api::default()).map(|value| value.to_string());
        assert_eq!(parse("1 2 3", &array(Type::Int)).unwrap(), "[1, 2, 3]");
        assert_eq!(parse("{{1,2},{}}", &array(array(Type::Int))).unwrap(), "[[1, 2], []]");
        assert_eq!(parse("it's, “b”", &array(Type::String)).unwrap(), r#"["it's", "b"]"#);
        assert_eq!(parse("2.5", &Type::Int).unwrap_err(), "Hunch needs a whole number here.");
        assert_eq!(parse("300", &Type::Byte).unwrap_err(), "Hunch needs a number that fits in `byte` here.");
        assert!(parse("null", &Type::Int).is_err());
        assert!(parse("inf", &Type::Double).is_err());
        assert!(parse("1); System.exit(0", &Type::Int).is_err());
    }

    #[test]
    fn what_a_card_shows_reads_back_unchanged() {
        let mut random = fastrand::Rng::with_seed(2);
        let awkward: Vec<char> = "ab ,[]{}=:\"'\\\n\tu0é😀\u{1}\u{2028}".chars().collect();
        let mut text =
            || Value::text((0..random.usize(..8)).filter_map(|_| random.choice(&awkward)).collect::<String>());
        let ty = Type::Map { class: "map".into(), key: Type::String.into(), value: array(Type::String).into() };
        for _ in 0..500 {
            let value = Value::Entries { entries: vec![(text(), Value::Items { items: vec![text(), text()] })] };
            assert_eq!(Value::parse(&value.to_string(), &ty, &Api::default()), Ok(value));
        }
    }
}
