//! Texts and numbers, spelt as ruff spells them.

use hunch_case::text::quote;

pub fn text(text: &str) -> String {
    let count = |mark| text.matches(mark).count();
    quote(text, if count('"') > count('\'') { '\'' } else { '"' }, false)
}

pub fn is_whole(number: &str) -> bool {
    let digits = number.strip_prefix('-').unwrap_or(number);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn number(number: &str) -> String {
    let (sign, digits) = number.strip_prefix('-').map_or(("", number.trim_start_matches('+')), |rest| ("-", rest));
    let digits = digits.to_lowercase().replace("e+", "e");
    match digits.parse::<f64>() {
        Err(_) => text(number),
        Ok(_) if digits.starts_with(['-', '+']) => text(number),
        Ok(_) if digits.starts_with('n') => "float(\"nan\")".into(),
        Ok(_) if digits.starts_with('i') => format!("float(\"{sign}inf\")"),
        // Python refuses 007.
        Ok(0.0) if is_whole(&digits) => "0".into(),
        Ok(_) if is_whole(&digits) => format!("{sign}{}", digits.trim_start_matches('0')),
        Ok(_) => {
            let (before, after) =
                (if digits.starts_with('.') { "0" } else { "" }, if digits.ends_with('.') { "0" } else { "" });
            format!("{sign}{before}{}{after}", digits.replace(".e", ".0e"))
        }
    }
}

/// `class` is `tuple`, `set`, or anything else for a list.
pub fn container(class: &str, items: &[String]) -> String {
    let joined = items.join(", ");
    match (class, items.len()) {
        ("tuple", 1) => format!("({joined},)"),
        ("tuple", _) => format!("({joined})"),
        ("set", 0) => "set()".into(),
        ("set", _) => format!("{{{joined}}}"),
        _ => format!("[{joined}]"),
    }
}
