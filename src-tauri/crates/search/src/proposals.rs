//! Inputs from the model, for conditions on text that the search could not meet by itself.

use anyhow::Result;
use hunch_case::{Effect, Member, Type};
use hunch_model::{Models, Prompt};
use hunch_system::Job;
use hunch_workspace::Target;

/// The student waits for each, and a laptop writes only a few tokens a second.
const MOST_CONDITIONS: usize = 2;
const MOST_TOKENS: usize = 32;
const LONGEST_LINE: usize = 200;

/// Empty without a model.
pub fn proposals(models: &Models, target: &Target, open_lines: &[u32], job: &Job) -> Result<Vec<String>> {
    let mut values = Vec::new();
    for user in open_lines.iter().filter_map(|&line| question(target, line)).take(MOST_CONDITIONS) {
        job.stage("Asking the model for more inputs");
        let prompt = Prompt::scripted(include_str!("proposals.txt"), user).answering("\"");
        let Ok(written) = models.write(prompt, "\n", MOST_TOKENS, job) else { break };
        values.extend(quoted(&written));
    }
    job.check()?;
    Ok(values)
}

fn question(target: &Target, line: u32) -> Option<String> {
    let condition = target.text().lines().nth(line.checked_sub(1)? as usize)?.trim();
    let mains = target.api.targets().filter_map(|class| Some(&class.program.as_ref()?.main));
    let mut members =
        target.api.targets().flat_map(|class| class.methods.iter().chain(&class.constructors)).chain(mains);
    let takes_text = |member: &&Member| {
        member.may(Effect::Reads) || member.params.iter().any(|param| param.ty.is_text() || param.ty == Type::Any)
    };
    let member = members.find(|member| (member.line..=member.end_line).contains(&line)).filter(takes_text)?;
    // Numbers and single words from the code are within the search's own reach.
    let is_about_text = condition.len() <= LONGEST_LINE
        && target.language.words().tests_on_text.iter().any(|test| condition.contains(test));
    is_about_text.then(|| format!("{} {}\nCondition: {condition}", member.returns, member.signature()))
}

/// `written` begins inside the first pair of quotes, and may end inside the last.
fn quoted(written: &str) -> Vec<String> {
    let closed = written.rsplit_once('"').map_or("", |(closed, _)| closed);
    closed.split('"').step_by(2).filter(|text| !text.is_empty()).map(String::from).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_unfinished_text_is_left_out() {
        assert_eq!(super::quoted("12-34\", \"a, b\", \"56-"), ["12-34", "a, b"]);
        assert!(super::quoted("no quotes at all").is_empty());
    }
}
