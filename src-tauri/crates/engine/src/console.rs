//! Running a program by hand, and making a test of that run.

mod delivery;

use crate::{Checked, ConsoleEnd, ConsoleEvent, Engine, Origin, Reply, reply, verdict};
use anyhow::{Context, Result, ensure};
use delivery::Delivery;
use hunch_case::{Action, Case, Check, Value};
use hunch_java::{FileWrite, Keyboard, Piece, PieceKind, Project};
use hunch_system::{Cancelled, Job, lock};
use std::path::PathBuf;

#[derive(Default)]
pub(crate) struct Console {
    keyboard: Option<Keyboard>,
    last: Option<Session>,
}

#[derive(Clone)]
struct Session {
    path: PathBuf,
    args: Vec<String>,
    typed: Vec<String>,
}

impl Engine {
    /// Returns when the program ends, with its files in the project. `args` is the command line as typed.
    pub fn run_console(
        &self,
        project: &Project,
        file: &str,
        args: &str,
        mut on: impl FnMut(ConsoleEvent),
        job: &Job,
    ) -> Result<Reply<ConsoleEnd>> {
        let keyboard = Keyboard::default();
        *lock(&self.console) = Console { keyboard: Some(keyboard.clone()), last: None };
        let ended = reply(|| {
            let target = self.target(project, file, job)?;
            let (class, _) = target.api.program().with_context(|| no_main(file))?;
            let (args, mut typed, mut recent) = (split_arguments(args), Vec::new(), Vec::<Piece>::new());
            let code = target.code.clone().given(args.iter().map(String::as_str));
            let mut delivery = Delivery::new(project, &code);
            let keep = &mut |write: FileWrite| delivery.keep(write);
            let end = self.workers()?.console(&code, (&class.binary_name, &args), &keyboard, job, keep, |event| {
                let hunch_java::ConsoleEvent::Piece(piece) = event else { return on(ConsoleEvent::Waiting) };
                if piece.kind == PieceKind::Typed {
                    typed.push(piece.text.clone());
                }
                if recent.len() >= 400 {
                    recent.drain(..200);
                }
                recent.push(piece.clone());
                on(ConsoleEvent::Piece { piece });
            });
            let files = delivery.into_files();
            let end = match end {
                // The student has to hear of the files all the same.
                Err(error) if error.is::<Cancelled>() && !files.is_empty() => {
                    let summary = "You stopped the program.".into();
                    return Ok(ConsoleEnd { summary, can_keep: false, suggested: String::new(), files });
                }
                end => end?,
            };
            let summary = match (&end.stop, &end.thrown, end.exit_status) {
                (Some(stop), ..) => verdict::stopped("The program", stop, &target),
                (_, Some(thrown), _) => format!("The program crashed with {}", verdict::crashed(thrown, &target)),
                (.., Some(status)) if status != 0 => format!("The program ended with `System.exit({status})`."),
                _ => "The program ended.".into(),
            };
            let suggested = verdict::last_result_line(&recent).unwrap_or_default();
            let can_keep = end.stop.is_none() && recent.iter().any(|piece| piece.kind != PieceKind::Typed);
            lock(&self.console).last = can_keep.then(|| Session { path: project.root.join(file), args, typed });
            Ok(ConsoleEnd { summary, can_keep, suggested, files })
        });
        lock(&self.console).keyboard = None;
        ended
    }

    pub fn type_line(&self, line: &str) -> Result<()> {
        let keyboard =
            lock(&self.console).keyboard.clone().context("The program has ended. Run it again to type into it.")?;
        line.split('\n').for_each(|line| keyboard.type_line(Some(line.trim_end_matches('\r'))));
        Ok(())
    }

    /// Makes a test of the last run, which should print `expected`.
    pub fn keep_console(&self, project: &Project, file: &str, expected: &str, job: &Job) -> Result<Reply<Checked>> {
        ensure!(!expected.trim().is_empty(), "Type the text that the program should print.");
        let expected = hunch_clarify::accepted(expected)?;
        let session = lock(&self.console).last.clone().filter(|session| session.path == project.root.join(file));
        let session = session.context("There is no run to keep. Run the program first.")?;
        reply(|| {
            let target = self.target(project, file, job)?;
            let (_, program) = target.api.program().with_context(|| no_main(file))?;
            let run = Action::Run { main: program.main.clone(), args: session.args.iter().map(Value::text).collect() };
            let mut case = Case::new(vec![run.into()], Check::Prints { text: Value::text(expected), about: false });
            case.typed = session.typed.iter().map(Value::text).collect();
            let belief = case.reading();
            let cards = self.try_cases(&target, vec![case], &belief, Origin::Console, job)?;
            self.add_cards(project, &target, cards, job)
        })
    }
}

fn no_main(file: &str) -> String {
    format!("{file} has no `main` method, so there is nothing to run. Type a belief about one of its methods.")
}

/// As a terminal would: at spaces, except inside double quotes.
fn split_arguments(line: &str) -> Vec<String> {
    let (mut args, mut current, mut quoted) = (Vec::new(), None::<String>, false);
    for c in line.chars() {
        match c {
            '"' => {
                quoted = !quoted;
                current.get_or_insert_default();
            }
            _ if c.is_whitespace() && !quoted => args.extend(current.take()),
            _ => current.get_or_insert_default().push(c),
        }
    }
    args.extend(current);
    args
}

#[cfg(test)]
mod tests {
    #[test]
    fn quotes_hold_an_argument_together() {
        assert_eq!(super::split_arguments(r#" 3  "Ada L" "" it's"#), ["3", "Ada L", "", "it's"]);
    }
}
