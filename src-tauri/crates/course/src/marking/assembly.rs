//! One answer with all that it needs, laid out as the solution is.

use super::choice::{Answers, Handed};
use crate::exercise::Exercise;
use hunch_language::paths::{beneath, file_name, folder, joined, stem, upwards};
use hunch_language::{Language, Source, Survey};
use std::collections::BTreeSet;

/// In the order in which they are turned to.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Role {
    Answer,
    /// Another file in an answer's folder.
    Beside,
    /// A file of the starter that students are not meant to change.
    Given,
    /// A file in another folder, which may belong to something else.
    Further,
    /// A file of the starter that the student was meant to finish, and did not hand in.
    Unfinished,
    Test,
}

pub struct Ingredient<'a> {
    pub role: Role,
    pub source: Source,
    pub from: Option<&'a Handed>,
    /// Another file that was as likely to be this one.
    pub rival: Option<&'a str>,
    names: BTreeSet<String>,
}

pub struct Assembly<'a> {
    /// In the order of their roles.
    pub all: Vec<Ingredient<'a>>,
    /// The student's package, if it was not the solution's.
    pub moved_from: Option<String>,
}

impl<'a> Assembly<'a> {
    pub fn of(
        answers: &Answers<'a>,
        sources: &'a [Handed],
        (at, exercise): (usize, &Exercise),
        language: &dyn Language,
    ) -> Assembly<'a> {
        let placed =
            |own: &Handed, path: &str| Survey { source: language.at(&own.survey.source, path), ..own.survey.clone() };
        let mut offered: Vec<(Role, Survey, Option<&Handed>, String)> = Vec::new();
        for (wanted, own) in answers {
            offered.push((Role::Answer, placed(own, &wanted.path), Some(own), wanted.package.clone()));
        }
        let misplaced = answers.iter().zip(&offered).find(|((wanted, _), it)| it.1.source.package != wanted.package);
        let misplaced = misplaced.map(|(answer, _)| answer);
        let mut others: Vec<_> =
            sources.iter().filter(|it| !answers.iter().any(|(_, own)| own.path == it.path)).collect();
        others.sort_by_key(|it| answers.iter().map(|(_, own)| own.distance(&it.path)).min());
        for other in others {
            let is_beside = answers.iter().any(|(_, own)| folder(&own.path) == folder(&other.path));
            let role = match other.survey.is_test || language.looks_like_a_test(&other.survey.source.path) {
                true if !is_beside
                    && other.home.is_some_and(|home| {
                        home.exercise() != at && answers.iter().any(|it| it.1.home.is_some() && it.1.home != other.home)
                    }) =>
                {
                    continue;
                }
                true => Role::Test,
                false if is_beside => Role::Beside,
                false => Role::Further,
            };
            // Nothing in a package can use a class that is in none, so they all move together.
            let package = misplaced.map_or(&other.survey.source.package, |(wanted, _)| &wanted.package);
            offered.push((role, placed(other, &counterpart(other, answers)), Some(other), package.clone()));
        }
        for given in &exercise.starter_sources {
            let mut survey = language.survey(&given.path, &given.text);
            survey.source = language.at(&survey.source, &given.path);
            let solved = exercise.solution.iter().find(|it| file_name(&it.path) == file_name(&given.path));
            let is_finished = solved.is_none_or(|it| language.survey(&it.path, &it.text).gist == survey.gist);
            let role = if is_finished { Role::Given } else { Role::Unfinished };
            offered.extend((!survey.is_test).then(|| (role, survey, None, given.package.clone())));
        }
        offered.sort_by_key(|it| it.0 as u8);
        let moves: Vec<_> = offered.iter().map(|(_, survey, _, package)| (&survey.source, package.as_str())).collect();
        let mut all: Vec<Ingredient> = Vec::new();
        for (mut source, (role, survey, from, _)) in language.moved(&moves).into_iter().zip(offered) {
            // A test that reads the source looks for it where the solution has it.
            let solved = exercise
                .solution
                .iter()
                .find(|it| it.package == source.package && file_name(&it.path) == file_name(&source.path));
            source.path = solved.map_or(source.path.clone(), |it| it.path.clone());
            match all.iter_mut().find(|known| clash(&known.source, &source, known.role == role && role == Role::Answer))
            {
                Some(known) if known.role == role && known.source.text.trim() != source.text.trim() => {
                    known.rival = from.map(|it| it.path.as_str());
                }
                Some(_) => {}
                None => all.push(Ingredient { role, source, from, rival: None, names: survey.names }),
            }
        }
        let mut assembly = Assembly { all, moved_from: misplaced.map(|(_, own)| own.survey.source.package.clone()) };
        let starts =
            assembly.all.iter().filter(|it| matches!(it.role, Role::Answer | Role::Given)).chain(assembly.tests());
        let needed: BTreeSet<_> = assembly.reached(starts.collect()).iter().map(|it| it.source.path.clone()).collect();
        assembly.all.retain(|it| needed.contains(&it.source.path));
        assembly
    }

    /// The files of tests that name one of the answers.
    pub fn tests(&self) -> impl Iterator<Item = &Ingredient<'a>> {
        let is_about = |test: &Ingredient| self.all.iter().any(|it| it.role == Role::Answer && test.names(it));
        self.all
            .iter()
            .filter(move |it| it.role == Role::Test && it.from.is_some_and(|it| it.survey.is_test) && is_about(it))
    }

    /// `starts`, the files that they name, and so on.
    pub fn reached<'b>(&'b self, mut starts: Vec<&'b Ingredient<'a>>) -> Vec<&'b Ingredient<'a>> {
        let mut next = 0;
        while let Some(&file) = starts.get(next) {
            for named in self.all.iter().filter(|other| file.names(other)) {
                starts.extend((!starts.iter().any(|known| std::ptr::eq(*known, named))).then_some(named));
            }
            next += 1;
        }
        starts
    }

    /// The name by which the student knows the file at `path`.
    pub fn own_name(&self, path: &str) -> Option<&str> {
        let mut files = self.all.iter().filter(|it| file_name(&it.source.path) == file_name(path));
        files.next()?.from.map(|own| own.path.as_str())
    }
}

impl Ingredient<'_> {
    fn names(&self, other: &Ingredient) -> bool {
        other.source.types.iter().any(|class| self.names.contains(class))
            || self.names.contains(stem(&other.source.path))
    }
}

/// Where a further file belongs, for it to lie as it did from the nearest answer.
fn counterpart(other: &Handed, answers: &Answers) -> String {
    let name = file_name(&other.survey.source.path);
    let Some((wanted, own)) = answers.iter().min_by_key(|(_, own)| own.distance(&other.path)) else {
        return name.into();
    };
    let mut pairs = upwards(folder(&own.path)).zip(upwards(folder(&wanted.path)));
    let inside = pairs.find_map(|(theirs, ours)| Some(joined(ours, beneath(theirs, folder(&other.path))?)));
    joined(&inside.unwrap_or(folder(&wanted.path).into()), name)
}

/// Whether only one of the two can be compiled. Between two answers, that is for the compiler to say.
fn clash(one: &Source, other: &Source, are_answers: bool) -> bool {
    let shares_a_class = one.package == other.package && one.types.iter().any(|class| other.types.contains(class));
    one.path == other.path || shares_a_class && !are_answers
}
