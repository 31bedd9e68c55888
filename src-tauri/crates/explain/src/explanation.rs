//! One recorded run, and the questions that it can answer.

use crate::chain::chain;
use crate::evidence::{Evidence, gather, rank};
use crate::history::History;
use crate::moment::moment;
use crate::question::{Named, named};
use crate::roots::{Sought, inside, question, roots};
use crate::rounds::rounds;
use crate::sentences::counted;
use crate::skips::Skips;
use crate::slice::{Roots, slice};
use crate::suspects::suspects;
use crate::trials::try_changes;
use crate::view::{About, Chain, Gap, Moment, Replay, Rounds, Suspects, Tick};
use anyhow::{Context, Result, bail, ensure};
use hunch_case::text::shortened;
use hunch_language::{Evaluation, Piece, Shown, SiteKind, Status, TestResult, TraceStep};
use hunch_system::Job;
use hunch_workspace::{Card, Outcome, Target, compile_cards};

const MOST_PASSING_CARDS: usize = 8;

pub struct Explanation {
    pub(crate) target: Target,
    pub(crate) history: History,
    pub(crate) sought: Sought,
    /// With how it fared when it was not being recorded. None for a program, and for a run that went another way.
    pub(crate) card: Option<(Card, TestResult)>,
    pub(crate) title: String,
    pub(crate) summary: String,
    pub(crate) failed: bool,
    pub(crate) notes: Vec<String>,
}

impl Explanation {
    /// The file under test.
    pub fn file(&self) -> &str {
        &self.target.file
    }

    pub fn replay(&self) -> Replay {
        let History { sources, sites, trace, .. } = &self.history;
        let tick = |step: &TraceStep| {
            let frame = &trace.frames[step.frame];
            Tick { source: sites[frame.site].source, line: sites[frame.site].line, depth: frame.depth, kind: step.kind }
        };
        let gap = (1..trace.steps.len())
            .map(|at| (at, trace.steps[at].at - trace.steps[at - 1].at - 1))
            .max_by_key(|(_, steps)| *steps);
        let gap = gap.filter(|(_, steps)| *steps > 0).map(|(before, steps)| Gap {
            before,
            steps,
            text: format!("This run is long, so its middle is left out: {}.", counted(steps as usize, "step")),
        });
        let mut notes = self.notes.clone();
        notes.extend(
            trace
                .missed_threads
                .then(|| "Only one thread is shown at a time. What others did meanwhile is left out.".into()),
        );
        notes.extend(
            trace.steps.is_empty().then(|| "No line of your code ran, so there is nothing to step through.".into()),
        );
        Replay {
            id: 0,
            title: self.title.clone(),
            summary: self.summary.clone(),
            failed: self.failed,
            sources: sources.clone(),
            steps: trace.steps.iter().map(tick).collect(),
            gap,
            output: trace
                .output
                .iter()
                .map(|it| Piece { kind: it.kind, text: it.text.clone(), matched: false })
                .collect(),
            question: question(&self.history, &self.sought),
            notes,
        }
    }

    pub fn moment(&self, step: usize) -> Result<Moment> {
        Ok(moment(&self.history, self.existing(step)?))
    }

    /// None if the step is in no loop.
    pub fn rounds(&self, step: usize) -> Result<Option<Rounds>> {
        Ok(rounds(&self.history, self.existing(step)?))
    }

    /// A value in one line, with what is inside it after `step`.
    pub fn in_words(&self, value: &Shown, step: usize) -> String {
        self.history.heap.in_words(value, self.history.trace.steps.get(step).map_or(u32::MAX, |step| step.at))
    }

