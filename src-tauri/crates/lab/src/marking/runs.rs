//! Runs `hunch pack grade` and the script, and compares them.

use super::answers::{self, Files};
use super::downloads::Platform;
use super::plain;
use super::students::{self, Student};
use crate::product;
use anyhow::{Context, Result, ensure};
use hunch_app::Hunch;
use hunch_eval::figures::{Figures, note, rounded, timed};
use hunch_eval::processes::{self, Owned};
use hunch_java::Jvm;
use hunch_system::disk;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::num::NonZero;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

#[derive(clap::Args)]
pub struct Options {
    /// A class of a tenth of this size is also marked, on the first platform
    #[arg(long, default_value_t = 200, value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(10..))]
    students: usize,
    #[arg(long, value_delimiter = ',', default_value = "moodle,canvas,blackboard,folders")]
    platforms: Vec<Platform>,
    /// How many students the script is timed on
    #[arg(long, default_value = "10")]
    sample: NonZero<usize>,
}

#[derive(Deserialize)]
struct Answer {
    submissions: Vec<Row>,
}

#[derive(Deserialize)]
struct Row {
    student: String,
    id: Option<String>,
    flags: Vec<String>,
    marks: Vec<Points>,
    files: Vec<serde::de::IgnoredAny>,
}

#[derive(Deserialize)]
struct Points {
    points: f64,
}

#[derive(Default, Serialize)]
struct Run {
    platform: String,
    students: usize,
    same_as_junit: usize,
    flagged: usize,
    flagged_and_different: usize,
    silently_wrong: usize,
    files_unaccounted: usize,
    seconds: f64,
    cpu_seconds: Option<f64>,
    peak_mb: f64,
}

/// That of this process's children which have ended, and of theirs. Only Linux tells.
fn cpu_seconds() -> Option<f64> {
    let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
    let ticks = stat.rsplit_once(") ")?.1.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().ok());
    ticks.sum::<Option<f64>>().map(|ticks| ticks / 100.0)
}

/// The result, its seconds, and the CPU seconds of the programs that it ran.
fn costing<T>(work: impl FnOnce() -> Result<T>) -> Result<(T, f64, Option<f64>)> {
    let before = cpu_seconds();
    let (result, ms) = timed(work);
    Ok((result?, rounded(ms / 1000.0), cpu_seconds().zip(before).map(|(after, before)| rounded(after - before))))
}

struct Bench<'a> {
    jvm: Jvm,
    folder: &'a Path,
    /// Plain JUnit's points for each distinct answer.
    known: HashMap<(usize, Files), f64>,
}

pub fn measure(hunch: &Hunch, options: &Options) -> Result<Figures> {
    let folder = tempfile::tempdir()?;
    answers::pack().iter().try_for_each(|(path, text)| disk::write(&folder.path().join("lab").join(path), text))?;
    let mut bench = Bench { jvm: Jvm::new(&hunch.folders)?, folder: folder.path(), known: HashMap::new() };
    let first = *options.platforms.first().context("Name a platform.")?;
    let mut runs = vec![bench.run(first, options.students / 10)?];
    let (sample, seconds, cpu) = costing(|| bench.script(options.sample.get()))?;
    for platform in &options.platforms {
        runs.push(bench.run(*platform, options.students)?);
    }
    let (small, large, scale) = (&runs[0], &runs[1], options.students as f64 / sample as f64);
    let ratio = |one: Option<f64>, other: Option<f64>| one.zip(other).map(|(one, other)| rounded(one / other));
    Ok(Figures::new("marking", None, options.students * options.platforms.len())
        .with("distinct_answers", bench.known.len())
        .with("script_students", sample)
        .with("script_seconds", seconds)
        .with("script_cpu_seconds", cpu)
        .with("times_as_fast", rounded(seconds * scale / large.seconds))
        .with("times_less_cpu", ratio(cpu.map(|cpu| cpu * scale), large.cpu_seconds))
        .with("time_for_ten_times_the_class", rounded(large.seconds / small.seconds))
        .with("cpu_for_ten_times_the_class", ratio(large.cpu_seconds, small.cpu_seconds))
        .with("memory_for_ten_times_the_class", rounded(large.peak_mb / small.peak_mb))
        .with("runs", &runs))
}

