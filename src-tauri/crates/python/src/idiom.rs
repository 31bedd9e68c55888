//! What Python adds to the notation: its words, and the code that a student may type in place of a sentence.

use hunch_case::notation::{Step, bad};
use hunch_case::{Accent, Computed, Idiom, Line, Type, Value};
use std::borrow::Cow::Borrowed;

static ACCENT: Accent = Accent {
    null: Borrowed("None"),
    yes: Borrowed("True"),
    no: Borrowed("False"),
    new: Borrowed(""),
    throw: Borrowed("raise"),
    map: Borrowed("a dictionary"),
    pair: Borrowed(": "),
    named: Borrowed("="),
    equality: Borrowed("__eq__"),
    as_text: Borrowed("__str__"),
    is_hinted: true,
};

const EXCEPTIONS: &str = "Exception ValueError TypeError ZeroDivisionError IndexError KeyError AttributeError NameError \
    UnboundLocalError RecursionError RuntimeError AssertionError FileNotFoundError OSError EOFError OverflowError \
    StopIteration NotImplementedError ArithmeticError LookupError PermissionError SystemExit";

#[derive(Debug)]
pub struct PythonIdiom;

impl Idiom for PythonIdiom {
    fn accent(&self) -> &'static Accent {
        &ACCENT
    }

    fn exceptions(&self) -> Vec<String> {
        EXCEPTIONS.split(' ').map(String::from).collect()
    }

    /// The model knows them by their first names.
    fn samples(&self) -> Vec<(String, Type)> {
        let list = |of: Type| Type::Collection { class: "list".into(), of: of.into() };
        let named = [
            (&["int[][]", "list[list[int]]"][..], list(list(Type::Whole))),
            (&["int[]", "List<Integer>", "list[int]"], list(Type::Whole)),
            (&["double[]", "list[float]"], list(Type::Double)),
            (&["String[]", "List<String>", "list[str]"], list(Type::String)),
            (&["int"], Type::Whole),
            (&["double", "float"], Type::Double),
            (&["boolean", "bool"], Type::Boolean),
            (&["String", "str"], Type::String),
        ];
        named.into_iter().flat_map(|(names, ty)| names.iter().map(move |name| (name.to_string(), ty.clone()))).collect()
    }

    fn is_plumbing(&self, method: &str) -> bool {
        method.starts_with("__") && method != ACCENT.as_text
    }

    fn statement(&self, parser: &mut dyn Line) -> Step<bool> {
        parser.text().eat(">>>")?;
        if !parser.text().eat("assert")? {
            return Ok(false);
        }
        let is_denied = parser.text().eat("not")?;
        let subject = parser.sum()?;
        if is_denied || !parser.claim(&subject)? {
            // Many values count as true, and a Case can claim only the one.
            if parser.ty(&subject) != Type::Boolean {
                return bad("say what it should be equal to");
            }
            parser.claim_truth(subject, is_denied)?;
        }
        Ok(true)
    }

    fn value(&self, parser: &mut dyn Line, name: &str) -> Step<Value> {
        if name == "pytest" {
            return parser.text().expect(".").and_then(|()| parser.sum());
        }
        parser.text().expect("(")?;
        match (name, &parser.list(")")?[..]) {
            // Numbers with a point are always compared so.
            ("approx", [value]) => Ok(value.clone()),
            ("dict", []) => Ok(Value::Entries { entries: Vec::new() }),
            ("list" | "tuple" | "set", []) => Ok(Value::Collection { class: name.into(), items: Vec::new() }),
            ("str", [object]) => match parser.method(object, &ACCENT.as_text) {
                Some(method) => Ok(Computed::Call { on: Some(object.clone()), method, args: Vec::new() }.into()),
                None => bad("that has no `__str__`"),
            },
            _ => bad(format!("the code has no `{name}`")),
        }
    }
}
