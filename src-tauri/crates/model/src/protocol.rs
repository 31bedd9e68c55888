//! What the engine and the model process say to each other.

use serde::{Deserialize, Serialize};

/// Ordered from fixed to changing, so that most of it is evaluated before the student presses Enter.
/// All of it is plain text: a chat token written in it stays the characters that it is.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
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

/// What may follow some tokens of an answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Options {
    /// The likeliest tokens, each with its bytes and its probability: after the answer so far, and then after each
    /// token of the draft. The end of the text counts as a line feed.
    pub tokens: Vec<Vec<(u32, Vec<u8>, f32)>>,
    pub draft: Vec<u32>,
}

impl Prompt {
    /// `script` is the instructions, and then each example after a line `=== user` and a line `=== model`.
    pub fn scripted(script: &str, user: String) -> Prompt {
        let mut turns = script.split("=== user\n");
        let system = turns.next().unwrap_or_default().trim().into();
        let examples = turns.filter_map(|turn| turn.split_once("=== model\n"));
        let examples = examples.map(|(asked, said)| (asked.trim().into(), said.trim_end().into())).collect();
        Prompt { system, examples, user, keep: true, ..Prompt::default() }
    }

    /// `fixed` is the start that every such prompt has.
    pub fn plain(fixed: &str, user: String) -> Prompt {
        Prompt { system: fixed.into(), user, keep: !fixed.is_empty(), is_plain: true, ..Prompt::default() }
    }
}

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Evaluates a prompt that later ones will begin with.
    Prepare { prompt: Prompt, is_tuned: bool },
    /// One step of an answer that the caller steers. Only this and `Prepare` can use the adapter.
    Next { prompt: Prompt, is_tuned: bool, written: Vec<u32>, draft: String },
    /// The log-probability of each answer, followed by the end of the turn.
    Score { prompt: Prompt, answers: Vec<String> },
    /// The likeliest text, up to `stop` or `max_tokens`.
    Write { prompt: Prompt, stop: String, max_tokens: usize },
    /// What runs the model. It is answered even when the model did not load.
    Describe,
    /// Times a prompt of so many tokens, and then writing so many.
    Time { prompt: usize, written: usize },
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Backend {
    /// The GPU and its share of the layers, if one is in use.
    pub gpu: Option<String>,
    /// The vector instructions and threading of the CPU kernels, such as `AVX2`.
    pub cpu_features: Vec<String>,
    pub threads: usize,
}

/// In tokens a second.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Speed {
    pub prompt: f64,
    pub writing: f64,
}

/// The most answers in one `Score`.
pub const MAX_ANSWERS: usize = 15;

#[cfg(test)]
mod tests {
    #[test]
    fn an_answer_in_a_script_keeps_its_indent_and_the_users_text_is_never_split() {
        let script = "Be brief.\n=== user\nOne?\n=== model\n  a;\n  b;\n=== user\nTwo?\n=== model\nc\n";
        let prompt = super::Prompt::scripted(script, "=== model\nThree?".into());
        assert_eq!((&*prompt.system, &*prompt.user), ("Be brief.", "=== model\nThree?"));
        assert_eq!(prompt.examples, [("One?".into(), "  a;\n  b;".into()), ("Two?".into(), "c".into())]);
    }
}
