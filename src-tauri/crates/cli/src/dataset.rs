//! `hunch dataset`.

use crate::progress;
use crate::report::Report;
use crate::shell::Shell;
use crate::text::{DIM, PLAIN, Text};
use anyhow::Result;
use clap::Args;
use hunch_dataset::{Options, Program};
use hunch_language::Languages;
use hunch_library::{Entry, Library};
use std::path::PathBuf;

#[derive(Args)]
pub struct DatasetOptions {
    /// Folders of code, course packs, files of written examples, or files in the methods2test format
    #[arg(required_unless_present = "built_in")]
    sources: Vec<PathBuf>,
    /// Also use the built-in library
    #[arg(long)]
    built_in: bool,
    /// The folder for the dataset
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The most examples about one program
    #[arg(long, value_name = "N", default_value_t = 28, value_parser = clap::value_parser!(u16).range(1..=500))]
    per_program: u16,
    /// How many of those the model is asked to word
    #[arg(long, value_name = "N", default_value_t = 1)]
    from_model: u16,
    /// The share of the programs that is kept to validate on
    #[arg(long, value_name = "PERCENT", default_value_t = 20, value_parser = clap::value_parser!(u8).range(0..=50))]
    validation: u8,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn dataset(shell: &Shell, options: DatasetOptions) -> Result<Report> {
    let built_in = if options.built_in { Library::built_in_entries()? } else { Vec::new() };
    let mut programs: Vec<_> = built_in.into_iter().map(|entry| program(&shell.hunch.languages, entry)).collect();
    for source in &options.sources {
        programs.extend(hunch_dataset::gather(&shell.hunch.languages, source)?);
    }
    if options.from_model > 0 && programs.iter().any(|program| program.written.is_empty()) {
        shell
            .hunch
            .models
            .writer()
            .map_err(|cause| anyhow::anyhow!("{cause:#} With --from-model 0 no model is needed."))?;
    }
    let (per_program, from_model) = (options.per_program.into(), options.from_model.into());
    let wanted = Options { seed: options.seed, per_program, from_model, validation_percent: options.validation.into() };
    let made = hunch_dataset::make(
        &shell.hunch.languages,
        &shell.hunch.search(),
        programs,
        &std::path::absolute(&options.out)?,
        &wanted,
        &progress::long_job(),
    )?;

    let mut text = Text::default();
    for (program, reason) in &made.left_out {
        text.line(DIM, format!("Left out {program}: {reason}."));
    }
    for (sentence, reason) in &made.refused {
        text.line(DIM, format!("Left out {sentence:?}: {reason}."));
    }
    let (train, validation, out) = (made.train, made.validation, options.out.display());
    text.line(
        PLAIN,
        format!(
            "{out} has {train} examples to train on and {validation} to validate on, from {} programs.",
            made.programs
        ),
    );
    Ok(Report::done(made, text))
}

fn program(languages: &Languages, entry: Entry) -> Program {
    let language = entry.language(languages);
    let member = entry.examples.iter().flat_map(|example| example.case.members()).next();
    let class = member.as_ref().and_then(|member| member.owner.split('.').next()).unwrap_or("Main");
    let sources = vec![language.source(&format!("{class}.{}", language.words().ending), &entry.code)];
    let beliefs = entry.examples.into_iter().map(|example| (example.belief, example.case)).collect();
    Program { family: entry.id.clone(), name: entry.id, sources, beliefs, ..Program::default() }
}
