//! The one format of a prompt's file.

use serde::{Deserialize, Serialize};

const TEXT: &str = "=== text\n";
const USER: &str = "=== user\n";
const MODEL: &str = "=== model\n";

/// Ordered from fixed to changing, so that most of it is evaluated before the student presses Enter.
/// All of it is plain text: a chat token written in it stays the characters that it is.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Prompt {
    pub system: String,
    /// Worked examples: what was asked, and the answer.
    pub examples: Vec<(String, String)>,
    pub user: String,
    /// The start of the answer, which the model continues.
    pub answer: String,
    /// Whether to keep the evaluated `system` and `examples` on disk for the next start.
    pub keep: bool,
    /// `system` and `user` are one text for the model to continue, with no chat format around them.
    pub is_plain: bool,
}

impl Prompt {
    /// `script` is the instructions, and then each example after a line `=== user` and a line `=== model`.
    /// If its first line is `=== text`, the rest is taken exactly as it stands, and `user` continues it with no chat format.
    pub fn scripted(script: &str, user: String) -> Prompt {
        if let Some(fixed) = script.strip_prefix(TEXT) {
            return Prompt { system: fixed.into(), user, keep: !fixed.is_empty(), is_plain: true, ..Prompt::default() };
        }
        let mut turns = script.split(USER);
        let system = turns.next().unwrap_or_default().trim().into();
        let examples = turns.filter_map(|turn| turn.split_once(MODEL));
        let examples = examples.map(|(asked, said)| (asked.trim().into(), said.trim_end().into())).collect();
        Prompt { system, examples, user, keep: true, ..Prompt::default() }
    }

    /// With the start of the answer, which the model continues.
    pub fn answering(self, start: &str) -> Prompt {
        Prompt { answer: start.into(), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::Prompt;

    #[test]
    fn an_answer_in_a_script_keeps_its_indent_and_the_users_text_is_never_split() {
        let script = "Be brief.\n=== user\nOne?\n=== model\n  a;\n  b;\n=== user\nTwo?\n=== model\nc\n";
        let prompt = Prompt::scripted(script, "=== model\nThree?".into());
        assert_eq!((&*prompt.system, &*prompt.user, prompt.is_plain), ("Be brief.", "=== model\nThree?", false));
        assert_eq!(prompt.examples, [("One?".into(), "  a;\n  b;".into()), ("Two?".into(), "c".into())]);
    }

    #[test]
    fn plain_text_is_taken_as_it_stands() {
        let prompt = Prompt::scripted("=== text\n One\n\n=== user\n", "Two".into());
        assert_eq!((&*prompt.system, &*prompt.user, prompt.is_plain), (" One\n\n=== user\n", "Two", true));
    }
}
