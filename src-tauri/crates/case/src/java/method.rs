//! One test method: its comment, then Arrange, Act and Assert.

use super::expression::Source;
use super::{Dialect, Helper, Test, comment, generics, step_names};
use crate::{Action, Api, Case, Check, Effect, Select, Step, Subject, Type, Value};

/// `only_in_hunch` is a reason to skip the test elsewhere, beyond those that the Case itself shows.
pub fn test_method(case: &Case, name: &str, api: &Api, dialect: Dialect, only_in_hunch: Option<&str>) -> Test {
    let case = &generics::bound(case);
    let reason = only_in_hunch
        .or(case.may(Effect::Exits).then_some("the code can call System.exit, which would end the whole test run"))
        .or(case.may(Effect::Dialogs).then_some("the code opens dialogs, which Hunch answers for it"));
    let mut source = Source::open(name, api, dialect, reason);
    // A step whose result is not kept must not use up a name that an argument would like.
    let kept = |(at, name)| if is_used(case, at) { name } else { String::new() };
    source.variables = step_names(case).into_iter().enumerate().map(kept).collect();
    if case.tries() > 1 {
        source.lines.push("// The result can differ each time, so one try is not enough.".into());
        source.lines.push(format!("for (int attempt = 0; attempt < {}; attempt++) {{", case.tries()));
        source.body(case);
        source.lines.push("}".into());
    } else {
        source.body(case);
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

fn is_used(case: &Case, at: usize) -> bool {
    fn holds(value: &Value, at: usize) -> bool {
        match value {
            Value::New { args: values, .. } | Value::Items { items: values } => {
                values.iter().any(|value| holds(value, at))
            }
            Value::Entries { entries } => entries.iter().any(|(key, value)| holds(key, at) || holds(value, at)),
            _ => *value == Value::Earlier { step: at },
        }
    }
    let is_made = matches!(case.steps[at].action, Action::Let { .. }) && at + 1 < case.steps.len();
    let is_expected = matches!(&case.expect.check, Check::Value { value, .. } if holds(value, at));
    let uses = |later: &Step| match &later.action {
        Action::Call { on, args, .. } => *on == Some(at) || args.iter().any(|arg| holds(arg, at)),
        Action::Field { on, .. } => *on == Some(at),
        Action::Let { value, .. } => holds(value, at),
        Action::Run { .. } => false,
    };
    is_made || is_expected || case.steps[at..].iter().any(uses)
}

impl<'a> Source<'a> {
    fn open(name: &str, api: &'a Api, dialect: Dialect, only_in_hunch: Option<&str>) -> Source<'a> {
        let test = Test { name: name.into(), ..Test::default() };
        let mut source = Source { api, dialect, test, lines: Vec::new(), variables: Vec::new() };
        if let Some(reason) = only_in_hunch {
            source.skip_elsewhere(reason);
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

    fn skip_elsewhere(&mut self, reason: &str) {
        let (inside, reason) =
            ("Boolean.getBoolean(\"hunch.worker\")", self.text(&format!("Runs only in Hunch: {reason}")));
        let (class, args) = match self.dialect.junit4 {
            true => ("org.junit.Assume", format!("{reason}, {inside}")),
            false => ("org.junit.jupiter.api.Assumptions", format!("{inside}, {reason}")),
        };
        self.test.imports.insert(format!("static {class}.assumeTrue"));
        self.lines.extend([format!("assumeTrue({args});"), String::new()]);
    }

    fn body(&mut self, case: &Case) {
        let start = self.lines.len();
        self.lines.push("// Arrange".into());
        let watches_output = matches!(
            case.expect.check,
            Check::Prints { .. } | Check::PrintsNothing | Check::Value { subject: Subject::Printed, .. }
        );
        let is_program = matches!(case.last(), Action::Run { .. });
        let uses_keyboard = case.may(Effect::Reads) || case.may(Effect::Exits) || !case.typed.is_empty();
        let runs_program = case.steps.iter().any(|step| matches!(step.action, Action::Run { .. }));
        if watches_output || runs_program || uses_keyboard {
            self.test.helpers.extend([Helper::TestConsole, Helper::PrintedText]);
            let typed: Vec<_> = case.typed.iter().map(|line| self.text(&line.plain())).collect();
            self.lines.push(format!("TestConsole console = TestConsole.typing({});", typed.join(", ")));
        }
        let last = case.steps.len() - 1;
        (0..last).for_each(|step| self.arrange(case, step));

        let (mut call, args) = self.expression(case.last(), true);
        let through_console = !is_program && (watches_output || uses_keyboard);
        let keeps_result = matches!(case.expect.check, Check::Value { subject: Subject::Result, .. });
        if through_console {
            call = format!("console.{}(() -> {call})", if keeps_result { "call" } else { "run" });
        }
        self.repeat(case.steps[last].times - 1, &call);
        if self.lines.len() == start + 1 {
            self.lines[start] += ": nothing to set up";
        }
        self.lines.push(String::new());

        let negated = case.expect.negated;
        if let Check::Throws { exception, message } = &case.expect.check {
            return self.expect_exception(&call, exception.as_deref(), message.as_ref(), negated);
        }
        self.lines.push("// Act".into());
        if !keeps_result {
            self.lines.push(format!("{call};"));
        }
        let assert = |source: &mut Self| source.lines.extend([String::new(), "// Assert".into()]);
        match &case.expect.check {
            Check::Value { subject, select, relation, value, upper } => {
                let whole = match (subject, case.last().member()) {
                    (Subject::Argument(index), _) => args[*index].clone(),
                    (Subject::Printed, _) => "console.lastNumber()".into(),
                    (Subject::Result, Some(member)) => self.result(member, call),
                    (Subject::Result, None) => call,
                };
                let checked = case.checked_type().unwrap_or(Type::Void);
                let actual = match select {
                    Some(select) => self.select(whole, &case.subject_type(*subject), select),
                    None => whole,
                };
                let declared = self.ty(&checked);
                self.lines.push(format!("{declared} actual = {actual};"));
                assert(self);
                self.assert_value(&checked, *relation, value, upper.as_ref(), negated);
            }
            Check::Prints { text, about: true } if negated => {
                assert(self);
                let check = format!("console.assertPrintedAbout({});", self.text(&text.plain()));
                self.assert_not(|source| source.lines.push(check));
            }
            Check::Prints { text, about } => {
                assert(self);
                let check = if negated {
                    "NotPrinted"
                } else if *about {
                    "PrintedAbout"
                } else {
                    "Printed"
                };
                self.lines.push(format!("console.assert{check}({});", self.text(&text.plain())));
            }
            _ => {
                assert(self);
                self.lines.push(format!("console.assertPrinted{}();", if negated { "Something" } else { "Nothing" }));
            }
        }
    }

    /// A step before the last. Its result is kept only if a later step uses it.
    fn arrange(&mut self, case: &Case, at: usize) {
        let step = &case.steps[at];
        let is_used = is_used(case, at);
        let (mut call, _) = self.expression(&step.action, false);
        let is_program = matches!(step.action, Action::Run { .. });
        if !is_program && step.action.member().is_some_and(|member| member.may(Effect::Reads)) {
            call = format!("console.{}(() -> {call})", if is_used { "call" } else { "run" });
        }
        self.repeat(step.times - u32::from(is_used), &call);
        if is_used {
            if let Some(member) = step.action.member() {
                call = self.result(member, call);
            }
            let declared = self.ty(&step.action.returns());
            self.lines.push(format!("{declared} {} = {call};", self.variables[at]));
        }
    }

    fn repeat(&mut self, times: u32, call: &str) {
        match times {
            0..=2 => self.lines.extend((0..times).map(|_| format!("{call};"))),
            _ => self.lines.push(format!("for (int repeat = 0; repeat < {times}; repeat++) {{\n{call};\n}}")),
        }
    }

    /// The step as an expression, and its arguments. With `named`, each argument gets a variable.
    fn expression(&mut self, action: &Action, named: bool) -> (String, Vec<String>) {
        match action {
            Action::Call { on, method, args } => {
                let args = match named {
                    true => method
                        .params
                        .iter()
                        .zip(args)
                        .map(|(param, arg)| self.declare(&param.name, &param.ty, arg))
                        .collect(),
                    false => self.arguments(method, args),
                };
                (self.call(*on, method, &args), args)
            }
            Action::Let { value: Value::New { constructor, args }, .. } => {
                let args = self.arguments(constructor, args);
                (self.construct(constructor, &args), args)
            }
            Action::Let { ty, value } => (self.value(value, ty), Vec::new()),
            Action::Field { on, field } => (self.field(*on, field), Vec::new()),
            Action::Run { main, args } => {
                let args = args.iter().map(|arg| self.text(&arg.plain()));
                let args: Vec<_> = std::iter::once(self.binary_name(&main.owner)).chain(args).collect();
                (format!("console.runProgram({})", args.join(", ")), Vec::new())
            }
        }
    }

    fn select(&mut self, whole: String, ty: &Type, select: &Select) -> String {
        let mut name = whole;
        if !self.variables.contains(&name) {
            let (declared, variable) = (self.ty(ty), self.variable("result"));
            self.lines.push(format!("{declared} {variable} = {name};"));
            name = variable;
        }
        match (select, ty) {
            (Select::Size, Type::Array { .. }) => format!("{name}.length"),
            (Select::Size, Type::String) => format!("{name}.length()"),
            (Select::Size, _) => format!("{name}.size()"),
            (Select::Element(index), Type::Array { .. }) => format!("{name}[{}]", self.value(index, &Type::Int)),
            (Select::Key(value), Type::Map { key, .. }) => format!("{name}.get({})", self.value(value, key.unboxed())),
            (Select::Element(index) | Select::Key(index), _) => {
                format!("{name}.get({})", self.value(index, &Type::Int))
            }
        }
    }

    fn expect_exception(&mut self, call: &str, exception: Option<&str>, message: Option<&Value>, negated: bool) {
        self.lines.push("// Act and Assert".into());
        if negated && self.dialect.junit4 {
            return self.lines.push(format!("{call}; // any exception fails the test"));
        }
        let lambda = format!("() -> {call}");
        if negated {
            return self.assert("assertDoesNotThrow", &[&lambda]);
        }
        // A stack overflow is a crash too, but not an `Exception`.
        let class = self.class(exception.unwrap_or("java.lang.Throwable"));
        if self.dialect.junit4 {
            // `assertThrows` came only with JUnit 4.13.
            self.lines.push(format!(
                "Throwable thrown = null;\ntry {{\n{call};\n}} catch (Throwable caught) {{\nthrown = caught;\n}}"
            ));
            self.assert("assertTrue", &[&format!("thrown instanceof {class}")]);
        } else {
            let throws = self.assertion("assertThrows", &[&format!("{class}.class"), &lambda]);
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