impl Bench<'_> {
    /// Marks the tidied files of so many students on every core, and says how many there were.
    fn script(&mut self, sample: usize) -> Result<usize> {
        let class = students::class(sample, 0);
        let tasks: Vec<_> = class
            .iter()
            .flat_map(|it| it.tidied.iter().enumerate())
            .filter_map(|(at, files)| Some((at, files.as_ref()?)))
            .collect();
        let (next, jvm) = (std::sync::Mutex::new(tasks.into_iter()), &self.jvm);
        let work = || -> Result<Vec<_>> {
            let tasks = std::iter::from_fn(|| hunch_system::lock(&next).next());
            tasks.map(|(at, files)| Ok(((at, files.clone()), plain::points(jvm, at, files)?))).collect()
        };
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        for found in std::thread::scope(|scope| {
            Vec::from_iter(Vec::from_iter((0..cores).map(|_| scope.spawn(work))).into_iter().map(|it| it.join()))
        }) {
            self.known.extend(found.ok().context("The script crashed")??);
        }
        Ok(class.len())
    }

    fn is_same(&mut self, student: &Student, row: &Row) -> Result<bool> {
        let mut is_same = row.marks.len() == student.tidied.len();
        for (at, (files, mark)) in student.tidied.iter().zip(&row.marks).enumerate() {
            let Some(files) = files else { return Ok(false) };
            let key = (at, files.clone());
            let points =
                self.known.get(&key).map_or_else(|| plain::points(&self.jvm, at, files), |known| Ok(*known))?;
            self.known.insert(key, points);
            is_same &= (points - mark.points).abs() < 0.006;
        }
        Ok(is_same)
    }

    fn run(&mut self, platform: Platform, size: usize) -> Result<Run> {
        let class = students::class(size, platform as u64);
        let (download, files) = platform.download(&class)?;
        disk::write(&self.folder.join("download.zip"), download)?;
        let (peak_mb, seconds, cpu_seconds) = costing(|| self.grade())?;
        let rows = serde_json::from_slice::<Answer>(&std::fs::read(self.folder.join("answer.json"))?)?.submissions;
        ensure!(rows.len() == size, "Hunch found {} students of {size}.", rows.len());
        let mut run =
            Run { platform: format!("{platform:?}"), students: size, seconds, cpu_seconds, peak_mb, ..Run::default() };
        run.files_unaccounted = files.abs_diff(rows.iter().map(|row| row.files.len()).sum());
        for student in &class {
            let (name, id) = platform.identity(student);
            let row = rows
                .iter()
                .find(|row| row.student == name && row.id == id)
                .with_context(|| format!("Hunch did not find {name}, {id:?}."))?;
            let (is_same, is_flagged) = (self.is_same(student, row)?, !row.flags.is_empty());
            run.same_as_junit += usize::from(is_same);
            run.flagged += usize::from(is_flagged);
            run.flagged_and_different += usize::from(is_flagged && !is_same);
            if !is_same && !is_flagged {
                run.silently_wrong += 1;
                note(&format!("Silently wrong: {} with {:?}", student.number, student.oddity));
            }
        }
        note(&serde_json::to_string(&run)?);
        Ok(run)
    }

    /// The most memory that Hunch and its JVMs held together.
    fn grade(&self) -> Result<f64> {
        let mut command = Command::new(product::program()?);
        command.current_dir(self.folder).env("HUNCH_DATA", self.folder.join("data")).args([
            "--json",
            "pack",
            "grade",
            "lab",
            "download.zip",
        ]);
        let answer = self.folder.join("answer.json");
        let (mut hunch, mut peak) =
            (Owned(command.stdout(std::fs::File::create(&answer)?).stderr(Stdio::null()).spawn()?), 0.0);
        for tick in 0.. {
            if let Some(status) = hunch.0.try_wait()? {
                ensure!(status.success(), "Marking failed: {}", std::fs::read_to_string(&answer)?);
                break;
            }
            if tick % 10 == 0 {
                peak = processes::memory_mb(hunch.0.id()).max(peak);
            }
            std::thread::sleep(Duration::from_millis(100));
        }
        Ok(peak)
    }
}
