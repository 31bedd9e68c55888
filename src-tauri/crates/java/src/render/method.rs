//! One test method: its comment, then Arrange, Act and Assert.

use super::expression::Source;
use super::helpers::Helper;
use super::steps::{Act, is_quietened};
use crate::dialect::Dialect;
use hunch_case::generics;
use hunch_case::names::step_names;
use hunch_case::text::comment;
use hunch_case::{Action, Api, Case, Check, Computed, Effect, Relation, Select, Subject, Type, Value};
use hunch_language::Test;
use hunch_language::rendering::{WRITES_FILES, as_read, has_files, members_of};

/// `only_in_hunch` is a reason to skip the test elsewhere, beyond those that the Case itself shows.
pub fn test_method(case: &Case, name: &str, api: &Api, dialect: Dialect, only_in_hunch: Option<&str>) -> Test {
    let case = &generics::bound(case, api);
    let reason = only_in_hunch
        .or(case.may(Effect::Exits).then_some("the code can call System.exit, which would end the whole test run"))
        .or(case.may(Effect::Dialogs).then_some("the code opens dialogs, which Hunch answers for it"))
        .or(has_files(case).then_some(WRITES_FILES));
    let mut source = Source::open(name, api, dialect, reason);
    source.steps = &case.steps;
    let is_made = |at: usize| matches!(case.steps[at].action, Action::Let { .. }) && at + 1 < case.steps.len();
    // A step whose result is not kept must not use up a name that an argument would like.
    let kept = |(at, name)| if is_made(at) || case.uses(at) { name } else { String::new() };
    source.variables =
        step_names(case).iter().map(|name| super::names::unused(name, &[])).enumerate().map(kept).collect();
    let is_text = |at: &usize| matches!(case.steps[*at].action, Action::Let { value: Value::Text { .. }, .. });
    let is_string = |at: &usize| case.steps[*at].action.returns() == Type::String;
    source.texts =
        (0..case.steps.len()).filter(is_text).filter(is_string).map(|at| source.variables[at].clone()).collect();
    source.fresh_text = !api.text_identity.is_empty();
    let start = source.lines.len();
    source.in_loops(case, |source| source.body(case));
    if source.made_fresh_text {
        let reason = "// `new String` makes text as typing it does: equal to a literal, but not == to it.";
        source.lines.insert(start, reason.into());
    }
    source.close(&case.reading())
}

/// A test around statements that no Case describes. The caller adds the imports and helpers that they need.
pub fn written_method(
    claim: &str,
    body: &str,
    name: &str,
    api: &Api,
    dialect: Dialect,
    only_in_hunch: Option<&str>,
) -> Test {
    let mut source = Source::open(name, api, dialect, only_in_hunch);
    source.lines.push(body.into());
    source.close(claim)
}

