//! Which of a student's files answer an exercise.

use crate::archive::{Files, MOST_TEXT_BYTES};
use crate::download::work::Work;
use crate::exercise::Exercise;
use crate::home::Home;
use hunch_language::paths::{file_name, folder, stem};
use hunch_language::{Language, Source, Survey};
use hunch_system::text::decode_text;
use std::collections::BTreeSet;

/// Each costs a run of the tests.
const MOST_OPTIONS: usize = 4;

/// A source file of the student's.
pub struct Handed {
    pub path: String,
    pub survey: Survey,
    pub home: Option<Home>,
    /// Why it could not have run on the student's own computer.
    pub unreadable: Option<&'static str>,
}

pub struct Sorted {
    pub sources: Vec<Handed>,
    pub data: Files,
}

/// Files of the solution, each with the student's file that stands for it.
pub type Answers<'a> = Vec<(&'a Source, &'a Handed)>;

pub struct Choice<'a> {
    /// More than one if several files could be the answer.
    pub options: Vec<Answers<'a>>,
    /// The paths of those files.
    pub rivals: Vec<&'a str>,
    /// A file whose name and folder do not settle which exercise it is for.
    pub unsettled: Option<&'a str>,
}

impl Sorted {
    /// Takes the files out of `work`, and leaves there why any could not be read.
    pub fn of(work: &mut Work, exercises: &[Exercise], language: &dyn Language) -> Sorted {
        let mut sorted = Sorted { sources: Vec::new(), data: Files::new() };
        for (path, bytes) in std::mem::take(&mut work.files) {
            if !language.is_handed_in_source(&path) {
                sorted.data.insert(path, bytes);
                continue;
            }
            let text =
                if bytes.len() > MOST_TEXT_BYTES { Err("it is over the limit of 1 MB") } else { decode_text(&bytes) };
            match text.map(|text| language.survey(&path, &text)) {
                Ok(survey) if survey.is_impostor => {
                    work.refuse(&path, "it poses as a part of the test framework or of Hunch")
                }
                Ok(survey) => {
                    let (home, unreadable) = (Home::of(&path, exercises), language.why_unreadable(&bytes));
                    sorted.sources.push(Handed { path, survey, home, unreadable });
                }
                Err(why) => work.refuse(&path, why.split(". ").next().unwrap_or(why)),
            }
        }
        sorted
    }
}

impl Handed {
    fn stands_for(&self, wanted: &Source) -> bool {
        let (name, own) = (stem(&wanted.path), &self.survey.source);
        own.types.iter().any(|class| class == name)
            || [&own.path, &self.path].iter().any(|it| stem(it).eq_ignore_ascii_case(name))
    }

    /// Whether it has all the functions of `wanted`, and differs only in being called after another file.
    fn could_be_renamed(&self, wanted: &Source, language: &dyn Language) -> bool {
        let names = |source: &Source| {
            let methods = language.outline(&source.text).methods.into_iter().filter(|it| it.name != "main");
            methods.map(|it| (it.class, it.name)).collect::<BTreeSet<_>>()
        };
        let own = &self.survey.source;
        !self.survey.is_test
            && language.at(own, &wanted.path).types == wanted.types
            && Some(names(wanted)).is_some_and(|all| !all.is_empty() && all.is_subset(&names(own)))
    }

    pub fn is_starter(&self, exercise: &Exercise, language: &dyn Language) -> bool {
        let code = |text: &str| -> Vec<String> {
            let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !language.is_preamble(line));
            lines.map(String::from).collect()
        };
        let own = &self.survey.source;
        let mut given = exercise.starter_sources.iter().filter(|it| file_name(&it.path) == file_name(&own.path));
        // An editor may have changed the layout or the package line, unless doing that is the exercise.
        let needs_more = |given: &Source| exercise.solution.iter().all(|it| code(&it.text) != code(&given.text));
        given.any(|given| {
            given.text.trim() == own.text.trim() || code(&given.text) == code(&own.text) && needs_more(given)
        })
    }

    /// Less for a file whose folder has more in common with this one's.
    pub fn distance(&self, path: &str) -> (std::cmp::Reverse<usize>, usize) {
        let shared = folder(&self.path).split('/').zip(folder(path).split('/')).take_while(|(a, b)| a == b).count();
        (std::cmp::Reverse(shared), path.matches('/').count())
    }
}

impl<'a> Choice<'a> {
    pub fn of(sources: &'a [Handed], exercises: &'a [Exercise], at: usize, language: &dyn Language) -> Choice<'a> {
        let exercise = &exercises[at];
        let owners = |wanted: &Source| {
            let has_it =
                |other: &&Exercise| other.solution.iter().any(|it| file_name(&it.path) == file_name(&wanted.path));
            exercises.iter().filter(has_it).count()
        };
        let (mut each, mut unsettled) = (Vec::new(), None);
        for wanted in &exercise.solution {
            let mut all: Vec<_> = sources.iter().filter(|it| it.stands_for(wanted)).collect();
            let is_named_otherwise = all.is_empty() && exercise.solution.len() == 1;
            if is_named_otherwise {
                all.extend(sources.iter().filter(|it| it.could_be_renamed(wanted, language)));
            }
            let is_elsewhere = |it: &Handed| match it.home {
                Some(Home::Named(other)) => other != at,
                Some(Home::Numbered(other)) => other != at && owners(wanted) > 1,
                None => false,
            };
            let mut found = preferring(all.clone(), |it| !is_elsewhere(it));
            found.retain(|it| owners(wanted) == 1 || !is_elsewhere(it));
            let mut found = preferring(found, |it| !it.is_starter(exercise, language));
            found.sort_by_key(|it| it.home.map(Home::exercise) != Some(at));
            let mut seen = std::collections::HashSet::new();
            found.retain(|it| seen.insert(it.survey.source.text.trim()));
            let Some(first) = found.first() else { continue };
            let is_settled = match first.home {
                _ if is_named_otherwise => false,
                _ if owners(wanted) == 1 || first.is_starter(exercise, language) => true,
                Some(Home::Numbered(_)) => all.len() >= owners(wanted),
                home => home.is_some(),
            };
            unsettled = unsettled.or((!is_settled).then_some(first.path.as_str()));
            each.push((wanted, found));
        }
        let rivals: Vec<&Handed> =
            each.iter().filter(|(_, found)| found.len() > 1).flat_map(|it| it.1.clone()).collect();
        let around = |anchor: &Handed| -> Answers<'a> {
            let nearest = |found: &[&'a Handed]| {
                found.iter().copied().min_by_key(|it| (it.path != anchor.path, anchor.distance(&it.path)))
            };
            each.iter().filter_map(|(wanted, found)| Some((*wanted, nearest(found)?))).collect()
        };
        let mut options: Vec<Answers> = Vec::new();
        for option in
            rivals.iter().chain(each.first().and_then(|(_, found)| found.first())).map(|anchor| around(anchor))
        {
            let is_new = !options.iter().any(|known| known.iter().zip(&option).all(|(a, b)| a.1.path == b.1.path));
            options.extend((is_new && options.len() < MOST_OPTIONS).then_some(option));
        }
        Choice { options, rivals: rivals.iter().map(|it| it.path.as_str()).collect(), unsettled }
    }
}

/// Those that are `wanted`, or all if none is.
fn preferring(mut all: Vec<&Handed>, wanted: impl Fn(&Handed) -> bool) -> Vec<&Handed> {
    if all.iter().any(|it| wanted(it)) {
        all.retain(|it| wanted(it));
    }
    all
}
