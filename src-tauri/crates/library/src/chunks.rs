//! Code as the pieces that are embedded and searched: one for each method.

use hunch_case::{Member, Type};
use hunch_language::identifiers::words;
use hunch_language::{Language, Method};

/// In the order of the source. A `main` that only shows off the other methods says little, and is left out.
pub fn texts(language: &dyn Language, code: &str) -> Vec<String> {
    let methods = language.outline(code).methods;
    let reads = language.words().reads_input.iter().any(|sign| code.contains(sign));
    let telling = methods.iter().filter(|method| method.name != "main" || reads || methods.len() == 1);
    let text = |method: &Method| {
        let class = method.class.rsplit(['.', '$']).next().unwrap_or_default();
        words(&format!("{class} {} {}", method.doc, &code[method.range.clone()]), language.words()).join(" ")
    };
    let texts: Vec<_> = telling.map(text).collect();
    if texts.is_empty() { vec![words(code, language.words()).join(" ")] } else { texts }
}

/// One search word for what a member takes and gives. It survives any renaming.
pub fn shape(member: &Member) -> String {
    fn letters(ty: &Type) -> String {
        match ty.unboxed() {
            Type::Boolean => "b".into(),
            Type::Void => "v".into(),
            Type::Map { .. } => "m".into(),
            number if number.is_number() => "n".into(),
            text if text.is_text() || *text == Type::Char => "t".into(),
            other => other.element().map_or("o".into(), |of| format!("l{}", letters(of))),
        }
    }
    let mut takes: Vec<_> = member.params.iter().map(|param| letters(&param.ty)).collect();
    takes.sort();
    format!("shape{}x{}", takes.concat(), letters(&member.returns))
}
