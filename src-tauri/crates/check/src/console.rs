//! Running a program by hand, and making a test of that run.

use crate::delivery::{Delivery, WrittenFile};
use anyhow::{Context, Result, ensure};
use hunch_case::{Action, Case, Check, Value};
use hunch_language::{FileWrite, Keyboard, Piece, PieceKind, ProgramEvent, Words};
use hunch_system::{Cancelled, Job, lock};
use hunch_workspace::{Checked, Origin, Reply, Target, Workspace, or_reply, try_cases, verdict};
use serde::Serialize;
use std::path::PathBuf;
use std::sync::Mutex;
use ts_rs::TS;

#[derive(Default)]
pub struct Console {
    keyboard: Mutex<Option<Keyboard>>,
    last: Mutex<Option<ProgramRun>>,
    /// Unlike `last`, also a run that was stopped.
    latest: Mutex<Option<ProgramRun>>,
}

#[derive(Clone)]
pub struct ProgramRun {
    path: PathBuf,
    pub args: Vec<String>,
    pub typed: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ConsoleEvent {
    Piece { piece: Piece },
    Waiting,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ConsoleEnd {
    pub summary: String,
    pub can_keep: bool,
    pub suggested: String,
    /// What the program did to the project's files.
    pub files: Vec<WrittenFile>,
}

impl Console {
    /// Returns when the program ends, with its files in the project. `args` is the command line as typed.
    pub fn run(
        &self,
        workspace: &Workspace,
        file: &str,
        args: &str,
        on: impl FnMut(ConsoleEvent),
        job: &Job,
    ) -> Result<Reply<ConsoleEnd>> {
        let keyboard = Keyboard::default();
        (*lock(&self.keyboard), *lock(&self.last)) = (Some(keyboard.clone()), None);
        let ended = self.run_with(workspace, (file, args), &keyboard, on, job);
        *lock(&self.keyboard) = None;
        ended
    }

    fn run_with(
        &self,
        workspace: &Workspace,
        (file, args): (&str, &str),
        keyboard: &Keyboard,
        mut on: impl FnMut(ConsoleEvent),
        job: &Job,
    ) -> Result<Reply<ConsoleEnd>> {
        let target = or_reply!(workspace.target(file, job)?);
        let (class, _) = target.api.program().with_context(|| no_main(&target))?;
        let (args, mut typed, mut recent) = (split_arguments(args), Vec::new(), Vec::<Piece>::new());
        let code = target.code.clone().given(args.iter().map(String::as_str));
        let mut delivery = Delivery::new(&workspace.project, &code);
        let keep = &mut |write: FileWrite| delivery.keep(write);
        let end = target.language.console(&code, (&class.binary_name, &args), keyboard, job, keep, &mut |event| {
            let ProgramEvent::Piece(piece) = event else { return on(ConsoleEvent::Waiting) };
            if piece.kind == PieceKind::Typed {
                typed.push(piece.text.clone());
            }
            if recent.len() >= 400 {
                recent.drain(..200);
            }
            recent.push(piece.clone());
            on(ConsoleEvent::Piece { piece });
        });
        let run = ProgramRun { path: workspace.project.root.join(file), args, typed };
        *lock(&self.latest) = Some(run.clone());
        let files = delivery.into_files();
        let end = match end {
            // The student has to hear of the files all the same.
            Err(error) if error.is::<Cancelled>() && !files.is_empty() => {
                let summary = "You stopped the program.".into();
                return Ok(Reply::done(ConsoleEnd { summary, can_keep: false, suggested: String::new(), files }));
            }
            end => end?,
        };
        let summary = match (&end.stop, &end.thrown, end.exit_status) {
            (Some(stop), ..) => verdict::stopped("The program", stop, &target),
            (_, Some(thrown), _) => format!("The program crashed with {}", verdict::crashed(thrown, &target)),
            (.., Some(status)) if status != 0 => {
                format!("The program ended with `{}({status})`.", target.language.words().exit)
            }
            _ => "The program ended.".into(),
        };
        let suggested = verdict::last_result_line(&recent).unwrap_or_default();
        let can_keep = end.stop.is_none() && recent.iter().any(|piece| piece.kind != PieceKind::Typed);
        *lock(&self.last) = can_keep.then_some(run);
        Ok(Reply::done(ConsoleEnd { summary, can_keep, suggested, files }))
    }

    /// What the file's latest run was given, however that ended.
    pub fn latest(&self, workspace: &Workspace, file: &str) -> Result<ProgramRun> {
        let latest = lock(&self.latest).clone().filter(|run| run.path == workspace.project.root.join(file));
        latest.context("There is no run to replay. Run the program first.")
    }

    pub fn type_line(&self, line: &str) -> Result<()> {
        let keyboard = lock(&self.keyboard).clone().context("The program has ended. Run it again to type into it.")?;
        line.split('\n').for_each(|line| keyboard.type_line(Some(line.trim_end_matches('\r'))));
        Ok(())
    }

    /// Makes a test of the last run, which should print `expected`.
    pub fn keep(&self, workspace: &Workspace, file: &str, expected: &str, job: &Job) -> Result<Reply<Checked>> {
        ensure!(!expected.trim().is_empty(), "Type the text that the program should print.");
        let expected = hunch_clarify::accepted(expected)?;
        let last = lock(&self.last).clone().filter(|last| last.path == workspace.project.root.join(file));
        let last = last.context("There is no run to keep. Run the program first.")?;
        let target = or_reply!(workspace.target(file, job)?);
        let (_, program) = target.api.program().with_context(|| no_main(&target))?;
        let run = Action::Run { main: program.main.clone(), args: last.args.iter().map(Value::text).collect() };
        let mut case = Case::new(vec![run.into()], Check::Prints { text: Value::text(expected), about: false });
        case.typed = last.typed.iter().map(Value::text).collect();
        let belief = case.reading();
        let cards = try_cases(&target, vec![case], &belief, Origin::Console, job)?;
        workspace.add_cards(&target, cards, job).map(Reply::done)
    }
}

fn no_main(target: &Target) -> String {
    let (file, Words { no_program, function, .. }) = (&target.file, target.language.words());
    format!("{file} {no_program}, so there is nothing to run. Type a belief about one of its {function}s.")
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
