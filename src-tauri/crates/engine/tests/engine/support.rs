//! A project in a temporary folder, and a short way to write Cases about it.

use hunch_case::{Action, Api, Case, Check, Member, Relation, Select, Subject, Type, Value, notation};
use hunch_engine::{Answer, Board, Card, Engine, Origin, Outcome, Reply, Target, reply};
use hunch_java::{Jvm, Project};
use hunch_system::{Folders, Job};
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use tempfile::TempDir;

/// Shared, because each engine starts JVMs of its own.
pub static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
    let data = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("engine-data");
    Engine::new(Folders { data, ..Folders::from_env().unwrap() }, None, "no-model".into())
});

pub fn job() -> Job {
    Job::quiet()
}

#[track_caller]
pub fn done<T: std::fmt::Debug>(reply: anyhow::Result<Reply<T>>) -> T {
    match reply.unwrap() {
        Reply::Done { value } => value,
        other => panic!("not done: {other:?}"),
    }
}

/// A line of the notation, the outcome of its last claim, and a part of `summary | notes` on that card.
pub type Row = (&'static str, Outcome, &'static str);

pub struct Fixture {
    pub project: Project,
    pub file: String,
    _folder: TempDir,
}

/// The first file is the one under test.
pub fn project<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Fixture {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("Übung 1 von Zoë");
    for (path, content) in files {
        fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
        fs::write(root.join(path), content).unwrap();
    }
    Fixture { project: Project::open(&root, Some(&root)).unwrap(), file: files[0].0.into(), _folder: folder }
}

/// A class `A` with these members, which start on line 2.
pub fn class(members: &str) -> Fixture {
    project(&[("A.java", format!("import java.util.*; public class A {{\n{members}\n}}\n"))])
}

impl Fixture {
    pub fn target(&self) -> Target {
        ENGINE.target(&self.project, &self.file, &job()).unwrap()
    }

    pub fn steps(&self) -> Steps {
        Steps::of(&self.target())
    }

    pub fn answer(&self, case: Case, answers: Vec<Answer>) -> Reply<Card> {
        let answers = &mut answers.into_iter();
        reply(|| ENGINE.try_answering(&self.target(), case, "a belief", Origin::Belief, answers, &job())).unwrap()
    }

    pub fn card(&self, case: Case) -> Card {
        done(Ok(self.answer(case, Vec::new())))
    }

    pub fn add(&self, cases: Vec<Case>) -> Board {
        let target = self.target();
        let cards = ENGINE.try_cases(&target, cases, "a belief", Origin::Belief, &job()).unwrap();
        ENGINE.add_cards(&self.project, &target, cards, &job()).unwrap().board
    }

    #[track_caller]
    pub fn says(&self, rows: &[Row]) -> Vec<Card> {
        let api = hunch_clarify::with_inherited(&self.target().api);
        let case = |(line, ..): &Row| match notation::parse(line, &api, None) {
            Ok(mut parsed) => parsed.cases.pop().unwrap(),
            Err(reason) => panic!("{line}: {reason}"),
        };
        self.add(rows.iter().map(case).collect());
        let cards = ENGINE.cards(&self.project, &self.file).unwrap();
        assert_eq!(cards.len(), rows.len());
        let fault = |(card, (line, outcome, words)): (&Card, &Row)| {
            let said = format!("{} | {}", card.verdict.summary, card.verdict.notes.join(" "));
            let is_right = card.verdict.outcome == *outcome && said.contains(words);
            (!is_right).then(|| format!("{line}\n{said}\n{:?}\n{}", card.verdict.trace, card.test.source))
        };
        let faults: Vec<_> = cards.iter().zip(rows).filter_map(fault).collect();
        assert!(faults.is_empty(), "{}", faults.join("\n"));
        cards
    }

    #[track_caller]
    pub fn agrees_outside_hunch(&self, cards: &[Card], release: u32) {
        let outside = self.outside_hunch(release);
        for card in cards {
            let is_skipped =
                card.verdict.outcome == Outcome::Stopped || card.test.source.contains("Runs only in Hunch");
            let wanted = if is_skipped { "skipped" } else { card.verdict.outcome.word() };
            assert_eq!(outside[&card.test.name], wanted, "{}", card.test.source);
        }
    }

    pub fn board(&self) -> Board {
        ENGINE.board(&self.project, &self.file).unwrap()
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.project.root.join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn edit(&self, file: &str, from: &str, to: &str) {
        assert!(self.read(file).contains(from));
        fs::write(self.path(file), self.read(file).replace(from, to)).unwrap();
    }

    /// Each test's outcome with plain `javac` and the JUnit console launcher.
    pub fn outside_hunch(&self, release: u32) -> BTreeMap<String, &'static str> {
        let (jvm, out) = (Jvm::new(ENGINE.folders()).unwrap(), tempfile::tempdir().unwrap());
        let mut javac = Command::new(jvm.tool("javac"));
        javac.args(["-J-XX:TieredStopAtLevel=1", "--release", &release.to_string(), "-cp"]).arg(jvm.jar("junit.jar"));
        javac.arg("-d").arg(out.path()).args(self.project.files().unwrap());
        let compiled = javac.current_dir(&self.project.root).env("LC_ALL", "C.UTF-8").output().unwrap();
        assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));
        let mut junit = Command::new(jvm.tool("java"));
        junit.args(["-XX:TieredStopAtLevel=1", "-jar"]).arg(jvm.jar("junit.jar"));
        junit
            .args(["execute", "--scan-classpath", "-cp"])
            .arg(out.path())
            .arg("--reports-dir")
            .arg(out.path().join("reports"));
        junit.current_dir(&self.project.root).env("LC_ALL", "C.UTF-8").output().unwrap();
        outcomes_in(&out.path().join("reports"))
    }
}

