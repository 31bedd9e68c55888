//! Several examples as one tree of tokens, so that the start which they share is computed once.

use hunch_model::{Prompt, Tokenizer, trie};

/// Prompts that start alike, each with its answer.
pub type Group = Vec<(Prompt, String)>;

pub struct Batch {
    pub tokens: Vec<u32>,
    pub positions: Vec<usize>,
    parents: Vec<Option<usize>>,
    /// For each token of an answer, the place from which it is predicted. No prompt's token is among them.
    pub predictors: Vec<u32>,
    pub targets: Vec<u32>,
}

impl Batch {
    pub fn of(group: &Group, tokenizer: &Tokenizer) -> Batch {
        let examples = group.iter().map(|(prompt, answer)| (tokenizer.prompt(prompt), tokenizer.answer(answer)));
        Batch::of_tokens(&examples.collect::<Vec<_>>())
    }

    pub fn of_tokens(examples: &[(Vec<u32>, Vec<u32>)]) -> Batch {
        // An answer's last token predicts nothing.
        let inputs: Vec<_> =
            examples.iter().map(|(prompt, answer)| [prompt, &answer[..answer.len() - 1]].concat()).collect();
        let nodes = trie::build(&inputs);
        let (mut predictors, mut targets) = (Vec::new(), Vec::new());
        for (at, node) in nodes.iter().enumerate() {
            for (prompt, answer) in node.answers.iter().map(|&example| &examples[example]) {
                if let Some(place) = (node.depth + 1).checked_sub(prompt.len()) {
                    predictors.push(at as u32);
                    targets.push(answer[place]);
                }
            }
        }
        Batch {
            tokens: nodes.iter().map(|node| node.token).collect(),
            positions: nodes.iter().map(|node| node.depth).collect(),
            parents: nodes.iter().map(|node| node.parent).collect(),
            predictors,
            targets,
        }
    }

    /// For each token those that it sees: itself, and those that lead to it.
    pub fn seen(&self) -> Vec<Vec<usize>> {
        (0..self.tokens.len()).map(|at| std::iter::successors(Some(at), |&seen| self.parents[seen]).collect()).collect()
    }
}
