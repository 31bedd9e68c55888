//! The Java that a student may type in place of the notation: declarations, `new`, lists and JUnit's assertions.

use hunch_case::notation::{Cursor, Step, bad, in_word, unwrapped};
use hunch_case::{Line, Operator, Type, Value};

/// Past the type of a declaration, if one is next.
pub fn after_type(start: Cursor) -> Cursor {
    let Some((_, mut after)) = start.next_word() else { return start };
    skip_brackets(&mut after);
    if after.next_word().is_some_and(|(_, after)| matches!(after.sees("="), Ok(true))) { after } else { start }
}

/// Past type arguments, and the brackets of an array's type.
fn skip_brackets(text: &mut Cursor) {
    if text.rest.starts_with('<') {
        let arguments = text.clone().take_while(|c| in_word(c) || "<>, ".contains(c));
        text.rest = &text.rest[arguments.rfind('>').map_or(0, |end| end + 1)..];
    }
    text.rest = text.rest.trim_start_matches("[]");
}

pub fn value(parser: &mut dyn Line, name: &str) -> Step<Value> {
    if name == "new" {
        let class = parser.text().word(Vec::new)?;
        skip_brackets(parser.text());
        if parser.text().eat("{")? {
            return parser.braces();
        }
        if let Some(made) = parser.construct(class) {
            return made;
        }
        parser.text().expect("(")?;
        return match &parser.list(")")?[..] {
            [] if class.ends_with("List") || class.ends_with("Set") || class.ends_with("Map") => {
                Ok(Value::Items { items: Vec::new() })
            }
            [same @ (Value::Items { .. } | Value::Entries { .. } | Value::Text { .. })] => Ok(same.clone()),
            _ => bad(format!("the code has no class {class}")),
        };
    }
    parser.text().expect(".")?;
    match (name, parser.text().word(Vec::new)?) {
        ("Integer", "MAX_VALUE") => Ok(Value::number(i32::MAX)),
        ("Integer", "MIN_VALUE") => Ok(Value::number(i32::MIN)),
        ("List" | "Set", "of") | ("Arrays", "asList") if parser.text().eat("(")? => {
            Ok(Value::Items { items: parser.list(")")? })
        }
        ("Map", "of") if parser.text().eat("(")? => match parser.list(")")?.as_chunks() {
            (pairs, []) => {
                Ok(Value::Entries { entries: pairs.iter().cloned().map(|[key, value]| (key, value)).collect() })
            }
            _ => bad("a key has no value"),
        },
        _ => bad(format!("the code has no `{name}`")),
    }
}

pub fn member(parser: &mut dyn Line, on: Value, name: &str) -> Step<Value> {
    let args = if parser.text().eat("(")? { parser.list(")")? } else { Vec::new() };
    match (name, &args[..]) {
        ("length" | "size", []) => parser.size(on),
        ("get" | "charAt", [key]) => parser.item(on, key),
        ("get", []) if unwrapped(on.clone()) != on => Ok(on),
        ("equals", [other]) => parser.operation(Operator::Equals, on, other.clone()),
        ("isEmpty", []) => parser.size(on).and_then(|size| parser.operation(Operator::Equals, size, Value::number(0))),
        _ => bad(format!("`{name}` is not a method of the code")),
    }
}

/// False if the statement is no assertion.
pub fn statement(parser: &mut dyn Line) -> Step<bool> {
    let Some((name, after)) = parser.text().next_word() else { return Ok(false) };
    let Some(kind) = name.strip_prefix("assert") else { return Ok(false) };
    *parser.text() = after;
    parser.text().expect("(")?;
    match kind {
        "True" | "False" => parser.condition().and_then(|condition| parser.claim_truth(condition, kind == "False"))?,
        "Null" | "NotNull" => {
            let subject = parser.sum()?;
            parser.claim_value(subject, kind == "NotNull", &Value::Null, None)?;
        }
        "Equals" | "NotEquals" | "ArrayEquals" => {
            let first = parser.sum()?;
            parser.text().expect(",")?;
            let second = parser.sum()?;
            // Beginners often put the expected value second.
            let (subject, value) = if second.is_computed() { (second, first) } else { (first, second) };
            if !parser.text().eat(",")? {
                parser.claim_value(subject, kind == "NotEquals", &value, None)?;
            } else {
                let reach = parser.sum().and_then(|reach| parser.fit(&reach, &Type::Double))?;
                let from = parser.operation(Operator::Minus, value.clone(), reach.clone())?;
                let to = parser.operation(Operator::Plus, value, reach)?;
                parser.claim_value(subject, kind == "NotEquals", &from, Some(to))?;
            }
        }
        "Throws" => {
            let exception = parser.exception()?;
            [".", "class", ",", "(", ")", "->"].iter().try_for_each(|wanted| parser.text().expect(wanted))?;
            let call = parser.sum()?;
            parser.claim_throw(call, exception)?;
        }
        _ => return bad(format!("Hunch does not know {name}")),
    }
    parser.text().expect(")").map(|()| true)
}
