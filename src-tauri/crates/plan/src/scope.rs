//! What a sheet is about: the code's own members, and those that it has yet to get.

use crate::declared::{Declared, classes, declared};
use crate::document::Block;
use crate::subject::{Kind, Subject, stems};
use anyhow::{Result, bail};
use hunch_case::java::Dialect;
use hunch_case::{Api, simple_name};
use hunch_engine::{Engine, Interruption, Target};
use hunch_java::{Code, Project, Source, Unit};
use hunch_system::{Cancelled, Job};

pub struct Scope {
    /// The code, or why it cannot be used yet.
    pub own: Result<Target>,
    pub class: String,
    pub place: Code,
}

pub struct Widened {
    pub api: Api,
    pub missing: Vec<String>,
}

impl Scope {
    pub fn of(engine: &Engine, project: &Project, file: &str, job: &Job) -> Result<Scope> {
        project.read(file)?;
        let own = match engine.target(project, file, job) {
            Err(error) if error.is::<Cancelled>() => return Err(error),
            own => own,
        };
        let class = file.rsplit('/').next().unwrap_or(file).trim_end_matches(".java").into();
        let project = own.as_ref().map_or(project.root.clone(), |own| own.code.project.clone());
        Ok(Scope { own, class, place: Code { project, ..Code::default() } })
    }

    /// The names by which a sheet may speak of this code.
    pub fn names(&self) -> Vec<String> {
        let methods = self.own.iter().flat_map(|own| own.api.targets()).flat_map(|class| &class.methods);
        methods.map(|method| method.name.clone()).chain([self.class.clone()]).collect()
    }

    /// The sheet's signatures, without those that follow the name of another class.
    pub fn signatures(&self, blocks: &[Block]) -> Vec<Declared> {
        let names_ours = classes(blocks).contains(&self.class);
        let (mut found, mut is_ours) = (Vec::<Declared>::new(), true);
        for block in blocks {
            let named = classes(std::slice::from_ref(block));
            is_ours = !names_ours || named.contains(&self.class) || named.is_empty() && is_ours;
            for it in declared(&block.text())
                .into_iter()
                .filter(|it| is_ours && (!it.returns.is_empty() || it.name == self.class))
            {
                if !found.iter().any(|known| known.name == it.name && known.count() == it.count()) {
                    found.push(it);
                }
            }
        }
        found
    }

    /// A class with those signatures and nothing behind them.
    pub fn stub(&self, signatures: &[Declared], says_program: bool) -> Option<String> {
        let has_objects = signatures
            .iter()
            .any(|it| it.returns.is_empty() || !it.is_static && (it.returns == "void" || it.params.is_empty()));
        let mut members: Vec<_> = signatures.iter().map(|it| it.stub(!has_objects)).collect();
        if members.is_empty() && says_program && self.names().len() == 1 {
            members.push("public static void main(String[] args) { System.out.println(); }".into());
        }
        let package = self.own.iter().map(|own| &own.api.package).find(|package| !package.is_empty());
        let opening = package.map_or(String::new(), |package| format!("package {package};"));
        (!members.is_empty())
            .then(|| format!("{opening}import java.util.*; public class {} {{\n{}\n}}", self.class, members.join("\n")))
    }

    /// Fails as the code does, unless the stub can stand in for it.
    pub fn widened(self, engine: &Engine, stub: Option<&str>, job: &Job) -> Result<(Widened, Option<Target>)> {
        let asked = stub.map_or(Ok(None), |stub| self.compile(engine, stub, job))?;
        let own = match (self.own, &asked) {
            (Err(error), None) => return Err(error),
            (own, _) => own.ok(),
        };
        let has = own.as_ref().map(|own| own.api.clone()).unwrap_or_default();
        let (api, known) = (asked.map_or(has.clone(), |asked| hunch_engine::widened(&has, &asked)), Subject::all(&has));
        let is_written = |it: &Subject| {
            known
                .iter()
                .any(|own| own.member.name == it.member.name && own.member.params.len() == it.member.params.len())
        };
        let is_implied = |it: &Subject| it.kind == Kind::Constructor && it.inputs.is_empty();
        let title = |it: &Subject| if it.kind == Kind::Program { "main(String[] args)".into() } else { it.title() };
        let missing = Subject::all(&api).iter().filter(|it| !is_written(it) && !is_implied(it)).map(title).collect();
        Ok((Widened { api, missing }, own))
    }

