//! Where a run has got to, so that a new worker can take it up.

use hunch_language::{Status, Stop, TestId, TestResult};
use std::collections::VecDeque;

#[derive(Default)]
pub struct Schedule {
    pub pending: VecDeque<TestId>,
    pub running: Option<TestId>,
    /// Of the class that is running as a whole, which a new worker has to begin again.
    finished: Vec<TestId>,
}

impl Schedule {
    pub fn new(tests: &[TestId]) -> Schedule {
        Schedule { pending: tests.iter().cloned().collect(), ..Schedule::default() }
    }

    pub fn start(&mut self, test: TestId) {
        let holds = |entry: &TestId| match entry.method {
            Some(_) => *entry == test,
            None => test.class.strip_prefix(&entry.class).is_some_and(|rest| rest.is_empty() || rest.starts_with('$')),
        };
        if self.pending.drain(..self.pending.iter().position(holds).unwrap_or(0)).count() > 0 {
            self.finished.clear();
        }
        self.running = Some(test);
    }

    /// Whether the result is news.
    pub fn finish(&mut self) -> bool {
        match self.running.take() {
            Some(test) if self.pending.front() == Some(&test) => drop(self.pending.pop_front()),
            Some(test) if !self.finished.contains(&test) => self.finished.push(test),
            _ => return false,
        }
        true
    }

    /// Gives up on the running test, and on the rest of its class if that was asked for as a whole.
    pub fn abandon(&mut self, test: TestId, stop: Stop) -> Vec<TestResult> {
        let (class, method) = (test.class, test.method.unwrap_or_default());
        let stopped = TestResult { class, method, status: Status::Stopped, stop: Some(stop), ..TestResult::default() };
        let rest = self.pending.pop_front().filter(|entry| entry.method.is_none()).map(|entry| TestResult {
            class: entry.class,
            status: Status::Skipped,
            assertion: Some(format!("No test of this class ran after {}.", stopped.method)),
            ..TestResult::default()
        });
        [stopped].into_iter().chain(rest).collect()
    }
}
