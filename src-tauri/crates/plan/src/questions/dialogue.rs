//! The shape of what is typed into a program: some opening lines, and then perhaps rounds of the same questions.

use crate::examples::example::Example;
use crate::examples::session::outline;
use fastrand::Rng;
use hunch_case::{Program, Value};
use std::collections::BTreeMap;

const MOST_ROUNDS: usize = 6;

#[derive(Default)]
pub struct Dialogue {
    /// The runs that are known to be whole.
    pub runs: Vec<Vec<String>>,
    /// The lines before the first round. None if there are no rounds.
    head: Option<usize>,
    period: usize,
    /// In a menu, how many lines each choice takes with itself.
    lengths: BTreeMap<String, usize>,
    /// The opening line that says how many rounds follow.
    count: Option<usize>,
}

pub fn is_number(text: &str) -> bool {
    text.parse::<f64>().is_ok() && text.ends_with(|c: char| c.is_ascii_digit())
}

impl Dialogue {
    /// `others` are runs that the search found, for a sheet with no sample.
    pub fn of(program: &Program, examples: &[Example], others: Vec<Vec<String>>) -> Dialogue {
        let typed = |it: &Example| {
            Some(it.cases.first()?.typed.iter().map(Value::plain).collect::<Vec<_>>()).filter(|it| !it.is_empty())
        };
        let samples: Vec<_> = examples.iter().filter_map(|it| Some((typed(it)?, &it.prompts))).collect();
        let runs = if samples.is_empty() { others } else { samples.iter().map(|(typed, _)| typed.clone()).collect() };
        let reads = &program.main.reads;
        let recurring = samples.iter().find_map(|(_, prompts)| {
            (0..prompts.len()).find(|&at| prompts[at + 1..].contains(&prompts[at])).map(|at| (at, prompts[at].clone()))
        });
        let in_code = reads.iter().position(|read| read.repeats);
        let vary = runs.windows(2).any(|pair| pair[0].len() != pair[1].len())
            && reads.is_empty()
            && samples.iter().all(|it| it.1.is_empty());
        let head = recurring.as_ref().map(|(at, _)| *at).or(in_code).or(vary.then_some(0));
        let mut dialogue = Dialogue {
            head,
            period: reads.iter().filter(|read| read.repeats).count().max(1),
            runs,
            ..Dialogue::default()
        };
        let Some(head) = head else { return dialogue };

        dialogue.lengths.extend(program.menu.iter().map(|item| (item.key.clone(), 1 + item.reads.len())));
        let lead = recurring.map(|(_, prompt)| prompt).or(in_code.map(|at| outline(&reads[at].prompt)));
        let mut seen = Vec::new();
        for (typed, prompts) in samples.iter().filter(|(typed, _)| typed.len() > head) {
            let opens =
                |at: &usize| prompts.get(*at).map_or(!is_number(&typed[*at]), |prompt| Some(prompt) == lead.as_ref());
            let starts: Vec<_> = (head..typed.len()).filter(opens).chain([typed.len()]).collect();
            seen.extend(
                starts.windows(2).map(|pair| (typed[pair[0]].clone(), pair[1] - pair[0], pair[1] == typed.len())),
            );
        }
        let inner: Vec<_> = seen.iter().filter(|(.., is_last)| !is_last).map(|(_, length, _)| *length).collect();
        if inner.windows(2).any(|pair| pair[0] != pair[1]) || !program.menu.is_empty() {
            dialogue.lengths.extend(seen.into_iter().map(|(choice, length, _)| (choice, length)));
        } else if let Some(&period) = inner.first() {
            dialogue.period = period;
        }
        let counts =
            |at: &usize| dialogue.runs.iter().all(|run| run.get(*at) == Some(&dialogue.rounds(run).len().to_string()));
        dialogue.count = (0..head).find(counts);
        dialogue
    }

    fn rounds<'a>(&self, typed: &'a [String]) -> Vec<&'a [String]> {
        let (mut rest, mut rounds) = (self.head.and_then(|head| typed.get(head..)).unwrap_or_default(), Vec::new());
        while let Some(first) = rest.first() {
            let (round, after) = rest.split_at(self.lengths.get(first).copied().unwrap_or(self.period).min(rest.len()));
            rounds.push(round);
            rest = after;
        }
        rounds
    }

    /// Whether every known run ends with this round, which then only says "stop".
    fn is_end(&self, round: &[String]) -> bool {
        self.count.is_none() && self.runs.iter().all(|run| self.rounds(run).last() == Some(&round))
    }

    /// Whether the lines have the length or the ending that every known run has.
    pub fn fits(&self, typed: &[String]) -> bool {
        let rounds = self.rounds(typed);
        let end = self.runs.first().and_then(|run| self.rounds(run).pop()).filter(|round| self.is_end(round));
        match (self.head, self.count) {
            _ if typed.is_empty() || self.runs.is_empty() => true,
            (None, _) => self.runs.iter().any(|run| run.len() == typed.len()),
            (_, Some(at)) => typed.get(at) == Some(&rounds.len().to_string()),
            _ => end.is_none_or(|end| rounds.iter().position(|round| *round == end) == rounds.len().checked_sub(1)),
        }
    }

    /// What each line is an answer to. None for one that only steers: a count, a choice from a menu or the end.
    pub fn roles(&self, typed: &[String]) -> Vec<Option<String>> {
        let opening = 0..self.head.unwrap_or(usize::MAX).min(typed.len());
        let mut roles: Vec<_> = opening.map(|at| (self.count != Some(at)).then(|| format!("line {at}"))).collect();
        let rounds = self.rounds(typed);
        for (place, round) in rounds.iter().enumerate() {
            let (choice, ends) =
                (self.lengths.contains_key(&round[0]), place + 1 == rounds.len() && self.is_end(round));
            let name = if choice { &round[0] } else { "" };
            roles.extend(
                (0..round.len()).map(|at| (!ends && (at > 0 || !choice)).then(|| format!("round {name} {at}"))),
            );
        }
        roles
    }

    /// The first word of each round that has one.
    pub fn commands(&self, typed: &[String]) -> Vec<String> {
        let first = |round: &&[String]| {
            round[0].split(' ').next().filter(|it| !is_number(it) || self.lengths.contains_key(*it)).map(String::from)
        };
        self.rounds(typed).iter().filter_map(first).collect()
    }

    /// The known rounds in another number and order. The values are still those of the samples.
    pub fn rearranged(&self, random: &mut Rng) -> Option<Vec<String>> {
        let run = random.choice(&self.runs)?;
        let Some(head) = self.head.filter(|&head| head < run.len()) else { return Some(run.clone()) };
        let mut middles: Vec<_> =
            self.runs.iter().flat_map(|run| self.rounds(run)).filter(|round| !self.is_end(round)).collect();
        middles.sort();
        middles.dedup();
        let length = if random.u8(..16) == 0 { 0 } else { random.usize(1..=MOST_ROUNDS) };
        let mut rounds: Vec<_> = (0..length).filter_map(|_| random.choice(&middles).copied()).collect();
        let mut typed = run[..head].to_vec();
        match self.count {
            Some(_) if rounds.is_empty() => return None,
            Some(at) => typed[at] = rounds.len().to_string(),
            None => rounds.extend(self.rounds(run).last()),
        }
        Some([typed, rounds.concat()].concat())
    }
}
