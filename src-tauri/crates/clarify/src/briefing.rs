//! What the model is shown: signatures, comments and prompts, but never a method's body.
//! With the body in view it would tend to swap the student's wrong expectation for the code's answer.

use hunch_case::{Api, Case, Class, Member, simple_name};

/// The answer with which the model abstains.
pub const UNCLEAR: &str = "unclear";

/// A long listing is cut here, to leave room for the belief and its readings.
const MOST_LISTING_CHARS: usize = 1600;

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
