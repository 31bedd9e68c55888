//! What an input tells apart, going by the student's code.

use super::candidate::Candidate;
use crate::scope::Scope;
use anyhow::Result;
use hunch_case::{Case, Check};
use hunch_language::{CaseEnding, PlantedBug};
use hunch_system::Job;
use hunch_workspace::{Target, refresh};

/// Adds what each input makes the code do, and which planted bugs it would show. The first `known` are never ruled out.
pub fn contrast(
    scope: &Scope,
    code: &Target,
    bugs: &[PlantedBug],
    pool: &mut [Candidate],
    known: usize,
    job: &Job,
) -> Result<()> {
    job.stage("Choosing the questions");
    let is_plain = |case: &Case| {
        let is_computed = case.slots().iter().any(|it| it.value.any(&|value| value.computed().is_some()));
        !is_computed
            && case.files.is_empty()
            && case.throwing.is_empty()
            && case.every.is_empty()
            && scope.can_run(case)
    };
    let ready: Vec<_> = pool.iter_mut().enumerate().filter(|(_, it)| is_plain(&it.case)).collect();
    let runnable = |(_, it): &(usize, &mut Candidate)| {
        let mut case = Case { typed: it.case.typed.clone(), ..Case::new(it.case.steps.clone(), Check::PrintsNothing) };
        refresh::members(&mut case, &code.api);
        case
    };
    let cases: Vec<_> = ready.iter().map(runnable).collect();
    if cases.is_empty() {
        return Ok(());
    }
    let contrasts = code.language.contrast(code, bugs, &cases.iter().collect::<Vec<_>>(), job)?;
    for ((at, it), seen) in ready.into_iter().zip(contrasts) {
        seen.shows.iter().for_each(|bug| it.tell(&format!("bug {bug}"), 1.0));
        seen.behaviour.iter().for_each(|goal| it.tell(goal, 0.3));
        it.tell(&format!("{:?}", seen.behaviour), 0.4);
        it.lines = seen.lines;
        match seen.ending {
            _ if at < known => {}
            CaseEnding::ThrewEarlier | CaseEnding::Varies => it.doubt("unfit", 0.0),
            CaseEnding::WantsInput => it.doubt("too few lines", 0.1),
            CaseEnding::Stopped => it.tell("never ends", 3.0),
            CaseEnding::Threw if it.case.watches_output() && it.allowed() < 0.9 => it.doubt("crashes", 0.3),
            CaseEnding::Threw => it.tell(&format!("throws on {:?}", it.lines.last()), 1.5),
            CaseEnding::Returned if seen.lines_read < it.case.typed.len() => it.doubt("too many lines", 0.6),
            CaseEnding::Returned => {}
        }
    }
    Ok(())
}
