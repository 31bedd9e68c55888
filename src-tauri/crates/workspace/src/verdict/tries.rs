//! What many tries showed, of a result that varies or of a "for every". It never claims more than was tried.

use crate::target::Target;
use crate::view::{Outcome, Verdict};
use hunch_case::text::shortened;
use hunch_case::{Case, Effect, Every};
use hunch_language::{Status, TestResult};

const NOTHING_FITS: &str = "Nothing was checked, because none of the values that Hunch tries meets the condition. \
                            Give a range that holds some, such as \"from 1 to 100\".";

/// `verdict` tells of the last try.
pub fn describe(verdict: &mut Verdict, case: Option<&Case>, result: &TestResult, target: &Target) {
    let (tries, every) = (result.tries, case.map_or(&[][..], |case| &case.every));
    // A class may draw a number as it loads, for a field that this test never uses.
    let may_vary = case.is_none_or(|case| case.may(Effect::Varies));
    let has_condition = case.is_some_and(|case| case.only_if.is_some());
    if has_condition && result.status == Status::Skipped {
        *verdict = Verdict::new(Outcome::Stopped, NOTHING_FITS.into());
        return;
    }
    if result.status != Status::Passed {
        let value = |every: &Every| {
            let value =
                result.locals.get(&every.variable()).or_else(|| result.locals.get(&format!("any_{}", every.name)))?;
            Some(format!("{} = {}", every.name, shortened(&target.api.accent().write(value), 80)))
        };
        let values = every.iter().filter_map(value).collect::<Vec<_>>().join(", ");
        if !values.is_empty() {
            let opening = if verdict.outcome == Outcome::Stopped { "For" } else { "not so for" };
            verdict.summary = format!("{opening} {values}: {}", verdict.summary);
        }
        if result.varied && result.status == Status::Failed && (may_vary || every.is_empty() && tries > 1) {
            let which = if tries > 1 {
                format!("try {}, and those before it held", grouped(tries))
            } else {
                "the first try".into()
            };
            verdict.notes.push(format!("The result varies, because of random numbers or the clock. This was {which}."));
        }
        return;
    }
    if may_vary && (result.varied || !every.is_empty()) {
        verdict.summary = match tries {
            0 | 1 => "held in the one try that there was time for".into(),
            _ => format!("held in each of {} tries", grouped(tries)),
        };
        let varies =
            "The result varies, because of random numbers or the clock. A rarer result could still break the belief.";
        verdict.notes.extend(result.varied.then(|| varies.into()));
    } else if let Some(case) = case.filter(|_| !every.is_empty()) {
        let what = if every.len() == 1 { "value" } else { "combination" };
        let is_all = target.language.tries_every_value(case, &target.api);
        verdict.summary = match (tries, is_all) {
            (1, true) => format!("held for the one {what}"),
            (1, false) => format!("held for the one {what} tried"),
            (_, true) => format!("held for all {} {what}s", grouped(tries)),
            (_, false) => format!("held for the {} {what}s tried", grouped(tries)),
        };
    }
    if !every.is_empty() {
        // They would be those of whichever value came last.
        (verdict.expected, verdict.actual) = (None, None);
    }
}

fn grouped(count: usize) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", grouped(count / 1000), count % 1000) }
}
