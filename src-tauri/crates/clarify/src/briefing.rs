//! What the model is shown: signatures, comments and prompts, but never a method's body.
//! With the body in view it would tend to swap the student's wrong expectation for the code's answer.

use hunch_case::{Api, Case, Class, Member, Value, simple_name};

/// The answer with which the model abstains.
pub const UNCLEAR: &str = "unclear";

/// A long listing is cut here, to leave room for the belief and its readings.
const MOST_LISTING_CHARS: usize = 1600;
const MOST_EXAMPLE_CHARS: usize = 140;

/// What the model is told, ordered from fixed to changing.
#[derive(Clone, Debug)]
pub struct Briefing {
    pub system: String,
    pub examples: Vec<(String, String)>,
    pub user: String,
}

/// The part of every briefing about this file that is known before the student types.
pub fn briefing(api: &Api) -> Briefing {
    let mut sections = include_str!("../prompts/clarify.txt").trim_end().split("\n---\n");
    let system = sections.next().unwrap_or_default().into();
    let examples = sections
        .filter_map(|example| example.split_once("\n===\n"))
        .map(|(asked, answer)| (asked.into(), answer.into()));
    let mut user = String::from("Code:\n");
    for line in api.classes.iter().flat_map(listing) {
        if user.len() + line.len() < MOST_LISTING_CHARS {
            user += &(line + "\n");
        }
    }
    Briefing { system, examples: examples.collect(), user: user + "Claim:" }
}

pub fn with_belief(api: &Api, belief: &str) -> Briefing {
    let briefing = briefing(api);
    Briefing { user: format!("{} {}", briefing.user, belief.replace(['\n', '\r'], " ")), ..briefing }
}

impl Briefing {
    /// `lines` come from [`example`]. They go just before the belief, in the part that is evaluated ahead of it.
    pub fn with_examples(self, lines: &[String]) -> Briefing {
        let lines: String = lines.iter().map(|line| format!("\nSeen before: {line}")).collect();
        Briefing { user: self.user.replacen("\nClaim:", &format!("{lines}\nClaim:"), 1), ..self }
    }
}

/// A verified belief and its reading, on one line, with the expected value blanked in both.
/// None if it cannot be: an example shows how words map to a call, and must never hint at a result.
pub fn example(belief: &str, case: &Case) -> Option<String> {
    let mut expected = case.slots().into_iter().enumerate().filter(|(_, slot)| slot.is_expected);
    let ((at, slot), None) = (expected.next()?, expected.next()) else { return None };
    let (value, mut blank) = (slot.value.plain(), case.clone());
    blank.set(at, Value::Unknown);
    let stands_alone = |&start: &usize| {
        let is_joined = |c: char| c.is_alphanumeric() || c == '-';
        !belief[..start].ends_with(is_joined) && !belief[start + value.len()..].starts_with(is_joined)
    };
    let places: Vec<_> = belief.match_indices(&value).map(|(start, _)| start).filter(stands_alone).collect();
    let [start] = places[..] else { return None };
    let line = format!("{}?{} => {}", &belief[..start], &belief[start + value.len()..], answer(&blank));
    (line.len() <= MOST_EXAMPLE_CHARS).then(|| line.replace(char::is_control, " "))
}

/// A reading as the model has seen such things most often: as code.
pub fn answer(case: &Case) -> String {
    const AS_CODE: [(&str, &str); 3] = [(", then ", "; "), (" returns ", " == "), (" does not return ", " != ")];
    let as_code = |text: String| AS_CODE.iter().fold(text, |text, (english, code)| text.replace(english, code));
    case.parts().into_iter().map(|part| if part.slot.is_some() { part.text } else { as_code(part.text) }).collect()
}

fn listing(class: &Class) -> Vec<String> {
    let commented = |line: String, member: &Member| match member.doc.chars().take(60).collect::<String>() {
        doc if doc.is_empty() => line,
        doc => format!("{line} // {doc}"),
    };
    let mut lines = Vec::new();
    if !class.constants.is_empty() {
        lines.push(format!("enum {} {{{}}}", simple_name(&class.name), class.constants.join(", ")));
    }
    let has_state = class.methods.iter().any(|method| !method.is_static);
    lines.extend(class.constructors.iter().filter(|_| has_state).map(|made| format!("new {}", made.signature())));
    let is_implicit =
        |method: &&Member| !class.constants.is_empty() && ["values", "valueOf"].contains(&method.name.as_str());
    let methods = class.methods.iter().filter(|method| !is_implicit(method));
    lines.extend(methods.map(|method| commented(format!("{} {}", method.returns, method.signature()), method)));
    if let Some(program) = class.program.as_ref().filter(|_| class.in_target) {
        let prompts: Vec<_> = program
            .main
            .reads
            .iter()
            .map(|read| format!("{:?}", if read.prompt.is_empty() { &read.variable } else { &read.prompt }))
            .collect();
        lines.extend((!prompts.is_empty()).then(|| format!("program reads: {}", prompts.join(", "))));
        lines.extend(program.menu.iter().map(|item| format!("menu {}: {}", item.key, item.label)));
        lines.extend(
            program.uses_args.then(|| {
                format!("program {} takes arguments {}", simple_name(&class.name), program.arg_names.join(" "))
            }),
        );
    }
    lines
}
