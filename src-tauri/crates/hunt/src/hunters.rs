//! Runs compiled tests against planted bugs.

use anyhow::Result;
use hunch_case::simple_name;
use hunch_language::{PlantedBug, Suite, TestId, Tried};
use hunch_system::Job;
use hunch_workspace::{Card, Target, compile_cards};
use std::collections::{HashMap, HashSet};

pub struct Hunters {
    pub suite: Suite,
    /// By test method. A test without one goes by its name.
    pub readings: HashMap<String, String>,
}

#[derive(Default)]
pub struct Tally {
    /// By bug, the test that caught it.
    pub caught_by: HashMap<String, String>,
    pub reached: HashSet<String>,
    pub passing: usize,
    pub left_out: usize,
}

impl Hunters {
    pub fn of_cards(target: &Target, mut cards: Vec<Card>, job: &Job) -> Result<Hunters> {
        let (suite, live) = compile_cards(target, &mut cards, job)?;
        let readings = live.iter().map(|&at| (cards[at].test.name.clone(), cards[at].reading())).collect();
        Ok(Hunters { suite, readings })
    }

    /// Tries the bugs that are not caught yet.
    pub fn try_bugs(&self, target: &Target, bugs: &[PlantedBug], tally: &mut Tally, job: &Job) -> Result<()> {
        let left: Vec<_> = bugs.iter().filter(|bug| !tally.caught_by.contains_key(&bug.id)).collect();
        let mut tried = 0;
        let unharmed = target.language.try_bugs(&self.suite, &left, job, &mut |Tried { id, reached, caught_by }| {
            tried += 1;
            job.advance("Trying each bug", tried, left.len() as u64);
            tally.reached.extend(reached.then(|| id.clone()));
            tally.caught_by.extend(caught_by.map(|test| (id, self.name_of(&test))));
        })?;
        tally.passing += unharmed.passing;
        tally.left_out += unharmed.left_out;
        Ok(())
    }

    fn name_of(&self, test: &TestId) -> String {
        let method = test.method.as_deref().unwrap_or_default();
        let name =
            || format!("{}.{method}", simple_name(&test.class).replace('$', ".")).trim_end_matches('.').to_owned();
        self.readings.get(method).cloned().unwrap_or_else(name)
    }
}
