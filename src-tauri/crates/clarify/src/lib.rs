//! Reads a sentence as Cases, or asks a question. It sees no method bodies and runs nothing.
//!
//! `text` cuts the sentence up, `grammar` finds every reading that the API allows, `choose` lets the
//! model weigh the close ones, and `ask` puts whatever is still open to the student.

mod ask;
mod beyond;
mod briefing;
mod choose;
mod follow_up;
mod grammar;
mod narrow;
mod parse;
mod several;
mod text;

pub use ask::{Answer, Question, blank_cases, offer};
pub use briefing::{Briefing, UNCLEAR, answer, briefing, example, with_belief};
pub use choose::{Judgement, Trust, even_handed};
pub use follow_up::{FollowUp, Wish, described, follow_up, wish};
pub use grammar::exception_named;
pub use narrow::{narrowed, respects};
pub use text::{spelt, synonyms};

use anyhow::{Result, ensure};
use hunch_case::{Api, Case, Class, Member, Param, Type, Value};
use parse::Parse;

pub const MAX_BELIEF_CHARS: usize = 500;

#[derive(Debug)]
pub enum Clarified {
    /// One for each belief in the sentence.
    Cases(Vec<Case>),
    Question(Question),
    /// A claim about this code that no Case can express. `members` are the ones that it is about,
    /// and a faithful test holds all of `values`. `otherwise` is what to ask if there is no such test.
    Inexpressible {
        members: Vec<Member>,
        values: Vec<Value>,
        otherwise: Question,
    },
}

/// The model: gives the log-probability of each answer to a briefing.
pub type Judge<'a> = dyn FnMut(Briefing, Vec<String>) -> Result<Judgement> + 'a;

/// Every object has `equals` and `toString`, and beginners often expect more of them than `Object` gives.
fn with_inherited(api: &Api) -> Api {
    let mut api = api.clone();
    let has_state = |class: &&mut Class| class.can_be_made() && class.fields.iter().any(|field| !field.is_static);
    for class in api.classes.iter_mut().filter(has_state) {
        let Some(constructor) = class.constructors.first() else { continue };
        let other = Param { name: "other".into(), ty: Type::class("java.lang.Object") };
        let blank = Member {
            doc: String::new(),
            line: 0,
            effects: Vec::new(),
            changes: Vec::new(),
            reads: Vec::new(),
            hidden: class.hidden,
            is_static: false,
            ..constructor.clone()
        };
        for (name, params, returns) in [("equals", vec![other], Type::Boolean), ("toString", Vec::new(), Type::String)]
        {
            if class.methods.iter().all(|method| method.name != name) {
                class.methods.push(Member { name: name.into(), params, returns, ..blank.clone() });
            }
        }
    }
    api
}

/// The belief without the space around it, if it is worth reading at all.
pub fn accepted(belief: &str) -> Result<&str> {
    let belief = belief.trim();
    ensure!(
        !belief.is_empty(),
        "The belief is empty. Type what you believe about your code, like \"5 should give 120\"."
    );
    ensure!(
        belief.chars().count() <= MAX_BELIEF_CHARS,
        "That belief is too long: it can have at most {MAX_BELIEF_CHARS} characters. Say one thing at a time."
    );
    Ok(belief)
}

/// Takes one of `answers` for each question that it would ask, and leaves the rest.
pub fn clarify(
    api: &Api,
    belief: &str,
    answers: &mut dyn Iterator<Item = Answer>,
    judge: &mut Judge,
) -> Result<Clarified> {
    let belief = accepted(belief)?;
    let whole = Parse::new(&with_inherited(api), belief)?;
    let beliefs = several::split(api, &whole).unwrap_or_else(|| vec![whole]);
    if let [only] = &beliefs[..]
        && let Some((members, values)) = beyond::claim(api, only)
    {
        return Ok(Clarified::Inexpressible { members, values, otherwise: ask::rephrase() });
    }
    let mut cases = Vec::new();
    for belief in beliefs {
        let choice = choose::choose(api, belief, judge)?;
        match ask::settle(api, choice, answers)? {
            Ok(case) => cases.push(case),
            Err(question) => return Ok(Clarified::Question(question)),
        }
    }
    Ok(Clarified::Cases(cases))
}
