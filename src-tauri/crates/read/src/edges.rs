//! Inputs worth trying. What they should give is always left to the student.

use hunch_case::{Api, Case, Slot, Type, Value};

const MOST: usize = 6;

/// Edges of the earlier card's inputs, or with no such card of each method's.
pub fn edges(api: &Api, earlier: Option<Case>, tried: &[Case]) -> Vec<Case> {
    let bases = earlier.map_or_else(|| hunch_clarify::blank_cases(api), |case| vec![case]);
    let mut seen: Vec<_> = tried.iter().map(Case::action).collect();
    let mut cases = Vec::new();
    for (rank, base) in (0..5).flat_map(|rank| bases.iter().map(move |base| (rank, base))) {
        for (at, slot) in base.slots().iter().enumerate().filter(|(_, slot)| !slot.is_expected) {
            let Some(edge) = edge_values(slot, api).into_iter().nth(rank) else { continue };
            let mut case = base.clone();
            case.set(at, edge);
            if !seen.contains(&case.action()) && cases.len() < MOST {
                seen.push(case.action());
                cases.push(case);
            }
        }
    }
    cases
}

fn edge_values(slot: &Slot, api: &Api) -> Vec<Value> {
    let is_typed_number = slot.ty == Type::String && slot.value.plain().parse::<f64>().is_ok();
    let texts: &[&str] = match slot.ty.unboxed() {
        _ if is_typed_number => &["0", "-1", "1"],
        Type::Int => &["0", "-1", "1", "2147483647"],
        number if number.is_whole() => &["0", "-1", "1"],
        number if number.is_number() => &["0", "-1", "0.5", "1000000"],
        Type::Boolean => &["true", "false"],
        Type::Char => &["' '", "'A'", "'0'"],
        Type::String if slot.name.contains(' ') => &["\"\"", "\"a\""],
        Type::String => &["\"\"", "\"a\"", "\" \"", "\"Aa 1!\"", "null"],
        list if list.element().is_some_and(Type::is_number) => &["[]", "[7]", "[-3, -1]", "[2, 2]", "null"],
        list if list.element().is_some() => &["[]", "[a]", "null"],
        Type::Map { .. } => &["{}", "null"],
        Type::Any => &["0", "1", "\"\"", "[]"],
        _ => &["null"],
    };
    texts.iter().filter_map(|text| Value::parse(text, &slot.ty, api).ok()).collect()
}
