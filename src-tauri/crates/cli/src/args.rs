//! The commands and their arguments.

use crate::dataset::DatasetOptions;
use crate::eval::EvalOptions;
use crate::forget::ForgetOptions;
use crate::library::LibraryAction;
use crate::pack::PackAction;
use crate::plan::PlanOptions;
use crate::rank::Ranking;
use crate::report::{Exit, Report};
use crate::setup::SetupOptions;
use crate::text::{PLAIN, Text};
use crate::train::TrainOptions;
use crate::xml::XmlFiles;
use clap::{Arg, ArgAction, ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use hunch_clarify::Answer;
use serde::Serialize;
use std::path::PathBuf;
use std::process::ExitCode;

/// Say what you think your Java or Python code does. Hunch writes the test and runs it, offline.
#[derive(Parser)]
#[command(name = "hunch", version, after_help = "Example: hunch check Factorial.java \"i think 5 should give 100\"")]
pub struct Arguments {
    /// A folder, a file of code or a course pack to open in the window
    pub path: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Print one JSON object
    #[arg(long, global = true)]
    pub json: bool,
    /// The project's folder, when Hunch should not work it out from the file
    #[arg(long, global = true, value_name = "DIR")]
    pub project: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Turn a belief into a test, run it and save it
    Check {
        file: PathBuf,
        /// What you think the code does, in quotes
        #[arg(allow_hyphen_values = true)]
        belief: String,
        #[command(flatten)]
        answers: Answers,
    },
    /// Check a belief, and show the lines and values that led to the result
    Explain {
        file: PathBuf,
        /// What you think the code does, in quotes
        #[arg(allow_hyphen_values = true)]
        belief: String,
        #[command(flatten)]
        answers: Answers,
    },
    /// Run the tests of a file or a folder
    Run {
        path: PathBuf,
        /// Run first the tests that are likeliest to notice what has changed
        #[arg(long)]
        changed: bool,
        #[command(flatten)]
        ranking: Ranking,
        #[command(flatten)]
        xml: XmlFiles,
    },
    /// Zip a project's code, data files and tests with a report, to hand in
    Export {
        path: PathBuf,
        /// The zip file to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// List the tests, with those likeliest to notice what has changed first
    Rank {
        path: PathBuf,
        #[command(flatten)]
        ranking: Ranking,
    },
    /// Give the tests in a file realistic data, telling names and comments
    Polish {
        file: PathBuf,
        /// Save the result, and do not just print it
        #[arg(long)]
        write: bool,
    },
    /// Find the cases that matter in a file, for you to guess
    Discover {
        file: PathBuf,
        /// Show the hidden cards too
        #[arg(long)]
        reveal: bool,
        /// Save the cards on show as tests
        #[arg(long)]
        keep: bool,
    },
    /// Describe a case to uncover its card
    Guess {
        file: PathBuf,
        /// What you think the code does, in quotes
        #[arg(allow_hyphen_values = true)]
        guess: String,
        #[command(flatten)]
        answers: Answers,
    },
    /// Plant bugs in a copy of a file, and see which ones your tests catch
    Bugs { file: PathBuf },
    /// Plan tests from an assignment's text
    Plan(PlanOptions),
    /// Show how thoroughly a problem like this one is usually tested
    Similar { file: PathBuf },
    /// List or delete what Hunch has learnt from you
    #[command(subcommand)]
    Library(LibraryAction),
    /// Delete all that Hunch keeps about a project, or about everything. Code and saved tests stay
    Forget(ForgetOptions),
    /// Build, open and mark course packs
    #[command(subcommand)]
    Pack(PackAction),
    /// List, download, choose or import language models
    #[command(subcommand)]
    Model(ModelAction),
    /// Make training examples from source code
    Dataset(DatasetOptions),
    /// Tune a model on a dataset
    Train(TrainOptions),
    /// Measure how often the verdicts on labelled beliefs are right
    Eval(EvalOptions),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Manual,
    /// Fetch whatever Hunch lacks: Java, Python and the models
    Setup(SetupOptions),
    /// Check that Hunch has everything that it needs
    Doctor,
    #[command(name = hunch_model::host::COMMAND, hide = true)]
    ModelProcess { model: PathBuf, saved_prompts: PathBuf, adapter: Option<PathBuf> },
}

#[derive(Subcommand)]
pub enum ModelAction {
    /// Show the models that Hunch knows
    List,
    /// Download a model, or with no name the selected one
    Get { name: Option<String> },
    /// Select a model, and download it if need be
    Use { name: String },
    /// Copy in a GGUF file, and select it
    Import { file: PathBuf },
    /// Delete a model that you downloaded or imported
    Remove { name: String },
}

/// `--choose` and `--answer` in the order given, which the derived parser would lose.
pub struct Answers(pub Vec<Answer>);

impl Args for Answers {
    fn augment_args(command: clap::Command) -> clap::Command {
        let option = |name: &'static str| Arg::new(name).long(name).action(ArgAction::Append);
        let choose = option("choose").value_name("N").value_parser(clap::value_parser!(u16).range(1..));
        let answer = option("answer").value_name("TEXT").allow_hyphen_values(true);
        command
            .arg(choose.help("Answer the next question with its Nth choice, counting from 1"))
            .arg(answer.help("Answer the next question in words"))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Answers {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let places = |name| matches.indices_of(name).into_iter().flatten();
        let choices = matches.get_many::<u16>("choose").into_iter().flatten();
        let choices = choices.map(|number| Answer::Choice { index: usize::from(number - 1) });
        let texts = matches.get_many::<String>("answer").into_iter().flatten();
        let texts = texts.map(|text| Answer::Text { text: text.clone() });
        let mut placed: Vec<_> = places("choose").zip(choices).chain(places("answer").zip(texts)).collect();
        placed.sort_by_key(|(place, _)| *place);
        Ok(Answers(placed.into_iter().map(|(_, answer)| answer).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|answers| *self = answers)
    }
}

pub fn completions(shell: clap_complete::Shell) -> anyhow::Result<Report> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "hunch", &mut script);
    printed(script)
}

/// One page, with a section for each command.
pub fn manual() -> anyhow::Result<Report> {
    let (mut hunch, mut page) = (Arguments::command().disable_help_subcommand(true), Vec::new());
    hunch.build();
    let man = clap_mangen::Man::new(hunch.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    page.extend(b".SH COMMANDS\n");
    for command in hunch.get_subcommands_mut().filter(|command| !command.is_hide_set()) {
        let help = command.render_help().to_string().replace('\\', "\\e").replace('-', "\\-").replace('\n', "\n\\&");
        page.extend(format!(".SS {}\n.nf\n{help}\n.fi\n", command.get_name()).bytes());
    }
    page.extend(b".SH EXIT STATUS\n0: done. 1: a test failed or was stopped. 2: bad input, or an error. 3: Hunch has a question.\n");
    printed(page)
}

/// An object with one field.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Printed<'a> {
    Text(&'a str),
    Help(&'a str),
    Error(&'a str),
}

fn printed(bytes: Vec<u8>) -> anyhow::Result<Report> {
    let (words, mut text) = (String::from_utf8(bytes)?, Text::default());
    text.put(PLAIN, &words);
    Ok(Report::done(Printed::Text(&words), text))
}

/// Prints bad usage, or the help that was asked for.
pub fn refuse(error: &clap::Error) -> ExitCode {
    let exit = if error.use_stderr() { Exit::Error } else { Exit::Done };
    if std::env::args_os().take_while(|argument| argument != "--").any(|argument| argument == "--json") {
        let text = error.render().to_string();
        let text = text.trim_start_matches("error: ").trim_end();
        let printed = if error.use_stderr() { Printed::Error(text) } else { Printed::Help(text) };
        return Report::new(printed, Text::default(), exit).print(true);
    }
    // A closed pipe means that the reader has seen enough.
    let _ = error.print();
    ExitCode::from(exit as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_belief_may_start_with_a_minus_and_answers_keep_their_order() {
        let line = ["hunch", "check", "A.java", "-1 throws", "--choose", "2", "--answer", "-5", "--choose=1", "--json"];
        let arguments = Arguments::try_parse_from(line).unwrap();
        let Some(Command::Check { belief, answers, .. }) = arguments.command else { panic!("not a check") };
        assert!(arguments.json);
        assert_eq!(belief, "-1 throws");
        assert_eq!(format!("{:?}", answers.0), r#"[Choice { index: 1 }, Text { text: "-5" }, Choice { index: 0 }]"#);
    }
}
