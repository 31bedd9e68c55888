//! What differs between two versions of a project, method by method. Comments and layout do not count.

use anyhow::{Context, Result, ensure};
use hunch_language::paths::stem;
use hunch_language::{Language, Project};
use hunch_system::text::decode_text;
use similar::{ChangeTag, TextDiff};
use std::collections::BTreeMap;
use std::process::Command;
use std::time::Duration;

#[derive(Clone, Debug, Default)]
pub struct Change {
    pub files: Vec<String>,
    pub chunks: Vec<Chunk>,
}

/// The changed lines of one method, or with no `method` those between a class's methods.
#[derive(Clone, Debug)]
pub struct Chunk {
    pub file: String,
    pub class: String,
    pub method: Option<String>,
    pub is_test: bool,
    /// Both the old lines and the new.
    pub text: String,
    /// The new ones, counting from 1.
    pub lines: Vec<u32>,
}

/// The same lines, without comments and the space around the code.
fn bare(language: &dyn Language, text: &str) -> String {
    let (mut bare, mut done) = (String::new(), 0);
    for comment in language.comments(text) {
        bare += &text[done..comment.start];
        done = comment.end;
        bare += &"\n".repeat(text[comment].matches('\n').count());
    }
    let trim = if language.minds_indentation() { str::trim_end } else { str::trim };
    (bare + &text[done..]).lines().map(|line| format!("{}\n", trim(line))).collect()
}

impl Change {
    /// Either text is empty if the file is not in that version.
    pub fn add(&mut self, project: &Project, file: &str, old: &str, new: &str) {
        let language = &*project.language;
        let (texts, mut chunks) = ([bare(language, old), bare(language, new)], BTreeMap::new());
        let outlines = [project.outline(file, old), project.outline(file, new)];
        for line in TextDiff::configure()
            .timeout(Duration::from_millis(500))
            .diff_lines(&texts[0], &texts[1])
            .iter_all_changes()
        {
            let (outline, at, code) = match line.tag() {
                ChangeTag::Delete => (&outlines[0], line.old_index(), line.value()),
                ChangeTag::Insert => (&outlines[1], line.new_index(), line.value()),
                ChangeTag::Equal => continue,
            };
            let number = at.unwrap_or_default() as u32 + 1;
            if code.trim().is_empty() || language.is_preamble(code.trim_start()) {
                continue;
            }
            let method = outline.methods.iter().find(|method| (method.lines.0..=method.lines.1).contains(&number));
            let class = method
                .map(|it| &it.class)
                .or(outline.classes.first().map(|class| &class.name))
                .filter(|class| !class.is_empty());
            let class = class.cloned().unwrap_or_else(|| stem(file).into());
            let is_test = outline.methods.iter().any(|method| method.is_test);
            let (method, text, lines) = (method.map(|method| method.name.clone()), String::new(), Vec::new());
            let chunk = chunks.entry((class.clone(), method.clone())).or_insert(Chunk {
                file: file.into(),
                class,
                method,
                is_test,
                text,
                lines,
            });
            chunk.text += code;
            chunk.lines.extend((line.tag() == ChangeTag::Insert).then_some(number));
        }
        self.files.push(file.into());
        self.chunks.extend(chunks.into_values());
    }

    /// From a git revision to the files as they are now.
    pub fn since(project: &Project, revision: &str) -> Result<Change> {
        let language = &*project.language;
        let git = |arguments: &[&str]| {
            let mut command = Command::new("git");
            hunch_system::platform::prepare(&mut command);
            // A downloaded project's own settings could name programs to run.
            command
                .args(["-c", "core.fsmonitor=false", "-C"])
                .arg(&project.root)
                .args(arguments)
                .env("GIT_NO_LAZY_FETCH", "1");
            let output = command.output().context("Hunch cannot find git. Install it, or leave out --since")?;
            anyhow::Ok(output.status.success().then_some(output.stdout))
        };
        let commit = git(&["rev-parse", "--verify", "--quiet", "--end-of-options", &format!("{revision}^{{commit}}")])?;
        ensure!(
            commit.is_some(),
            "git knows no revision {revision:?} in {}. `git log` lists them.",
            project.root.display()
        );
        let commit = String::from_utf8(commit.unwrap_or_default())?;
        let listing =
            String::from_utf8_lossy(&git(&["ls-tree", "-r", "-z", commit.trim()])?.unwrap_or_default()).into_owned();
        let entry = |line: &str| {
            line.split_once('\t')
                .map(|(about, path)| (path.to_owned(), about.rsplit(' ').next().unwrap_or_default().to_owned()))
        };
        let mut then: BTreeMap<_, _> =
            listing.split('\0').filter_map(entry).filter(|(path, _)| language.is_source(path)).collect();
        let old_text = |blob: &str| {
            anyhow::Ok(decode_text(&git(&["cat-file", "blob", blob])?.unwrap_or_default()).unwrap_or_default())
        };
        let mut change = Change::default();
        for files in project.files()?.chunks(200) {
            let arguments: Vec<_> =
                ["hash-object", "--no-filters", "--"].into_iter().chain(files.iter().map(String::as_str)).collect();
            let blobs = String::from_utf8(git(&arguments)?.context("git could not read the project's files")?)?;
            for (file, blob) in files.iter().zip(blobs.lines()) {
                let old = then.remove(file);
                if old.as_deref() != Some(blob) {
                    let old = old.map_or(Ok(String::new()), |old| old_text(&old))?;
                    project
                        .read(file)
                        .into_iter()
                        .filter(|new| new.text != old)
                        .for_each(|new| change.add(project, file, &old, &new.text));
                }
            }
        }
        for (file, blob) in then.iter().filter(|(file, _)| !project.root.join(file).exists()) {
            change.add(project, file, &old_text(blob)?, "");
        }
        Ok(change)
    }

    /// Those in the code under test, or else those in the tests.
    pub(crate) fn telling(&self) -> Vec<&Chunk> {
        let in_code: Vec<_> = self.chunks.iter().filter(|chunk| !chunk.is_test).collect();
        if in_code.is_empty() { self.chunks.iter().collect() } else { in_code }
    }
}

impl Chunk {
    pub(crate) fn title(&self) -> String {
        format!("{} {}", crate::index::innermost(&self.class), self.method.as_deref().unwrap_or_default())
    }

    pub(crate) fn query(&self) -> String {
        format!("{}\n{}", self.title(), self.text)
    }
}
