//! When to try again, and when to give up.

use crate::failure::{Failure, Kind};
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Patience {
    /// Before the second attempt. It doubles, up to 32 times this.
    pub pause: Duration,
    /// Of silence, before connecting again. It doubles too, since a mirror may fetch the whole file before it answers.
    pub stall: Duration,
    /// With no new byte, before giving up.
    pub limit: Duration,
    /// The same where no server has been reached at all, so that a computer with no network soon says so.
    pub offline: Duration,
}

impl Default for Patience {
    fn default() -> Patience {
        let [pause, stall, limit, offline] = [1, 30, 300, 5].map(Duration::from_secs);
        Patience { pause, stall, limit, offline }
    }
}

impl Patience {
    /// `fruitless` counts the attempts in a row that brought no new byte.
    pub(crate) fn stall_after(&self, fruitless: u32) -> Duration {
        self.stall.saturating_mul(1 << fruitless.min(3))
    }

    /// None to give up. `idle` is the time since the last new byte.
    pub(crate) fn pause_after(
        &self,
        failure: &Failure,
        fruitless: u32,
        idle: Duration,
        was_reached: bool,
    ) -> Option<Duration> {
        let usual = fruitless.checked_sub(1).map_or(Duration::ZERO, |doublings| self.pause * (1 << doublings.min(5)));
        match failure.kind {
            Kind::Refused => None,
            Kind::Busy(Some(asked)) => (idle.saturating_add(asked) <= self.limit).then_some(asked.max(usual)),
            _ => (idle < if was_reached { self.limit } else { self.offline }).then_some(usual),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pauses(kind: Kind, was_reached: bool) -> Vec<u64> {
        let (failure, mut idle) = (Failure::new("", kind), Duration::ZERO);
        let next = |fruitless| {
            let pause = Patience::default().pause_after(&failure, fruitless, idle, was_reached)?;
            idle += pause;
            Some(pause.as_secs())
        };
        (1..).map_while(next).collect()
    }

    #[test]
    fn lost_wi_fi_gets_five_minutes_and_no_network_a_few_seconds() {
        assert_eq!(pauses(Kind::Broken, true), [1, 2, 4, 8, 16, 32, 32, 32, 32, 32, 32, 32, 32, 32]);
        assert_eq!(pauses(Kind::Broken, false), [1, 2, 4]);
        assert_eq!(pauses(Kind::Busy(Some(Duration::from_secs(120))), true), [120, 120]);
        assert!(pauses(Kind::Busy(Some(Duration::MAX)), true).is_empty() && pauses(Kind::Refused, true).is_empty());
    }
}
