//! Cards follow a class to its new name: those of its own file, and those of every file that uses it.

use anyhow::Result;
use hunch_language::{Project, Renaming, Unit};
use hunch_system::Job;
use hunch_workspace::{Card, refresh, sound_case, state};
use serde::Deserialize;
use serde_json::{Map, Value};

type Fields = Map<String, Value>;

/// A class's name as source code spells it, and in full.
pub struct NewName {
    pub renaming: Renaming,
    pub old: String,
    pub new: String,
}

/// What a file's state is to become.
pub struct Rewritten {
    pub file: String,
    kind: String,
    content: Fields,
}

/// Of the target of `unit`, whose code still has the old name. Nothing is written.
/// Every kind of state is searched, since plans, games and conversations hold cards too.
pub fn rewritten(project: &Project, unit: &Unit, name: &NewName, job: &Job) -> Result<Vec<Rewritten>> {
    let mut all = Vec::new();
    for kind in state::kinds(project) {
        let Some(old) = state::load::<Fields>(project, &kind, &unit.target)? else { continue };
        let mut content = old.clone();
        Follower { project, unit, name, job }.object(&mut content)?;
        if content != old {
            all.push(Rewritten { file: unit.target.clone(), kind, content });
        }
    }
    Ok(all)
}

impl NewName {
    pub fn of((file, moved_to): (&str, &str), package: &str, from: &str, to: &str) -> NewName {
        let full = |name: &str| if package.is_empty() { name.into() } else { format!("{package}.{name}") };
        NewName {
            renaming: Renaming { file: file.into(), moved_to: moved_to.into(), from: from.into(), to: to.into() },
            old: full(from),
            new: full(to),
        }
    }
}

impl Rewritten {
    pub fn save_as(&self, project: &Project, file: &str) -> Result<()> {
        state::save(project, &self.kind, file, &self.content).map(drop)
    }
}

struct Follower<'a> {
    project: &'a Project,
    unit: &'a Unit,
    name: &'a NewName,
    job: &'a Job,
}

impl Follower<'_> {
    fn value(&self, value: &mut Value) -> Result<()> {
        match value {
            Value::Array(items) => items.iter_mut().try_for_each(|item| self.value(item)),
            Value::Object(fields) => self.object(fields),
            _ => Ok(()),
        }
    }

    fn object(&self, fields: &mut Fields) -> Result<()> {
        let card = fields.contains_key("test").then(|| Card::deserialize(&*fields).ok()).flatten();
        if let Some(mut card) = card.filter(|card| self.concerns(card)) {
            self.card(&mut card)?;
            fields.extend(Fields::deserialize(serde_json::to_value(card)?)?);
        }
        for (key, field) in fields {
            match (key == "case").then(|| sound_case(&*field).ok()).flatten().flatten() {
                Some(case) => {
                    let renamed = refresh::class_renamed(&case, &self.name.old, &self.name.new);
                    *field = serde_json::to_value(renamed.unwrap_or(case))?;
                }
                None => self.value(field)?,
            }
        }
        Ok(())
    }

    fn concerns(&self, card: &Card) -> bool {
        card.class == self.name.old || card.test.source.contains(&self.name.renaming.from)
    }

    /// A test that has a Case is written anew when it next runs. Until then, the saved tests must still compile.
    fn card(&self, card: &mut Card) -> Result<()> {
        let (language, renaming) = (&self.project.language, &self.name.renaming);
        (card.test, card.body) =
            language.renamed_in_test(self.unit, &card.test, card.body.as_deref(), renaming, self.job)?;
        if card.class == self.name.old {
            card.class.clone_from(&self.name.new);
        }
        card.draft.clear();
        Ok(())
    }
}
