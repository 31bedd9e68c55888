//! What the discovery benchmark can be told.

use clap::Args;
use std::path::PathBuf;

#[derive(Args, Default)]
pub struct Options {
    /// A folder with one project in each of its folders
    #[arg(required_unless_present = "library", conflicts_with = "library")]
    pub projects: Option<PathBuf>,
    /// Measure the sources of Apache Commons Codec instead
    #[arg(long)]
    pub library: bool,
    /// Only this many files, drawn at random
    #[arg(long, value_name = "N")]
    pub sample: Option<usize>,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Plant at most this many bugs in a file
    #[arg(long, value_name = "N")]
    pub bugs: Option<usize>,
    /// Choose the cards without the planted bugs in view
    #[arg(long)]
    pub unguided: bool,
    /// Let the model propose inputs
    #[arg(long)]
    pub model: bool,
    /// Also run the tests with plain javac and JUnit, which nothing contains
    #[arg(long)]
    pub outside: bool,
    /// Also run PIT's command line on the same tests
    #[arg(long, requires = "outside")]
    pub pit: bool,
    /// Also run mutmut on the same tests of Python, which nothing contains
    #[arg(long, conflicts_with = "outside")]
    pub mutmut: bool,
    /// Keep each result in this file, and skip the files that are there already
    #[arg(long, value_name = "FILE")]
    pub resume: Option<PathBuf>,
}
