//! The parts of a test that deal with the screen and with files.

use super::expression::Source;
use hunch_case::{Case, Check, Manner, Type, Value};
use hunch_language::rendering::is_any_text;

impl Source<'_> {
    /// A value as the text that is typed, printed or saved.
    pub fn plain(&mut self, value: &Value) -> String {
        if !value.is_computed() {
            return self.text(&value.plain());
        }
        match self.exactly(value) {
            (code, Type::String) if value.member().is_none() => code,
            (code, Type::Array { of }) if *of != Type::Char => {
                let method = if of.is_primitive() { "toString" } else { "deepToString" };
                format!("{}.{method}({code})", self.class("java.util.Arrays"))
            }
            (code, _) => format!("String.valueOf({code})"),
        }
    }

    pub fn assert_output(&mut self, case: &Case) {
        let expect = &case.expect;
        let (kind, has_opposite, label, text) = match &expect.check {
            Check::Prints { text, about: false } if !expect.negated && is_any_text(text, case) => {
                ("Somewhere", false, None, text)
            }
            Check::Prints { text, about: false } => ("", true, None, text),
            Check::Prints { text, about: true } => ("About", false, None, text),
            Check::PrintsAs { text, manner: Manner::AsWritten } => ("AsWritten", true, None, text),
            Check::PrintsAs { text, manner: Manner::Line } => ("Line", true, None, text),
            Check::PrintsAs { text, manner: Manner::Exactly } => ("Exactly", false, None, text),
            Check::PrintsAs { text, manner: Manner::Beside(label) } => ("Beside", true, Some(label), text),
            _ => {
                let what = if expect.negated { "Something" } else { "Nothing" };
                return self.lines.push(format!("console.assertPrinted{what}();"));
            }
        };
        let mut args: Vec<_> = label.into_iter().map(|label| self.plain(label)).collect();
        let is_fraction = text.is_computed() && text.ty(self.steps).is_floating() && ["", "Beside"].contains(&kind);
        args.push(if is_fraction { format!("console.asPrinted({})", self.exactly(text).0) } else { self.plain(text) });
        let line = |not: &str| format!("console.assert{not}Printed{kind}({});", args.join(", "));
        match (expect.negated, has_opposite) {
            (false, _) => self.lines.push(line("")),
            (true, true) => self.lines.push(line("Not")),
            (true, false) => self.assert_not(|source| source.lines.push(line(""))),
        }
    }

    pub fn provide_file(&mut self, name: &Value, text: &Value) {
        let (files, path, text) = (self.class("java.nio.file.Files"), self.path(name), self.plain(text));
        if name.plain().contains(['/', '\\']) {
            self.lines.push(format!("{files}.createDirectories({path}.toAbsolutePath().getParent());"));
        }
        self.lines.push(format!("{files}.write({path}, {text}.getBytes(\"UTF-8\"));"));
    }

    /// Its lines, joined by line feeds whatever the system wrote.
    pub fn file_text(&mut self, name: &Value) -> String {
        format!("String.join(\"\\n\", {}.readAllLines({}))", self.class("java.nio.file.Files"), self.path(name))
    }

    fn path(&mut self, name: &Value) -> String {
        format!("{}.get({})", self.class("java.nio.file.Paths"), self.plain(name))
    }
}
