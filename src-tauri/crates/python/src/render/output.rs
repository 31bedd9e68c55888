//! The parts of a test that deal with the screen.

use super::source::Source;
use hunch_case::{Case, Check, Manner};
use hunch_language::rendering::is_any_text;

impl Source<'_> {
    pub fn screen(&mut self) -> String {
        let capsys = self.fixture("capsys");
        self.helper("Screen", &[capsys]) + " as screen"
    }

    pub fn assert_output(&mut self, case: &Case) {
        let negated = case.expect.negated;
        let (text, how, label) = match &case.expect.check {
            Check::Prints { text, about: false } if !negated && is_any_text(text, case) => (text, "somewhere", None),
            Check::Prints { text, about } => (text, if *about { "about" } else { "" }, None),
            Check::PrintsAs { text, manner: Manner::AsWritten } => (text, "as written", None),
            Check::PrintsAs { text, manner: Manner::Line } => (text, "line", None),
            Check::PrintsAs { text, manner: Manner::Exactly } => (text, "exactly", None),
            Check::PrintsAs { text, manner: Manner::Beside(label) } => (text, "", Some(label)),
            _ => {
                return self.line(format!("screen.assert_printed_{}()", if negated { "something" } else { "nothing" }));
            }
        };
        let mut args = vec![self.plain(text)];
        args.extend((!how.is_empty()).then(|| format!("how=\"{how}\"")));
        args.extend(label.map(|label| format!("beside={}", self.plain(label))));
        self.line(format!("screen.assert_{}printed({})", if negated { "not_" } else { "" }, args.join(", ")));
    }
}