impl<'a> Source<'a> {
    fn open(name: &str, api: &'a Api, dialect: Dialect, only_in_hunch: Option<&str>) -> Source<'a> {
        let test = Test { name: name.into(), ..Test::default() };
        let mut source = Source::new(api, dialect, test);
        if let Some(reason) = only_in_hunch {
            source.assume("Boolean.getBoolean(\"hunch.worker\")", &format!("Runs only in Hunch: {reason}"));
            source.lines.push(String::new());
        }
        source
    }

    fn close(mut self, claim: &str) -> Test {
        let annotation = self.class(if self.dialect.junit4 { "org.junit.Test" } else { "org.junit.jupiter.api.Test" });
        self.test.source = format!(
            "// Test case: {}\n@{annotation}\n{}void {}() throws Exception {{\n{}\n}}\n",
            comment(claim, self.dialect.ascii),
            if self.dialect.junit4 { "public " } else { "" },
            self.test.name,
            self.lines.join("\n"),
        );
        self.test
    }

    /// Has JUnit skip the test unless the condition holds.
    pub fn assume(&mut self, condition: &str, reason: &str) {
        let reason = self.text(reason);
        let (class, args) = match self.dialect.junit4 {
            true => ("org.junit.Assume", format!("{reason}, {condition}")),
            false => ("org.junit.jupiter.api.Assumptions", format!("{condition}, {reason}")),
        };
        self.test.imports.insert(format!("static {class}.assumeTrue"));
        self.lines.push(format!("assumeTrue({args});"));
    }

    fn body(&mut self, case: &Case) {
        let start = self.lines.len();
        self.lines.push("// Arrange".into());
        for (name, text) in &case.files {
            self.provide_file(name, text);
        }
        self.open_console(case);
        let last = case.steps.len() - 1;
        (0..last).for_each(|step| self.arrange(case, step));
        self.keep_changed_input(case);
        let act = self.act(case);
        self.repeat(case.steps[last].times - 1, &act);
        if self.lines.len() == start + 1 {
            self.lines[start] += ": nothing to set up";
        }
        self.lines.push(String::new());

        let negated = case.expect.negated;
        if let Check::Throws { exception, message } = &case.expect.check {
            return self.expect_exception(&act, exception.as_deref(), message.as_ref(), negated);
        }
        self.lines.push("// Act".into());
        if !matches!(case.expect.check, Check::Value { subject: Subject::Result, .. }) {
            self.repeat(1, &act);
        }
        let assert = |source: &mut Self| source.lines.extend([String::new(), "// Assert".into()]);
        let Check::Value { subject, select, relation, value, upper } = &case.expect.check else {
            assert(self);
            return self.assert_output(case);
        };
        let (whole, select) = match (subject, select) {
            (Subject::File, Some(Select::Key(name))) => (self.file_text(name), &None),
            (Subject::Printed, Some(Select::Key(label))) => {
                (format!("console.numberBeside({})", self.plain(label)), &None)
            }
            (Subject::Printed | Subject::File, _) => ("console.lastNumber()".into(), &None),
            (Subject::Argument(index), _) => (act.args[*index].clone(), select),
            (Subject::Result, _) => (self.result_of(case.last(), act.code), select),
        };
        // What is only compared need not be an object of its own.
        self.fresh_text &= value.any(&Value::is_computed);
        let (checked, ty) = (case.checked_type().unwrap_or(Type::Void), case.subject_type(*subject));
        let actual = match select {
            Some(select) => {
                let whole = self.kept(whole, &ty);
                self.part(whole, &ty, select)
            }
            None => whole,
        };
        let declared = self.ty(&checked);
        self.lines.push(format!("{declared} actual = {actual};"));
        assert(self);
        let value = if *subject == Subject::File { &as_read(value) } else { value };
        self.assert_value(&checked, *relation, value, upper.as_ref(), negated);
    }

    fn open_console(&mut self, case: &Case) {
        self.has_console = case.watches_output()
            || !case.typed.is_empty()
            || is_quietened(case)
            || [Effect::Reads, Effect::Exits, Effect::Threads].into_iter().any(|effect| case.may(effect))
            || case.steps.iter().any(|step| matches!(step.action, Action::Run { .. }));
        if self.has_console {
            self.test.helpers.extend([Helper::TestConsole, Helper::PrintedText].map(Helper::name));
            let typed: Vec<_> = case.typed.iter().map(|line| self.plain(line)).collect();
            self.lines.push(format!("TestConsole console = TestConsole.typing({});", typed.join(", ")));
        }
    }

    /// If `reverse` changes its list and returns it, `reverse(x) == x` could never fail without a copy.
    fn keep_changed_input(&mut self, case: &Case) {
        if let Check::Value { subject: Subject::Result, relation: Relation::Is | Relation::About, value, .. } =
            &case.expect.check
            && self.held(value).is_some()
            && value.ty(self.steps).element().is_some()
            && members_of(case.last()).iter().any(|member| !member.changes.is_empty())
        {
            self.early_expected = Some(self.expected(&Computed::Copy { of: value.clone() }.into()));
        }
    }

    fn expect_exception(&mut self, act: &Act, exception: Option<&str>, message: Option<&Value>, negated: bool) {
        self.lines.push("// Act and Assert".into());
        let call = if self.dialect.junit4 { self.statement(act) } else { self.lambda(act) };
        if negated && self.dialect.junit4 {
            return self.lines.push(format!("{call} // any exception fails the test"));
        }
        if negated {
            return self.assert("assertDoesNotThrow", &[&call]);
        }
        // A stack overflow is a crash too, but not an `Exception`.
        let class = self.class(exception.unwrap_or("java.lang.Throwable"));
        if self.dialect.junit4 {
            // `assertThrows` came only with JUnit 4.13.
            self.lines.push(format!(
                "Throwable thrown = null;\ntry {{\n{call}\n}} catch (Throwable caught) {{\nthrown = caught;\n}}"
            ));
            self.assert("assertTrue", &[&format!("thrown instanceof {class}")]);
        } else {
            let throws = self.assertion("assertThrows", &[&format!("{class}.class"), &call]);
            self.lines.push(if message.is_some() {
                format!("Throwable thrown = {throws};")
            } else {
                format!("{throws};")
            });
        }
        if let Some(message) = message {
            self.lines.push("String actual = String.valueOf(thrown.getMessage());".into());
            let part = self.text(&message.plain().to_lowercase());
            self.assert("assertTrue", &[&format!("actual.toLowerCase().contains({part})")]);
        }
    }
}
