//! Has the model write lines of the notation, likeliest first, under the grammar of the code and the sentence.

use crate::{Briefing, Reader, Stage, Token};
use anyhow::Result;
use hunch_case::Api;
use hunch_case::notation::{self, Wording};

const MOST_TOKENS: usize = 200;
/// A turning that is less likely than this is not worth coming back to.
const LEAST_CHANCE: f32 = 0.02;
/// A line that falls below this has gone astray, and may go round in circles.
const LOST: f32 = 0.01;
const MOST_DRAFT_CHARS: usize = 24;

/// The start of a line, or with a line feed a whole one.
#[derive(Clone)]
struct Branch {
    tokens: Vec<u32>,
    text: Vec<u8>,
    chance: f32,
}

pub struct Decoder<'a> {
    api: &'a Api,
    wording: &'a Wording,
    briefing: Briefing,
    /// A line that the model may well write.
    guess: &'a str,
    open: Vec<Branch>,
}

impl<'a> Decoder<'a> {
    pub fn new(api: &'a Api, wording: &'a Wording, briefing: Briefing, guess: &'a str) -> Decoder<'a> {
        Decoder {
            api,
            wording,
            briefing,
            guess,
            open: vec![Branch { tokens: Vec::new(), text: Vec::new(), chance: 1.0 }],
        }
    }

    /// The most that the next line's probability can be.
    pub fn best_chance(&self) -> f32 {
        self.open.iter().map(|branch| branch.chance).fold(0.0, f32::max)
    }

    /// Follows the likeliest turning that is still open. None if that leads nowhere.
    pub fn line(&mut self, reader: &mut dyn Reader) -> Result<Option<(String, f32)>> {
        self.open.sort_by(|a, b| a.chance.total_cmp(&b.chance));
        let Some(mut branch) = self.open.pop() else { return Ok(None) };
        let is_masked = reader.stage() >= Stage::Grammar;
        while !branch.text.contains(&b'\n') && branch.tokens.len() < MOST_TOKENS && branch.chance >= LOST {
            let next = reader.next(&self.briefing, &branch.tokens, &self.draft(&branch))?;
            for (at, options) in next.options.iter().enumerate() {
                let mut ways = options.iter().map(|token| branch.then(token));
                let Some(best) = ways.find(|way| !is_masked || self.allows(way)) else { return Ok(None) };
                let others: Vec<_> =
                    ways.take_while(|way| way.chance >= LEAST_CHANCE).filter(|way| self.allows(way)).collect();
                self.open.extend(others);
                branch = best;
                if next.draft.get(at) != branch.tokens.last() || branch.text.contains(&b'\n') {
                    break;
                }
            }
        }
        Ok(branch.so_far().split_once('\n').map(|(line, _)| (line.trim().to_owned(), branch.chance)))
    }

    fn allows(&self, branch: &Branch) -> bool {
        let text = branch.so_far();
        match text.split_once('\n') {
            Some((line, _)) => notation::parse(line, self.api, Some(self.wording)).is_ok(),
            None => notation::continuation(text, self.api, Some(self.wording)).is_some(),
        }
    }

    fn draft(&self, branch: &Branch) -> String {
        let text = branch.so_far();
        match format!(" {}\n", self.guess).strip_prefix(text).filter(|_| !self.guess.is_empty()) {
            // The longer that the guess has held, the further it is worth following.
            Some(rest) => rest.chars().take((text.len() + 6).min(MOST_DRAFT_CHARS)).collect(),
            None => notation::continuation(text, self.api, Some(self.wording)).unwrap_or_default(),
        }
    }
}

impl Branch {
    fn then(&self, token: &Token) -> Branch {
        let (tokens, text) = ([&self.tokens[..], &[token.id]].concat(), [&self.text[..], &token.text].concat());
        Branch { tokens, text, chance: self.chance * token.chance }
    }

    /// A token may end within a character.
    fn so_far(&self) -> &str {
        self.text.utf8_chunks().next().map_or("", |chunk| chunk.valid())
    }
}