    pub fn why(&self, about: &About) -> Result<Chain> {
        let (history, skips) = (&self.history, Skips::new(&self.history));
        let of_result = || {
            let question = question(history, &self.sought).context("No line of your code ran in this test.")?;
            Ok(chain(history, &slice(history, &skips, &roots(history, &skips, &self.sought)), question))
        };
        let of_value = |node: &Evaluation, step: u32| {
            let mut roots = Roots { values: Vec::from_iter(history.node(node.id)), skips: Vec::new() };
            inside(history, &skips, node.value.object.as_slice(), step, &mut roots);
            chain(history, &slice(history, &skips, &roots), asking(history, node, step))
        };
        match about {
            About::Result => of_result(),
            About::Value { origin } => {
                let node = history.node(*origin).context("That value was made in the steps that were left out.")?;
                Ok(of_value(node, node.step))
            }
            About::Words { text, step } => {
                let step = step.and_then(|step| history.trace.steps.get(step)).map(|step| step.at);
                match named(history, &shortened(text, 500), step) {
                    Named::Result => of_result(),
                    Named::Value(node) => Ok(of_value(node, step.unwrap_or(u32::MAX).max(node.step))),
                    Named::Absent => {
                        bail!("Nothing in this replay has that value. Name a variable, or click on a value.")
                    }
                    Named::Nothing => of_result().map(|mut chain| {
                        chain
                            .notes
                            .push("That names no variable or value of this run, so this is about its result.".into());
                        chain
                    }),
                }
            }
        }
    }

    /// `cards` are the file's. Those that pass help to clear lines.
    pub fn suspects(&self, cards: &[Card], job: &Job) -> Result<Suspects> {
        let (history, skips) = (&self.history, Skips::new(&self.history));
        let (lines, passing) = self.evidence(cards, job)?;
        Ok(suspects(history, &slice(history, &skips, &roots(history, &skips, &self.sought)), &lines, passing))
    }

    /// Every line that ran, likeliest first, and how many passing cards there were to compare with. Empty for a pass.
    pub fn evidence(&self, cards: &[Card], job: &Job) -> Result<(Vec<Evidence>, usize)> {
        if !self.failed {
            return Ok((Vec::new(), 0));
        }
        job.stage("Looking for the line");
        let (target, history, skips) = (&self.target, &self.history, Skips::new(&self.history));
        let passed = cards.iter().rev().filter(|card| card.verdict.outcome == Outcome::Passed).take(MOST_PASSING_CARDS);
        let own = self.card.as_ref().map(|(card, _)| card);
        let mut cards: Vec<_> =
            own.into_iter().chain(passed.filter(|card| own.is_none_or(|own| own.id != card.id))).cloned().collect();
        let (mut suite, _) = compile_cards(target, &mut cards, job)?;
        suite.code = suite.code.given(cards.iter().flat_map(|card| card.test.source.split('"')));
        let failing = (own.is_some() && !suite.tests.is_empty()).then(|| suite.tests.remove(0));
        // A card's verdict may be from before the latest edit.
        let results = target.language.run_apart(&suite, job, &mut |_| {})?;
        let holds = |result: &&TestResult| result.status == Status::Passed && !result.varied;
        suite
            .tests
            .retain(|test| results.iter().filter(holds).any(|result| test.method.as_ref() == Some(&result.method)));
        let ran = target.language.sites_run(target, &suite, job)?;

        let mut lines = gather(history, &slice(history, &skips, &roots(history, &skips, &self.sought)), &ran);
        rank(&mut lines);
        // A pass by chance would blame the wrong line.
        if let Some(failing) = failing.filter(|_| self.card.as_ref().is_some_and(|(_, result)| !result.varied)) {
            try_changes(target, &suite, &failing, &mut lines, job)?;
            rank(&mut lines);
        }
        Ok((lines, ran.len()))
    }

    fn existing(&self, step: usize) -> Result<usize> {
        let steps = self.history.trace.steps.len();
        ensure!(step < steps, "This replay has only {}.", counted(steps, "step"));
        Ok(step)
    }
}

fn asking(history: &History, node: &Evaluation, step: u32) -> String {
    let (site, value) = (history.site(node), shortened(&history.heap.in_words(&node.value, step), 40));
    match site.kind {
        SiteKind::Return => format!("Why did `{}` return {value}?", history.method_of(node)),
        _ if node.throwing => format!("Why did it {} {value}?", history.throw[0]),
        SiteKind::Call if history.heap.changed_by(node.id, node.step).is_some() => {
            format!("What went into `{}`?", site.text)
        }
        _ => format!("Why is `{}` {value}?", site.text),
    }
}