    /// A signature that names a class which is not there is left out.
    fn compile(&self, engine: &Engine, stub: &str, job: &Job) -> Result<Option<Api>> {
        let mut lines: Vec<_> = stub.lines().collect();
        while lines.len() > 2 {
            let source = Source::new(&format!("{}.java", self.class), &lines.join("\n"));
            let unit = Unit { target: source.path.clone(), sources: vec![source], ..Unit::default() };
            match engine.compile(unit, self.place.clone(), Dialect::default(), job).map_err(anyhow::Error::downcast) {
                Ok(target) => return Ok(Some(target.api)),
                Err(Ok(Interruption::CodeError(problems)))
                    if (2..lines.len()).contains(&(problems[0].line as usize)) =>
                {
                    lines.remove(problems[0].line as usize - 1);
                }
                Err(Ok(_)) => break,
                Err(Err(error)) => return Err(error),
            }
        }
        Ok(None)
    }
}

/// Refuses a sheet that has nothing to do with the code. `names` are those of [`Scope::names`], the class's last.
pub fn check_fit(blocks: &[Block], signatures: &[Declared], names: &[String], is_program: bool) -> Result<()> {
    let (named, text) = (classes(blocks), blocks.iter().map(Block::text).collect::<Vec<_>>().join("\n"));
    let (class, said) = (&names[names.len() - 1], stems(&text));
    let is_ours = |it: &Declared| names.contains(&it.name) || it.name == "main" && named.is_empty();
    let shares_a_name = named.contains(class) || text.contains(&format!("`{class}`")) || signatures.iter().any(is_ours);
    let other =
        signatures.iter().map(Declared::signature).chain(named.iter().map(|name| format!("the class {name}"))).next();
    let is_blank = names.len() == 1 && !is_program;
    let may_be_ours = shares_a_name
        || is_blank && named.is_empty()
        || is_program && signatures.is_empty() && said.iter().any(|it| it == "print");
    match other {
        Some(other) if !may_be_ours => {
            bail!(
                "This sheet seems to be about other code: it asks for {other}, and nothing in {class}.java has a name from it. Open the file that it is about."
            )
        }
        None if said.len() > 40
            && !names.iter().flat_map(|name| stems(name)).any(|word| said.contains(&word))
            && !text.contains(|c: char| c.is_ascii_digit()) =>
        {
            bail!(
                "This sheet seems to be about other code: it mentions nothing in {class}.java. Open the file that it is about."
            )
        }
        _ => Ok(()),
    }
}

/// The subjects that the sheet declares or names, or else all that other code could call.
pub fn asked(subjects: &[Subject], signatures: &[Declared], text: &str) -> Vec<usize> {
    let those =
        |is_it: &dyn Fn(&Subject) -> bool| (0..subjects.len()).filter(|&at| is_it(&subjects[at])).collect::<Vec<_>>();
    let runs = |it: &Subject| {
        it.kind == Kind::Program && crate::pattern!(r"(?i)\b(?:program|sample run|console)\b").is_match(text)
    };
    let is_declared = |it: &Subject| {
        let name = if it.kind == Kind::Constructor { simple_name(&it.member.owner) } else { &it.member.name };
        signatures.iter().any(|said| said.name == name && said.count() == it.member.params.len())
            || it.kind != Kind::Program
                && [format!("{name}("), format!("`{name}`")].iter().any(|call| text.contains(call))
    };
    let reads = |it: &Subject| runs(it) && (!it.member.reads.is_empty() || subjects.len() == 1);
    let choices = [
        those(&|it| is_declared(it) || reads(it)),
        those(&|it| !it.member.hidden && it.kind != Kind::Program),
        those(&|_| true),
    ];
    choices.into_iter().find(|found| !found.is_empty()).unwrap_or_default()
}
