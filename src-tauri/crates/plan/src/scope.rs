//! What a sheet is read against: the code's own members, and those that it has yet to get.

use crate::subject::{Kind, Subject};
use anyhow::Result;
use hunch_case::{Api, Case, Effect, Member, Type};
use hunch_language::paths::stem;
use hunch_language::{Code, Declared, Private, Problems, Project, Unit};
use hunch_system::Job;
use hunch_workspace::{Lesson, Target, Workspace, reference};

pub struct Scope<'a> {
    project: &'a Project,
    pub own: Result<Target, Problems>,
    pub lesson: Lesson,
    pub class: String,
}

impl<'a> Scope<'a> {
    pub fn of(workspace: &'a Workspace, file: &str, job: &Job) -> Result<Scope<'a>> {
        workspace.project.read(file)?;
        let own = workspace.target(file, job)?;
        let lesson = own.as_ref().map_or_else(|_| workspace.lesson(file), |own| Ok(own.lesson.clone()))?;
        Ok(Scope { project: &workspace.project, own, lesson, class: stem(file).into() })
    }

    /// The names by which a sheet may speak of this code, the class's last.
    pub fn names(&self) -> Vec<String> {
        let methods = self.own.iter().flat_map(|own| own.api.targets()).flat_map(|class| &class.methods);
        methods.map(|method| method.name.clone()).chain([self.class.clone()]).collect()
    }

    /// The student has begun every member that it uses.
    pub fn can_run(&self, case: &Case) -> bool {
        self.own.as_ref().is_ok_and(|own| reference::can_run(case, &own.api, |member| !is_empty(own, member)))
    }

    pub fn is_written(&self, member: &Member) -> bool {
        member.line > 0 && self.own.as_ref().is_ok_and(|own| !is_empty(own, member))
    }

    /// Those of the members that compile, as a class with nothing behind them, and its API.
    pub fn stub(&self, members: &[Declared], job: &Job) -> Result<Option<(String, Api)>> {
        let (language, mut members) = (&self.project.language, members.to_vec());
        let package = self.own.as_ref().map_or("", |own| &own.api.package);
        while !members.is_empty() {
            let text = language.with_empty_members(&language.empty_class(&self.class, package), &members);
            let problems = match self.compile(&text, job)? {
                Ok(api) => return Ok(Some((text, api))),
                Err(problems) => problems,
            };
            // It names a class that is not there.
            let line = text.lines().nth((problems.first().line as usize).saturating_sub(1)).unwrap_or_default();
            let Some(at) = members.iter().position(|member| line.contains(&member.signature)) else { break };
            members.remove(at);
        }
        Ok(None)
    }

    pub fn compile(&self, stub: &str, job: &Job) -> Result<Result<Api, Problems>> {
        let language = &self.project.language;
        let mut source = language.source(&format!("{}.{}", self.class, language.words().ending), stub);
        if let Ok(own) = &self.own {
            source.package.clone_from(&own.api.package);
        }
        let unit = Unit { target: source.path.clone(), sources: vec![source], ..Unit::default() };
        let place = Code { project: self.project.root.clone(), ..Code::default() };
        Ok(language.compile(unit, place, Private::default(), job)?.map(|compiled| with_likely_effects(compiled.api)))
    }

    /// The code's API with what the sheet and a pack's solution add to it.
    pub fn widened(&self, asked: Option<&Api>) -> Result<Api, Problems> {
        let others: Vec<_> = self.lesson.reference.iter().map(|solution| &solution.api).chain(asked).collect();
        let own = match &self.own {
            Err(problems) if others.is_empty() => return Err(problems.clone()),
            own => own.as_ref().map(|own| own.api.clone()).unwrap_or_default(),
        };
        let has_code = |member: &Member| self.own.as_ref().is_ok_and(|own| !is_empty(own, member));
        let mut api = others.iter().fold(own.clone(), |api, other| reference::widened(&api, other));
        // A guess at what a method does must not replace what the student's own is known to do.
        for (ours, wider) in own.classes.iter().zip(&mut api.classes).filter(|_| self.lesson.reference.is_none()) {
            let pairs = ours.methods.iter().zip(&mut wider.methods).filter(|(ours, _)| ours.returns != Type::Void);
            pairs.filter(|(ours, _)| has_code(ours)).for_each(|(ours, wider)| *wider = ours.clone());
        }
        Ok(api)
    }

    pub fn missing(&self, api: &Api) -> Vec<String> {
        let Ok(own) = &self.own else { return Vec::new() };
        let known = Subject::all(&own.api);
        let is_same = |a: &Member, b: &Member| a.name == b.name && a.params.len() == b.params.len();
        let is_lacking = |it: &Subject| {
            let is_implied = it.kind == Kind::Constructor && it.member.params.is_empty();
            !is_implied && !known.iter().any(|own| is_same(&own.member, &it.member))
        };
        Subject::all(api).into_iter().filter(is_lacking).map(|it| it.member.signature()).collect()
    }
}

fn is_empty(own: &Target, member: &Member) -> bool {
    let Some(source) = own.source_of(&member.owner).filter(|_| member.line > 0) else { return false };
    let lines: Vec<_> = source.text.lines().take(member.end_line as usize).skip(member.line as usize - 1).collect();
    own.language.is_empty_member(&lines.join("\n"))
}

/// An empty body has none, and the notation leaves out a step that has no effect.
fn with_likely_effects(mut api: Api) -> Api {
    for class in &mut api.classes {
        for method in &mut class.methods {
            let list = method.params.iter().position(|param| param.ty.element().is_some());
            match (method.is_static, method.returns == Type::Void, list) {
                (false, is_void, _) if is_void || method.returns == Type::Any || !method.params.is_empty() => {
                    method.effects = vec![Effect::Mutates]
                }
                (true, true, Some(list)) => method.changes = vec![list],
                (true, true, None) => method.effects = vec![Effect::Prints],
                (true, false, _) if method.returns == Type::Any => {
                    method.changes = (0..method.params.len()).take(1).collect()
                }
                _ => {}
            }
        }
        class.program.iter_mut().for_each(|program| program.main.effects = vec![Effect::Prints, Effect::Reads]);
    }
    api
}
