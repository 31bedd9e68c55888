//! One test function: its comment, then Arrange, Act and Assert.

use super::literals::text;
use super::source::{INDENT, Source};
use super::steps::Act;
use hunch_case::names::step_names;
use hunch_case::text::comment;
use hunch_case::{Action, Case, Check, Computed, Effect, Relation, Select, Subject, Type, Value};
use hunch_language::Test;
use hunch_language::rendering::{as_read, members_of};

impl<'a> Source<'a> {
    pub fn skip_elsewhere(&mut self, reason: Option<&str>) {
        if let Some(reason) = reason {
            let call = self.helper("only_in_hunch", &[&text(reason)]);
            self.line(call);
            self.line("");
        }
    }

    pub fn write(&mut self, case: &'a Case) {
        self.steps = &case.steps;
        for (at, name) in step_names(case).iter().enumerate() {
            let is_made = matches!(case.steps[at].action, Action::Let { .. }) && at + 1 < case.steps.len();
            let wanted = if name.starts_with("result") { "earlier" } else { name };
            let name = if is_made || case.uses(at) { self.variable(wanted) } else { String::new() };
            self.results.push(name);
        }
        self.in_loops(case, |source, must_load| source.body(case, must_load));
    }

    pub fn close(mut self, claim: &str) -> Test {
        let (name, fixtures) = (&self.test.name, Vec::from_iter(self.fixtures).join(", "));
        let claim = format!("# Test case: {}", comment(claim, false));
        self.test.source = format!("{}\ndef {name}({fixtures}):\n{}\n", claim.trim_end(), self.lines.join("\n"));
        self.test
    }

    /// Only once a test is written is it known which modules it uses.
    pub fn insert_loads(&mut self, at: usize, depth: usize) {
        let loads = self.loads.iter().map(|load| INDENT.repeat(depth) + load);
        self.lines.splice(at..at, loads);
    }

    fn body(&mut self, case: &Case, must_load: bool) {
        let [arrange, ..] = self.headings;
        self.line(format!("# {arrange}"));
        let start = self.lines.len();
        for (name, content) in &case.files {
            let (name, content) = (self.plain(name), self.plain(content));
            let call = self.helper("write_file", &[&name, &content]);
            self.line(call);
        }
        let after_files = self.lines.len();
        if !case.typed.is_empty() || case.may(Effect::Reads) {
            let mut args = vec![self.fixture("monkeypatch").to_owned()];
            args.extend(case.typed.iter().map(|line| self.plain(line)));
            let call = self.helper("type_in", &[&args.join(", ")]);
            self.line(call);
        }
        (0..case.steps.len() - 1).for_each(|step| self.arrange(case, step));
        self.keep_changed_input(case);
        let act = self.act(case);
        let again = case.steps[case.steps.len() - 1].times - 1;
        if !case.watches_output() {
            self.repeat(again, &act.code);
        }
        let is_bare = self.lines.len() == start;
        self.line("");
        self.check(case, &act, if case.watches_output() { again + 1 } else { 1 });
        if must_load {
            // A module may read the files as it loads.
            let are_files_known =
                case.files.iter().all(|(name, content)| [name, content].iter().all(|it| it.member().is_none()));
            self.insert_loads(if are_files_known { after_files } else { start }, self.depth);
        }
        if is_bare && (!must_load || self.loads.is_empty()) {
            self.lines[start - 1] += ": nothing to set up";
        }
    }

    fn check(&mut self, case: &Case, act: &Act, times: u32) {
        let ([_, acting, asserting], check) = (self.headings, &case.expect.check);
        if let Check::Throws { exception, message } = check {
            self.line(format!("# {acting} and {asserting}"));
            return self.expect_exception(case, act, exception.as_deref(), message.as_ref());
        }
        self.line(format!("# {acting}"));
        let is_of_result = matches!(check, Check::Value { subject: Subject::Result, .. });
        let managers =
            if case.watches_output() { vec![self.screen()] } else { self.managers(case.last(), !is_of_result) };
        self.within(&managers, |source| match is_of_result {
            true => source.line(format!("result = {}", act.code)),
            false => source.repeat(times, &act.code),
        });
        let Check::Value { subject, select, relation, value, upper } = check else {
            self.line("");
            self.line(format!("# {asserting}"));
            return self.assert_output(case);
        };
        self.take_result(case, *subject, select.as_ref(), act, value);
        self.line("");
        self.line(format!("# {asserting}"));
        let value = match subject {
            Subject::File if !value.is_computed() => &as_read(&Value::text(value.plain())),
            _ => value,
        };
        self.assert_value(case, *relation, value, upper.as_ref());
    }

    /// The whole is in `result` before a part is taken, so that a card can show a whole that has no such part.
    fn take_result(&mut self, case: &Case, subject: Subject, select: Option<&Select>, act: &Act, expected: &Value) {
        let key = if let Some(Select::Key(key)) = select { Some(key) } else { None };
        let whole = match subject {
            Subject::Result => None,
            Subject::Argument(index) => act.args.get(index).cloned().flatten(),
            Subject::Printed => {
                let label = key.map(|label| format!("beside={}", self.plain(label)));
                Some(format!("screen.number({})", label.unwrap_or_default()))
            }
            Subject::File => {
                let name = key.map(|name| self.plain(name)).unwrap_or_default();
                Some(self.helper("read_file", &[&name]))
            }
        };
        if let Some(whole) = whole {
            self.line(format!("result = {whole}"));
        }
        let is_listed = |select: &&Select| **select == Select::Inside && act.code.starts_with("items_of(");
        let is_part = matches!(subject, Subject::Result | Subject::Argument(_));
        let Some(select) = select.filter(|select| is_part && !is_listed(select)) else { return };
        let is_dict = matches!(case.subject_type(subject), Type::Map { .. });
        let part = match key {
            Some(key) if is_dict && *expected == Value::Null => format!("result.get({})", self.key(key)),
            _ => self.part("result", select),
        };
        self.line(format!("result = {part}"));
    }

    /// If `reverse` changes its list and returns it, `reverse(x) == x` could never fail without a copy.
    fn keep_changed_input(&mut self, case: &Case) {
        if let Check::Value { subject: Subject::Result, relation: Relation::Is | Relation::About, value, .. } =
            &case.expect.check
            && self.held(value).is_some()
            && value.ty(self.steps).name().is_none()
            && members_of(case.last()).iter().any(|member| !member.changes.is_empty())
        {
            self.expected("expected", &Computed::Copy { of: value.clone() }.into());
            self.has_expected = true;
        }
    }

    fn expect_exception(&mut self, case: &Case, act: &Act, exception: Option<&str>, message: Option<&Value>) {
        let mut managers = self.managers(case.last(), case.expect.negated);
        if case.expect.negated {
            managers.insert(0, self.helper("does_not_raise", &[]));
            return self.within(&managers, |source| source.line(&act.code));
        }
        let raises = format!("{}({})", self.library("pytest.raises"), self.class(exception.unwrap_or("Exception")));
        managers.insert(0, if message.is_some() { raises + " as raised" } else { raises });
        self.within(&managers, |source| source.line(&act.code));
        if let Some(message) = message {
            self.line("result = str(raised.value)");
            self.assert(format!("{} in result.lower()", text(&message.plain().to_lowercase())));
        }
    }
}
