//! A Case's steps as Python statements.

use super::literals::{container, text};
use super::source::Source;
use hunch_case::{Action, Case, Check, Computed, Effect, Member, Param, Passing, Subject, Type, Value};
use hunch_language::rendering::{members_in, members_of};

/// The last step as an expression.
pub struct Act {
    pub code: String,
    /// The variable of each argument that has one.
    pub args: Vec<Option<String>>,
}

impl Source<'_> {
    /// A step before the last. Its result is kept only if a later step uses it.
    pub fn arrange(&mut self, case: &Case, at: usize) {
        let (step, name) = (&case.steps[at], self.results[at].clone());
        let code = self.expression(&step.action, &[], true);
        let mut managers = self.managers(&step.action, name.is_empty());
        if case.throwing.contains(&at) {
            self.line("# This test is about what happens next.");
            managers.insert(0, format!("{}(Exception)", self.library("contextlib.suppress")));
        }
        self.within(&managers, |source| {
            source.repeat(step.times - u32::from(!name.is_empty()), &code);
            if !name.is_empty() {
                source.line(format!("{name} = {code}"));
            }
        });
    }

    /// What has to stand around a step. With `may_exit`, the test has no need of its result.
    pub fn managers(&mut self, action: &Action, may_exit: bool) -> Vec<String> {
        let members = if matches!(action, Action::Run { .. }) { Vec::new() } else { members_of(action) };
        let may = |effect| members.iter().any(|member| member.may(effect));
        let wanted = [(may(Effect::Threads), "other_threads"), (may_exit && may(Effect::Exits), "until_exit")];
        wanted.into_iter().filter(|(is_wanted, _)| *is_wanted).map(|(_, name)| self.helper(name, &[])).collect()
    }

    /// The last step, with a variable for each argument.
    pub fn act(&mut self, case: &Case) -> Act {
        let (check, mut variables) = (&case.expect.check, Vec::new());
        if let Action::Call { method, args, .. } = case.last() {
            let inner = members_in(args);
            // What is raised or printed while the arguments are made is part of the claim.
            let is_claimed = match check {
                Check::Throws { .. } => !inner.is_empty(),
                _ => case.watches_output() && inner.iter().any(|it| it.may(Effect::Prints) || it.may(Effect::Reads)),
            };
            for (at, (param, arg)) in method.params.iter().zip(args).enumerate() {
                let is_subject =
                    matches!(check, Check::Value { subject: Subject::Argument(index), .. } if *index == at);
                variables.push(
                    (is_subject || !is_claimed && suits_a_variable(param, arg)).then(|| self.declare(param, arg)),
                );
            }
        }
        let expects_exit = matches!(check, Check::Throws { exception: Some(class), .. } if class == "SystemExit");
        let code = self.expression(case.last(), &variables, !expects_exit);
        Act { code: self.listed(code, &case.last().returns()), args: variables }
    }

    fn declare(&mut self, param: &Param, arg: &Value) -> String {
        self.held(arg).unwrap_or_else(|| {
            let (code, name) = (self.value(arg, &param.ty), self.variable(&param.name));
            self.line(format!("{name} = {code}"));
            name
        })
    }

    pub fn repeat(&mut self, times: u32, code: &str) {
        if times <= 2 {
            return (0..times).for_each(|_| self.line(code));
        }
        self.open(format!("for _ in range({times})"));
        self.line(code);
        self.depth -= 1;
    }

    fn expression(&mut self, action: &Action, variables: &[Option<String>], may_exit: bool) -> String {
        match action {
            Action::Call { on, method, args } => {
                let args = self.passed(method, args, variables);
                self.call(on.map(|on| self.results[on].clone()), method, &args)
            }
            Action::Let { ty, value } => self.value(value, ty),
            Action::Field { on, field } => self.field(on.map(|on| self.results[on].clone()), field),
            Action::Run { main, args } => self.run(main, args, may_exit),
        }
    }

    fn run(&mut self, main: &Member, args: &[Value], may_exit: bool) -> String {
        let mut parts = vec![text(self.api.class(&main.owner).map_or(&self.code.file, |module| &module.binary_name))];
        let args: Vec<_> = args.iter().map(|arg| self.plain(arg)).collect();
        parts.extend((!args.is_empty()).then(|| format!("args={}", container("list", &args))));
        parts.extend((!may_exit).then(|| "may_exit=False".into()));
        self.helper("run", &[&parts.join(", ")])
    }

    /// A value as the text that is typed, printed or saved. The helper makes text of one that is worked out.
    pub fn plain(&mut self, value: &Value) -> String {
        match value {
            _ if value.any(&Value::is_computed) => self.value(value, &Type::Any),
            Value::Text { text: plain } | Value::Char { text: plain } => text(plain),
            _ => text(&self.api.accent().write(value)),
        }
    }
}

fn suits_a_variable(param: &Param, arg: &Value) -> bool {
    let is_inline = *arg == Value::Omitted || matches!(arg.computed(), Some(Computed::Lambda { .. }));
    !is_inline && matches!(param.passing, Passing::Plain | Passing::Named)
}
