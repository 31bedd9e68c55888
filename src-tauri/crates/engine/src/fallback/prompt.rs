//! What the model is shown when it writes or repairs a test.

use crate::Target;
use crate::verdict::shortened;
use hunch_case::{Member, simple_name};
use hunch_model::Prompt;

/// The model's context is small, and each character costs the student time.
const MOST_SOURCE: usize = 1800;

pub fn first(target: &Target, belief: &str, members: &[Member], seen: &[String]) -> Prompt {
    let mut user = String::new();
    for (at, member) in members.iter().enumerate() {
        if at == 0 || members[at - 1].owner != member.owner {
            user += &heading(target, &member.owner, members);
        }
        user += &(shortened(&source(target, member), MOST_SOURCE / members.len()) + "\n");
    }
    user.extend(seen.iter().map(|line| format!("Seen before: {line}\n")));
    Prompt::scripted(include_str!("prompt.txt"), format!("{user}\nBelief: {belief}"))
}

/// The first prompt and the latest attempt, then what the compiler said of it.
pub fn repair(target: &Target, mut prompt: Prompt, body: &str, errors: &[String]) -> Prompt {
    let errors: Vec<_> = errors.iter().take(3).map(|error| shortened(error, 300)).collect();
    let errors = errors.join("\n");
    let user = format!(
        "That does not compile:\n{errors}\n{}Fix only the error, and keep every value as it is.",
        declarations(target, &errors)
    );
    prompt.examples.push((std::mem::replace(&mut prompt.user, user), format!("  {}", body.trim())));
    prompt.keep = false;
    prompt
}

fn heading(target: &Target, owner: &str, members: &[Member]) -> String {
    let needs_object = members.iter().any(|member| member.owner == owner && !member.is_static);
    let constructors = target.api.class(owner).into_iter().flat_map(|class| &class.constructors);
    let made: Vec<_> = constructors
        .filter(|made| needs_object && !made.hidden)
        .map(|made| format!("new {}", made.signature()))
        .collect();
    let made = if made.is_empty() { String::new() } else { format!(", made with {}", made.join(" or ")) };
    format!("class {}{made}:\n", simple_name(owner))
}

fn source(target: &Target, member: &Member) -> String {
    let text = target.source_of(&member.owner).map_or("", |source| &source.text);
    let count = (member.end_line + 1).saturating_sub(member.line) as usize;
    let lines: Vec<_> = text.lines().skip((member.line as usize).saturating_sub(1)).take(count).collect();
    // An inherited or implicit member has no lines of its own here.
    if !lines.iter().take(3).any(|line| line.contains(&member.name)) {
        return declaration(member);
    }
    let margin = &lines[0][..lines[0].len() - lines[0].trim_start().len()];
    lines.iter().map(|line| line.strip_prefix(margin).unwrap_or(line)).collect::<Vec<_>>().join("\n")
}

fn declaration(member: &Member) -> String {
    format!("{}{} {};", if member.is_static { "static " } else { "" }, member.returns, member.signature())
}

/// The members that the errors name, and all those of a class that they name.
fn declarations(target: &Target, errors: &str) -> String {
    let names = |name: &str| errors.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == name);
    let mut lines = Vec::new();
    for class in &target.api.classes {
        let name = simple_name(&class.name);
        let is_wanted = |member: &&Member| !member.hidden && (names(name) || names(&member.name));
        lines.extend(class.constructors.iter().filter(is_wanted).map(|made| format!("new {}\n", made.signature())));
        lines.extend(
            class.methods.iter().filter(is_wanted).map(|method| format!("in {name}: {}\n", declaration(method))),
        );
    }
    lines.truncate(15);
    if lines.is_empty() { String::new() } else { format!("These exist:\n{}", lines.concat()) }
}
