//! What "for every" can range over.

use crate::types::Type;

/// The types that "for every" can range over besides enums, each with the method of `TestExamples` that gives its values.
pub fn samples() -> Vec<(Type, &'static str)> {
    let array = |of: Type| Type::Array { of: of.into() };
    let list = |of: Type| Type::Collection { class: "java.util.ArrayList".into(), of: of.boxed().into() };
    vec![
        (array(array(Type::Int)), "intGrids"),
        (array(Type::Int), "intArrays"),
        (array(Type::Double), "doubleArrays"),
        (array(Type::String), "stringArrays"),
        (list(Type::Int), "intLists"),
        (list(Type::String), "stringLists"),
        (Type::Int, "ints"),
        (Type::Long, "longs"),
        (Type::Double, "doubles"),
        (Type::Boolean, "booleans"),
        (Type::Char, "chars"),
        (Type::String, "strings"),
    ]
}
