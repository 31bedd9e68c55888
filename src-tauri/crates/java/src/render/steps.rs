//! A Case's steps as Java statements.

use super::expression::Source;
use hunch_case::text::capital;
use hunch_case::{Action, Case, Check, Computed, Effect, Member, Subject, Type, Value};
use hunch_language::rendering::{members_in, members_of};
use hunch_language::rounds::has_loops;

/// A step as an expression.
pub struct Act {
    pub code: String,
    pub args: Vec<String>,
    /// Java takes a call or a `new` as a statement, but not a sum, a field or a cast.
    is_statement: bool,
}

impl Act {
    fn call(code: String, args: Vec<String>) -> Act {
        Act { code, args, is_statement: true }
    }

    fn through_console(self, keeps_result: bool) -> Act {
        let method = if keeps_result || !self.is_statement { "call" } else { "run" };
        Act::call(format!("console.{method}(() -> {})", self.code), self.args)
    }
}

pub fn uses_console(member: &Member) -> bool {
    [Effect::Prints, Effect::Reads, Effect::Threads].into_iter().any(|effect| member.may(effect))
}

/// What a loop prints goes to the console, so that it does not fill the screen under plain JUnit.
pub fn is_quietened(case: &Case) -> bool {
    case.may(Effect::Prints) && has_loops(case)
}

impl Source<'_> {
    /// A step before the last. Its result is kept only if a later step uses it.
    pub fn arrange(&mut self, case: &Case, at: usize) {
        let step = &case.steps[at];
        let is_used = !self.variables[at].is_empty() && !case.throwing.contains(&at);
        let mut act = self.expression(&step.action, false);
        // A claim about the output is about the last step's.
        let is_quiet = is_quietened(case) && !case.watches_output();
        let needs_console =
            |it: &Member| it.may(Effect::Reads) || it.may(Effect::Threads) || is_quiet && it.may(Effect::Prints);
        if !matches!(step.action, Action::Run { .. }) && members_of(&step.action).iter().any(needs_console) {
            act = act.through_console(is_used);
        }
        if case.throwing.contains(&at) {
            self.lines.push("try {".into());
            self.repeat(step.times, &act);
            let catch = "} catch (Throwable ignored) {\n// This test is about what happens next.\n}";
            return self.lines.push(catch.into());
        }
        self.repeat(step.times - u32::from(is_used), &act);
        if is_used {
            let result = self.result_of(&step.action, act.code);
            let declared = self.ty(&step.action.returns());
            self.lines.push(format!("{declared} {} = {result};", self.variables[at]));
        }
    }

    /// The last step, with a variable for each argument.
    pub fn act(&mut self, case: &Case) -> Act {
        let inner = if let Action::Call { args, .. } = case.last() { members_in(args) } else { Vec::new() };
        let subject = if let Check::Value { subject, .. } = case.expect.check { Some(subject) } else { None };
        // What is thrown or printed while the arguments are made is part of the claim.
        let is_claimed = match case.expect.check {
            Check::Throws { .. } => !inner.is_empty(),
            _ => self.has_console && inner.iter().any(uses_console),
        };
        let act = self.expression(case.last(), !is_claimed || matches!(subject, Some(Subject::Argument(_))));
        let is_program = matches!(case.last(), Action::Run { .. });
        if self.has_console && !is_program { act.through_console(subject == Some(Subject::Result)) } else { act }
    }

    pub fn result_of(&mut self, action: &Action, code: String) -> String {
        match action.member() {
            Some(member) => self.result(member, code),
            None => code,
        }
    }

    pub fn statement(&mut self, act: &Act) -> String {
        let code = &act.code;
        if act.is_statement { format!("{code};") } else { format!("Object {} = {code};", self.variable("unused")) }
    }

    pub fn lambda(&mut self, act: &Act) -> String {
        if act.is_statement { format!("() -> {}", act.code) } else { format!("() -> {{ {} }}", self.statement(act)) }
    }

    pub fn repeat(&mut self, times: u32, act: &Act) {
        if times > 2 {
            let statement = self.statement(act);
            return self.lines.push(format!("for (int repeat = 0; repeat < {times}; repeat++) {{\n{statement}\n}}"));
        }
        for _ in 0..times {
            let statement = self.statement(act);
            self.lines.push(statement);
        }
    }

    fn expression(&mut self, action: &Action, names_arguments: bool) -> Act {
        match action {
            Action::Call { on, method, args } => {
                let args = if names_arguments { self.named(method, args) } else { self.arguments(method, args) };
                Act::call(self.call(on.map(|on| self.variables[on].clone()), method, &args), args)
            }
            Action::Let { value: Value::New { constructor, args }, .. } => {
                let args = self.arguments(constructor, args);
                Act::call(self.construct(constructor, &args), args)
            }
            Action::Let { ty, value } => {
                let is_statement = matches!(value.computed(), Some(Computed::Call { method, .. })
                    if method.returns == Type::Void || !self.needs_reflection(method));
                Act { code: self.bare(value, ty), args: Vec::new(), is_statement }
            }
            Action::Field { on, field } => {
                let code = self.field(on.map(|on| self.variables[on].clone()), field);
                Act { code, args: Vec::new(), is_statement: false }
            }
            Action::Run { main, args } => {
                let class = self.binary_name(&main.owner);
                let args: Vec<_> = std::iter::once(class).chain(args.iter().map(|arg| self.plain(arg))).collect();
                Act::call(format!("console.runProgram({})", args.join(", ")), Vec::new())
            }
        }
    }

    fn named(&mut self, method: &Member, args: &[Value]) -> Vec<String> {
        let declare = |(param, arg): (&hunch_case::Param, &Value)| {
            // Hunch shows a variable of that name as what the student expected.
            let is_taken = param.name.trim_end_matches(char::is_numeric) == "expected";
            let name = if is_taken { format!("the{}", capital(&param.name)) } else { param.name.clone() };
            self.declare(&name, &param.ty, arg)
        };
        method.params.iter().zip(args).map(declare).collect()
    }
}
