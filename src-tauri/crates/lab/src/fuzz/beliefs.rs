//! Sentences, and the literals that are typed into a card.

use crate::samples::{Samples, write_out};
use crate::subject::{Subject, chosen, seed};
use hunch_case::{Type, Value, notation};
use hunch_clarify::{Clarified, NoModel, clarify, wording};

const LITERALS: [&str; 6] =
    ["[1, -2, 3e4]", "{\"a\"=1, b: 2}", "'\\u00e9'", "twenty-one and a half", "[[1,000], []]", "0x1F 50% $3.50"];

fn types() -> [Type; 9] {
    let array = |of| Type::Array { of: Box::new(of) };
    let map = Type::Map { class: "java.util.Map".into(), key: Box::new(Type::String), value: Box::new(Type::Int) };
    [
        Type::Byte,
        Type::Long,
        Type::Float,
        Type::Char,
        Type::Boolean,
        Type::String,
        array(array(Type::Int)),
        array(Type::String),
        map,
    ]
}

pub struct Beliefs(pub Samples);

impl Subject for Beliefs {
    fn seeds(&self) -> Vec<Vec<u8>> {
        let said = self
            .0
            .all
            .iter()
            .enumerate()
            .flat_map(|(at, sample)| sample.beliefs.iter().map(move |belief| seed(at, belief)));
        said.chain(LITERALS.iter().enumerate().map(|(at, literal)| seed(at, literal))).collect()
    }

    fn try_input(&self, input: &[u8]) {
        let (sample, text) = chosen(&self.0.all, input);
        let (api, text) = (&sample.target.api, String::from_utf8_lossy(text));
        for ty in types() {
            if let Ok(value) = Value::parse(&text, &ty, api) {
                std::hint::black_box((value.to_string(), value.fits(&ty, api)));
            }
        }
        std::hint::black_box(notation::continuation(&text, api, Some(&wording(&text))));
        if let Ok(Clarified::Cases(cases)) = clarify(api, &text, &mut std::iter::empty(), &mut NoModel) {
            cases.iter().for_each(|case| write_out(case, &sample.target));
        }
    }
}
