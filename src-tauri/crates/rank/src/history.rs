//! What earlier runs showed, and the sources as they were at the last of them.

use hunch_workspace::OwnTest;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap};

#[derive(Default, Serialize, Deserialize)]
pub struct History {
    /// By file, the hash of its text. None before the first run.
    pub baseline: Option<BTreeMap<String, String>>,
    /// The version of each data file at that time.
    pub data: BTreeMap<String, String>,
    pub runs: u32,
    /// `shop.Till#open`, each with its number.
    methods: HashMap<String, u32>,
    tests: HashMap<String, Past>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Past {
    /// The numbers of the methods that it entered, sorted.
    pub touched: Vec<u32>,
    pub ms: u64,
    pub is_failing: bool,
    /// The number of the run in which it last failed.
    pub failed_in: Option<u32>,
}

pub fn key_of(test: &OwnTest) -> String {
    format!("{}#{}", test.class, test.name.split_once('.').unwrap_or_default().1)
}

impl History {
    pub fn of(&self, test: &str) -> Option<&Past> {
        self.tests.get(test)
    }

    /// The numbers of the method, or with none of all the class's.
    pub fn numbers(&self, class: &str, method: Option<&str>) -> Vec<u32> {
        let is_its = |name: &str| name.strip_prefix(class).is_some_and(|rest| rest.starts_with(['#', '$']));
        match method {
            Some(method) => self.methods.get(&format!("{class}#{method}")).copied().into_iter().collect(),
            None => self.methods.iter().filter(|(name, _)| is_its(name)).map(|(_, number)| *number).collect(),
        }
    }

    /// A test that failed stopped early, so what it entered before is kept too.
    pub fn record(&mut self, test: String, touched: &[String], ms: u64, failed: bool) {
        let past = self.tests.entry(test.clone()).or_default();
        past.touched.retain(|_| failed);
        for name in touched {
            let next = self.methods.len() as u32;
            past.touched.push(*self.methods.entry(name.clone()).or_insert(next));
        }
        past.touched.sort();
        past.touched.dedup();
        self.note(&test, ms, failed);
    }

    pub fn note(&mut self, test: &str, ms: u64, failed: bool) {
        let past = self.tests.entry(test.into()).or_default();
        past.ms = ms;
        (past.is_failing, past.failed_in) = (failed, failed.then_some(self.runs).or(past.failed_in));
    }

    pub fn keep_only(&mut self, is_there: impl Fn(&String) -> bool) {
        self.tests.retain(|test, _| is_there(test));
    }
}
