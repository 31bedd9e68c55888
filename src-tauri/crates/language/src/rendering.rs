//! What the tests of every language have in common.

use hunch_case::{Action, Case, Check, Member, Subject, Type, Value, Within};

pub const WRITES_FILES: &str = "it writes files, which outside Hunch would replace your own";

/// For "about" a value that is worked out, and so has no digits to go by.
pub const ABOUT: &str = "0.005";

/// "About" allows rounding to the digits given. Otherwise only the error of binary fractions is forgiven,
/// which is larger if they are `is_short`, with 32 bits.
pub fn tolerance(expected: &Value, about: bool, is_short: bool) -> String {
    if about {
        let mut decimals = 0;
        expected.walk(&mut |part| decimals = decimals.max(part.decimals()));
        return format!("0.{}5", "0".repeat(decimals));
    }
    let magnitude =
        expected.as_f64().filter(|size| size.is_normal()).map_or(0, |size| size.abs().log10().floor() as i32);
    let exponent = if is_short { magnitude - 5 } else { (magnitude - 13).max(-9).min(magnitude - 6) };
    format!("1e{}", exponent.max(-300))
}

pub fn has_files(case: &Case) -> bool {
    !case.files.is_empty() || matches!(case.expect.check, Check::Value { subject: Subject::File, .. })
}

/// Expected text in the form in which a test reads a file, which has no final line break.
pub fn as_read(expected: &Value) -> Value {
    let Value::Text { text } = expected else { return expected.clone() };
    let text = text.replace("\r\n", "\n");
    Value::text(text.strip_suffix('\n').filter(|rest| !rest.is_empty()).unwrap_or(&text))
}

/// Whether the value may be any jumble of characters, in which there are no words to match.
pub fn is_any_text(value: &Value, case: &Case) -> bool {
    let mut samples =
        case.every.iter().filter(|it| it.within == Within::Type && matches!(it.ty, Type::String | Type::Char));
    let is_text = matches!(value.ty(&case.steps), Type::String | Type::Char);
    is_text && samples.any(|every| value.any(&|part| part.variable() == Some(every.name.as_str())))
}

/// The calls, constructors and fields inside these values.
pub fn members_in(values: &[Value]) -> Vec<Member> {
    let mut members = Vec::new();
    values.iter().for_each(|value| value.walk(&mut |value| members.extend(value.member().cloned())));
    members
}

pub fn members_of(action: &Action) -> Vec<Member> {
    Case::new(vec![action.clone().into()], Check::PrintsNothing).members()
}