/// Reads the XML reports that the console launcher and Maven both write.
pub fn outcomes_in(reports: &std::path::Path) -> BTreeMap<String, &'static str> {
    let files = fs::read_dir(reports).unwrap().flatten().filter(|file| file.path().extension().unwrap() == "xml");
    let xml: String = files.map(|file| fs::read_to_string(file.path()).unwrap()).collect();
    let outcome = |test: &str| match () {
        () if test.contains("<skipped") => "skipped",
        () if test.contains("<failure") || test.contains("<error") => "failed",
        () => "passed",
    };
    let tests = xml.split("<testcase name=\"").skip(1);
    tests.map(|test| (test.split(['"', '(']).next().unwrap().to_owned(), outcome(test))).collect()
}

/// Values are written as a student would type them into a card. `#0` is the result of step 0.
#[derive(Clone)]
pub struct Steps {
    api: Api,
    case: Case,
}

impl Steps {
    pub fn of(target: &Target) -> Steps {
        Steps { api: target.api.clone(), case: Case::new(Vec::new(), Check::PrintsNothing) }
    }

    fn then(&self, action: Action) -> Steps {
        let mut next = self.clone();
        next.case.steps.push(action.into());
        next
    }

    fn value(&self, text: &str, ty: &Type) -> Value {
        match text.strip_prefix('#') {
            Some(step) => Value::Earlier { step: step.parse().unwrap() },
            None => Value::parse(text, ty, &self.api).unwrap_or_else(|_| Value::number(text)),
        }
    }

    fn arguments(&self, member: &Member, args: &[&str]) -> Vec<Value> {
        member.params.iter().zip(args).map(|(param, arg)| self.value(arg, &param.ty)).collect()
    }

    /// The first object that has the member.
    fn receiver(&self, member: &Member) -> Option<usize> {
        let has_it = |step: &hunch_case::Step| step.action.returns().name() == Some(&member.owner);
        self.case.steps.iter().position(has_it).filter(|_| !member.is_static)
    }

    pub fn make(&self, class: &str, args: &[&str]) -> Steps {
        let mut constructors = self.api.classes.iter().flat_map(|class| &class.constructors);
        let made = constructors.find(|made| made.name == class && made.params.len() == args.len()).unwrap();
        let value = Value::New { constructor: Box::new(made.clone()), args: self.arguments(made, args) };
        self.then(Action::Let { ty: made.returns.clone(), value })
    }

    /// `name` may go on into the signature, to pick an overload.
    pub fn call(&self, name: &str, args: &[&str]) -> Steps {
        let mut methods = self.api.classes.iter().flat_map(|class| &class.methods);
        let is_named =
            |method: &Member| method.name == name || name.contains('(') && method.signature().starts_with(name);
        let method = methods.find(|method| is_named(method) && method.params.len() == args.len()).expect(name);
        self.then(Action::Call {
            on: self.receiver(method),
            method: method.clone(),
            args: self.arguments(method, args),
        })
    }

    pub fn field(&self, name: &str) -> Steps {
        let field = self.api.classes.iter().flat_map(|class| &class.fields).find(|field| field.name == name).unwrap();
        self.then(Action::Field { on: self.receiver(field), field: field.clone() })
    }

    pub fn run(&self, args: &[&str]) -> Steps {
        let main = self.api.program().unwrap().1.main.clone();
        self.then(Action::Run { main, args: args.iter().copied().map(Value::text).collect() })
    }

    pub fn typing(&self, lines: &[&str]) -> Steps {
        let mut next = self.clone();
        next.case.typed = lines.iter().copied().map(Value::text).collect();
        next
    }

    pub fn times(mut self, times: u32) -> Steps {
        self.case.steps.last_mut().unwrap().times = times;
        self
    }

    pub fn never(mut self) -> Steps {
        self.case.expect.negated = true;
        self
    }

    pub fn check(mut self, check: Check) -> Case {
        self.case.expect.check = check;
        self.case
    }

    pub fn value_of(self, subject: Subject, select: Option<Select>, relation: Relation, values: &[&str]) -> Case {
        let whole = self.case.subject_type(subject);
        let ty = relation.operand(&select.as_ref().map_or(whole.clone(), |select| select.of(&whole).unwrap()));
        let (value, upper) = (self.value(values[0], &ty), values.get(1).map(|upper| self.value(upper, &ty)));
        self.check(Check::Value { subject, select, relation, value, upper })
    }

    pub fn gives(self, relation: Relation, values: &[&str]) -> Case {
        self.value_of(Subject::Result, None, relation, values)
    }

    pub fn is(self, value: &str) -> Case {
        self.gives(Relation::Is, &[value])
    }

    pub fn prints(self, text: &str) -> Case {
        self.check(Check::Prints { text: Value::text(text), about: false })
    }

    pub fn throws(self, exception: Option<&str>, message: Option<&str>) -> Case {
        self.check(Check::Throws { exception: exception.map(String::from), message: message.map(Value::text) })
    }
}

pub fn pom(junit: u32, release: u32) -> String {
    let (group, artifact, version) = match junit {
        4 => ("junit", "junit", "4.13.2"),
        _ => ("org.junit.jupiter", "junit-jupiter", "5.11.4"),
    };
    format!(
        "<project><modelVersion>4.0.0</modelVersion><groupId>lab</groupId><artifactId>lab</artifactId><version>1</version>
        <properties><maven.compiler.source>{release}</maven.compiler.source><maven.compiler.target>{release}</maven.compiler.target>
        <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding></properties>
        <dependencies><dependency><groupId>{group}</groupId><artifactId>{artifact}</artifactId><version>{version}</version>
        <scope>test</scope></dependency></dependencies>
        <build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.2</version></plugin></plugins></build>
        </project>"
    )
}
