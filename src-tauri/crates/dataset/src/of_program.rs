//! The examples that one program gives: those that were written for it, or else Cases that are found, run and worded.

use crate::cases::{self, LEAST_COVERAGE};
use crate::example::{NOT_RUN, VERSION};
use crate::holds::holds;
use crate::program::{Program, Written, folder_of, place_of};
use crate::sentences::{self, Due, Sentence};
use crate::{Author, Example, faithful, paraphrase};
use anyhow::Result;
use fastrand::Rng;
use hunch_case::notation::UNCLEAR;
use hunch_case::{Action, Api, Case, Check};
use hunch_language::{Code, Languages, Private, Unit};
use hunch_search::Search;
use hunch_system::{Cancelled, Job, fingerprint};
use hunch_workspace::{Target, try_cases};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize)]
pub struct Options {
    pub seed: u64,
    pub per_program: usize,
    /// How many sentences about each program the model is asked for.
    pub from_model: usize,
    /// The share of the programs that is kept to validate on.
    pub validation_percent: usize,
}

/// It is kept in the cache, so that a run which was cut off goes on from there.
#[derive(Default, Serialize, Deserialize)]
pub struct Yield {
    pub examples: Vec<Example>,
    pub unfaithful: usize,
    pub refused: Vec<(String, String)>,
    pub left_out: Option<String>,
}

pub fn of_program(
    languages: &Languages,
    search: &Search,
    program: &Program,
    names: &[String],
    options: &Options,
    job: &Job,
) -> Result<Yield> {
    let nothing = |reason: &str| Ok(Yield { left_out: Some(reason.into()), ..Yield::default() });
    let (place, first) = (tempfile::tempdir()?, &program.sources[0]);
    let mut random = Rng::with_seed(options.seed ^ u64::from_str_radix(&fingerprint(&first.text)[..16], 16)?);
    let unit = Unit { target: first.path.clone(), sources: program.sources.clone(), ..Unit::default() };
    let code = Code { project: place.path().into(), ..Code::default() };
    let Ok(target) = Target::compile(languages.of([first.path.as_str()]), unit, code, Private::default(), job)? else {
        return nothing("it does not compile");
    };
    if !program.written.is_empty() {
        return Ok(of_written(program, &target.api, &mut random));
    }
    let mut verified = match cases::verified(search, &target, program, options.per_program, &mut random, job) {
        Err(error) if !error.is::<Cancelled>() => return nothing(&format!("its Cases could not be run ({error})")),
        verified => verified?,
    };
    if verified.coverage <= LEAST_COVERAGE {
        return nothing(&format!("its Cases cover only {:.0}% of its lines", 100.0 * verified.coverage));
    }
    random.shuffle(&mut verified.cards);
    let words = hunch_language::identifiers::words(&first.text, target.language.words());
    let is_here = |word: &String| {
        words.contains(word) || hunch_clarify::synonyms(word).into_iter().any(|it| words.iter().any(|word| word == it))
    };
    let foreign = names.iter().filter(|name| {
        name.len() > 4 && !name.contains('<') && !hunch_language::identifiers::split(name).iter().any(is_here)
    });
    let foreign: Vec<_> = foreign.cloned().collect();

    let (mut gave, mut from_model) = (Yield::default(), 0);
    let turns = verified.cards.iter().cycle().take(options.per_program.min(3 * verified.cards.len()));
    for (turn, card) in turns.enumerate() {
        let Some(mut case) = card.case.clone() else { continue };
        let stated = |text, says| Sentence { text, says, due: Due::Verdict };
        let (author, sentence) = if !card.belief.is_empty() && turn < verified.cards.len() {
            (Author::Source, Some(stated(card.belief.clone(), case)))
        } else if from_model < options.from_model && matches!(case.expect.check, Check::Value { .. }) {
            from_model += 1;
            (Author::Model, paraphrase::of(&search.models, &case, job)?.map(|text| stated(text, case)))
        } else {
            // Most students do not name the exception. Such a Case holds if the narrower one does, but needs a test of its own.
            if matches!(case.expect.check, Check::Throws { .. }) && random.bool() {
                case.expect.check = Check::Throws { exception: None, message: None };
            }
            (Author::Template, sentences::about(&case, &target.api, &foreign, &mut random))
        };
        let answer =
            |it: &Sentence| if it.due == Due::Unclear { UNCLEAR.into() } else { it.says.notation(&target.api) };
        let is_faithful = |it: &Sentence| {
            holds(&it.text, &it.says) && faithful::checked("", &it.text, &answer(it), &target.api).is_ok()
        };
        let Some(sentence) = sentence.filter(is_faithful) else {
            gave.unfaithful += 1;
            continue;
        };
        let (pair, says) = ((sentence.text.clone(), answer(&sentence)), sentence.says);
        if sentence.due != Due::Verdict {
            gave.examples.push(Example { author, ..example(program, &target.api, pair, &[], &mut random) });
            continue;
        }
        let card = match card.case.as_ref() == Some(&says) {
            true => card.clone(),
            false => try_cases(&target, vec![says.clone()], "", card.origin, job)?.remove(0),
        };
        let unrun = example(program, &target.api, pair, std::slice::from_ref(&says), &mut random);
        let (outcome, test) = (card.verdict.outcome.word().into(), Some(card.test.source));
        gave.examples.push(Example { author, outcome, test, case: Some(says), ..unrun });
    }
    if gave.examples.is_empty() { nothing("none of its Cases is short enough to say") } else { Ok(gave) }
}

fn of_written(program: &Program, api: &Api, random: &mut Rng) -> Yield {
    let mut gave = Yield::default();
    for (at, Written { say, answer, is_follow_up }) in program.written.iter().enumerate() {
        let earlier = is_follow_up.then(|| &program.written[at - 1]);
        match faithful::checked(earlier.map_or("", |it| &it.answer), say, answer, api) {
            Ok(parsed) => {
                // By itself, a follow-up should get a question.
                let cases =
                    if parsed.cases.iter().all(Case::is_complete) && !is_follow_up { &parsed.cases[..] } else { &[] };
                let example = example(program, api, (say.clone(), answer.clone()), cases, random);
                let earlier = earlier.map(|it| (it.say.clone(), it.answer.clone()));
                gave.examples.push(Example { slip: example.slip.filter(|_| !is_follow_up), earlier, ..example });
            }
            Err(reason) => gave.refused.push((say.clone(), reason)),
        }
    }
    Yield { left_out: gave.examples.is_empty().then(|| "none of its readings passes the checks".into()), ..gave }
}

/// With no `cases`, a question is due.
fn example(program: &Program, api: &Api, (say, answer): (String, String), cases: &[Case], random: &mut Rng) -> Example {
    let kind = match cases.first() {
        None => "question",
        Some(case) if matches!(case.last(), Action::Run { .. }) => "program",
        Some(case) if case.steps.len() > 1 => "object",
        Some(_) => "method",
    };
    Example {
        version: VERSION,
        project: folder_of(program),
        file: place_of(&program.sources[0]),
        outcome: if cases.is_empty() { "question" } else { NOT_RUN }.into(),
        kind: kind.into(),
        author: Author::Source,
        reading: (!cases.is_empty()).then(|| cases.iter().map(Case::reading).collect::<Vec<_>>().join("; ")),
        listing: hunch_clarify::listing(api),
        earlier: None,
        slip: faithful::slip(&say, &answer, api, random),
        say,
        answer,
        test: None,
        case: None,
    }
}
