//! Which files are built together outside Hunch, so that the tests there meet the code and the data that they meet here.

use anyhow::Result;
use hunch_language::paths::slashed;
use hunch_language::{Portion, Problem, Project, Source, Unit};
use hunch_workspace::run::subject_of;

/// Most projects are one portion. Whatever needs a file that does not compile is kept apart, so that the rest still runs.
pub fn of(project: &Project, problems: &[Problem]) -> Result<Vec<Portion>> {
    let is_broken = |source: &Source| problems.iter().any(|problem| problem.file == source.path);
    let alone = |mut unit: Unit| -> Result<Portion> {
        let home = project.place(&unit)?.project;
        unit.sources.retain(|source| !(is_broken(source) && unit.optional.contains(&source.path)));
        let home = home.strip_prefix(&project.root).ok().and_then(slashed).unwrap_or_default();
        Ok(Portion { home, sources: unit.sources, libraries: unit.libraries, tests: Vec::new() })
    };
    let add = |portions: &mut Vec<Portion>, new: Portion| {
        let is_sound = |portion: &Portion| !portion.sources.iter().any(is_broken);
        match portions.iter_mut().find(|known| is_sound(known) == is_sound(&new) && fits(known, &new)) {
            Some(known) => absorb(known, new),
            None => portions.push(new),
        }
    };

    let (files, mut portions) = (project.files()?, Vec::new());
    for test in project.own_tests(None)? {
        let mut portion = alone(project.unit(&subject_of(project, &test, &files)?)?)?;
        absorb(&mut portion, Portion { tests: vec![test.class], ..alone(project.unit(&test.file)?)? });
        add(&mut portions, portion);
    }
    for file in &files {
        let is_built = portions.iter().flat_map(|portion| &portion.sources).any(|source| source.path == *file);
        if let Some(Ok(unit)) = (!is_built).then(|| project.unit(file)) {
            add(&mut portions, alone(unit)?);
        }
    }
    Ok(portions)
}

fn clashes(one: &Source, other: &Source) -> bool {
    one.path != other.path && one.package == other.package && one.types.iter().any(|name| other.types.contains(name))
}

fn fits(known: &Portion, new: &Portion) -> bool {
    known.home == new.home
        && known.libraries == new.libraries
        && !new.sources.iter().any(|source| known.sources.iter().any(|other| clashes(source, other)))
}

fn absorb(known: &mut Portion, new: Portion) {
    for source in new.sources {
        if !known.sources.iter().any(|other| other.path == source.path || clashes(&source, other)) {
            known.sources.push(source);
        }
    }
    let libraries: Vec<_> = new.libraries.into_iter().filter(|library| !known.libraries.contains(library)).collect();
    known.libraries.extend(libraries);
    known.tests.extend(new.tests);
}
