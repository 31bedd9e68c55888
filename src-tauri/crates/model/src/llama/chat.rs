//! Turns a prompt into tokens in the model's own chat format.

use crate::prompt::Prompt;
use llama_cpp_2::model::{LlamaChatMessage, LlamaChatTemplate, LlamaModel};
use llama_cpp_2::token::LlamaToken;

/// Stands in for each message while the template is applied. Only the template's own text is
/// then searched for control tokens, so a student's text can never become one.
const GAP: &str = "\u{F8FF}";

pub struct Chat {
    model: &'static LlamaModel,
    template: Option<LlamaChatTemplate>,
    /// These two keep a model that would think aloud from doing so.
    system_end: String,
    answer_start: String,
}

impl Chat {
    pub fn of(model: &'static LlamaModel) -> Chat {
        let [system_end, answer_start] =
            crate::convert::CHAT_KEYS.map(|key| model.meta_val_str(key).unwrap_or_default());
        Chat { model, template: model.chat_template(None).ok(), system_end, answer_start }
    }

    /// The tokens, and how many of them come before the last user message.
    pub fn prompt(&self, prompt: &Prompt) -> (Vec<LlamaToken>, usize) {
        if prompt.is_plain {
            let fixed = self.model.vocab().tokenize(prompt.system.as_bytes(), true, false);
            return ([fixed.clone(), self.plain(&prompt.user)].concat(), fixed.len());
        }
        let system = format!("{}{}", prompt.system, self.system_end);
        let mut messages = vec![("system", &system)];
        for (asked, answered) in &prompt.examples {
            messages.extend([("user", asked), ("assistant", answered)]);
        }
        messages.push(("user", &prompt.user));
        let roles: Vec<_> = messages.iter().map(|(role, _)| *role).collect();
        let texts = messages.iter().map(|(_, text)| *text).chain([&prompt.answer]);

        let (mut tokens, mut fixed) = (Vec::new(), 0);
        for (at, (frame, text)) in self.frames(&roles).iter().zip(texts).enumerate() {
            tokens.extend(self.model.vocab().tokenize(frame.as_bytes(), at == 0, true));
            if at == messages.len() && !self.answer_start.is_empty() {
                tokens.extend(self.model.vocab().tokenize(self.answer_start.as_bytes(), false, true));
            }
            if at + 1 == messages.len() {
                fixed = tokens.len();
            }
            tokens.extend(self.plain(text));
        }
        (tokens, fixed)
    }

    /// An answer with the token that ends the turn.
    pub fn answer(&self, text: &str) -> Vec<LlamaToken> {
        // A vocabulary may have several end tokens. The template knows which one follows an answer.
        let after = self.frames(&["system", "user", "assistant", "user"]).swap_remove(3);
        let vocabulary = self.model.vocab();
        let end = vocabulary.tokenize(after.as_bytes(), false, true).first().copied().unwrap_or(vocabulary.eos());
        [self.plain(text), vec![end]].concat()
    }

    pub fn plain(&self, text: &str) -> Vec<LlamaToken> {
        if text.is_empty() { Vec::new() } else { self.model.vocab().tokenize(text.as_bytes(), false, false) }
    }

    /// The template's text before each message, and after the last.
    fn frames(&self, roles: &[&str]) -> Vec<String> {
        let messages: Vec<_> =
            roles.iter().filter_map(|role| LlamaChatMessage::new(role.to_string(), GAP.into()).ok()).collect();
        let templated = self.template.as_ref().and_then(|template| {
            let text = self.model.apply_chat_template(template, &messages, true).ok()?;
            Some(text.split(GAP).map(String::from).collect::<Vec<_>>())
        });
        templated
            .filter(|frames| frames.len() == roles.len() + 1)
            .unwrap_or_else(|| roles.iter().chain(&["assistant"]).map(|role| format!("\n\n{role}:\n")).collect())
    }
}
