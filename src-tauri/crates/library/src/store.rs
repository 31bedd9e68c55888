//! One folder of entries. The table `entries` is the truth, and `chunks-MODEL` is worked out from it.

use crate::lance::{Row, Table};
use crate::{Entry, Library, chunks};
use anyhow::{Context, Result};
use hunch_system::{Job, disk};
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

const ENTRIES: [&str; 7] = ["id", "changed", "title", "origin", "code", "examples", "coverage"];
const CHUNKS: [&str; 2] = ["entry", "words"];
const BATCH: usize = 5000;

/// It holds a lock for as long as it is open, so the window and the command line take turns.
pub struct Store<'a> {
    library: &'a Library,
    folder: PathBuf,
    entries: Table,
    _turn: fs::File,
}

fn to_row(entry: &Entry) -> Result<Row> {
    let Entry { id, title, origin, code, .. } = entry.clone();
    let (examples, coverage) = (serde_json::to_string(&entry.examples)?, serde_json::to_string(&entry.coverage)?);
    Ok(Row {
        texts: vec![id, format!("{:015}", entry.changed_ms), title, origin, code, examples, coverage],
        ..Row::default()
    })
}

fn from_row(row: Row) -> Result<Entry> {
    let [id, changed, title, origin, code, examples, coverage] =
        row.texts.try_into().ok().context("a column is missing")?;
    let (examples, coverage) = (serde_json::from_str(&examples)?, serde_json::from_str(&coverage)?);
    Ok(Entry { id, title, origin, code, examples, coverage, changed_ms: changed.parse()? })
}

impl<'a> Store<'a> {
    pub fn lock(folder: &Path) -> Result<fs::File> {
        disk::lock(&folder.with_extension("lock"))
    }

    pub fn open(library: &'a Library, folder: &Path) -> Result<Store<'a>> {
        let turn = Store::lock(folder)?;
        let entries = Table::open(folder, "entries", &ENTRIES, None)?;
        Ok(Store { library, folder: folder.into(), entries, _turn: turn })
    }

    /// It exists only while the chunks of this embedding model are complete.
    pub fn mark(library: &Library, folder: &Path) -> Result<PathBuf> {
        Ok(folder.join(format!("chunks-{}.done", library.models.embedder()?.id)))
    }

    pub fn is_indexed(&self) -> bool {
        Store::mark(self.library, &self.folder).is_ok_and(|mark| mark.exists())
    }

    fn chunks(&self) -> Result<Table> {
        let name = format!("chunks-{}", self.library.models.embedder()?.id);
        Table::open(&self.folder, &name, &CHUNKS, Some(self.library.embedder()?.width))
    }

    pub fn count(&self) -> Result<usize> {
        self.entries.count()
    }

    /// Newest first.
    pub fn ids(&self) -> Result<Vec<String>> {
        let mut rows = self.entries.get(None, &ENTRIES[..2])?;
        rows.sort_by(|a, b| b.texts[1].cmp(&a.texts[1]));
        Ok(rows.into_iter().map(|mut row| row.texts.swap_remove(0)).collect())
    }

    /// The id of each entry, and the path of its file.
    pub fn origins(&self) -> Result<Vec<(String, String)>> {
        let rows = self.entries.get(None, &["id", "origin"])?;
        Ok(rows.into_iter().map(|row| (row.texts[0].clone(), row.texts[1].clone())).collect())
    }

    pub fn get(&self, ids: &[&str]) -> Result<Vec<Entry>> {
        self.entries.get(Some(ids), &ENTRIES)?.into_iter().map(from_row).collect()
    }

    /// Doing it twice is harmless, so whatever a crash interrupts is simply done again.
    pub fn put(&self, entries: &[Entry], job: &Job) -> Result<()> {
        for some in entries.chunks(BATCH) {
            self.entries.upsert(&some.iter().map(to_row).collect::<Result<Vec<_>>>()?)?;
        }
        if !self.is_indexed() || entries.len() > BATCH {
            return self.drop_chunks(|_| true);
        }
        let chunks = self.chunks()?;
        chunks.delete(&entries.iter().map(|entry| entry.id.as_str()).collect::<Vec<_>>())?;
        chunks.add(&self.embedded(entries, &mut HashMap::new(), &mut || Ok(job.check()?))?)?;
        if chunks.is_untidy()? { self.tidy() } else { Ok(()) }
    }

    /// Nothing of them is left on the disk afterwards.
    pub fn remove(&self, ids: &[&str]) -> Result<()> {
        match self.is_indexed() {
            true => self.chunks()?.delete(ids)?,
            false => self.drop_chunks(|_| true)?,
        }
        self.entries.delete(ids)?;
        self.tidy()
    }

    fn tidy(&self) -> Result<()> {
        self.entries.compact()?;
        self.entries.prune()?;
        if self.is_indexed() {
            let chunks = self.chunks()?;
            chunks.compact()?;
            chunks.index_words()?;
            chunks.prune()?;
        }
        Ok(())
    }

    /// The marks go first, so that a crash never leaves one without its table.
    pub fn drop_chunks(&self, is_unwanted: impl Fn(&str) -> bool) -> Result<()> {
        let files = fs::read_dir(&self.folder)?.flatten().map(|file| file.file_name().to_string_lossy().into_owned());
        let mut names: Vec<_> = files.filter(|name| name.starts_with("chunks-") && is_unwanted(name)).collect();
        names.sort();
        for path in names.iter().map(|name| self.folder.join(name)) {
            let removed = if path.is_dir() { fs::remove_dir_all(&path) } else { fs::remove_file(&path) };
            removed.map_err(|error| disk::explain("delete", &path, &error))?;
        }
        Ok(())
    }

    /// Embeds every entry, unless that has been done with this model.
    pub fn index(&self, job: &Job) -> Result<()> {
        if self.is_indexed() {
            return Ok(());
        }
        let model = self.library.models.embedder()?.id;
        self.drop_chunks(|name| name.contains(&model))?;
        let (chunks, ids, mut known, mut done) = (self.chunks()?, self.ids()?, HashMap::new(), 0);
        for some in ids.chunks(BATCH) {
            let entries = self.get(&some.iter().map(String::as_str).collect::<Vec<_>>())?;
            chunks.add(&self.embedded(&entries, &mut known, &mut || {
                done += 1;
                job.advance("Indexing the library", done, ids.len() as u64);
                Ok(job.check()?)
            })?)?;
        }
        chunks.index_words()?;
        disk::write(&Store::mark(self.library, &self.folder)?, "")
    }

    /// `known` saves embedding a method twice, and students copy many.
    fn embedded(
        &self,
        entries: &[Entry],
        known: &mut HashMap<String, Vec<f32>>,
        on_entry: &mut dyn FnMut() -> Result<()>,
    ) -> Result<Vec<Row>> {
        let (embedder, mut rows) = (self.library.embedder()?, Vec::new());
        for entry in entries {
            on_entry()?;
            let steps = entry.examples.iter().flat_map(|example| &example.case.steps);
            let shapes: HashSet<_> = steps.filter_map(|step| step.action.member()).map(chunks::shape).collect();
            let shapes = Vec::from_iter(shapes).join(" ");
            for text in chunks::texts(&**entry.language(&self.library.languages), &entry.code) {
                if !known.contains_key(&text) {
                    known.insert(text.clone(), embedder.embed(&text)?);
                }
                let words = format!("{text} {} {shapes}", entry.title);
                rows.push(Row { texts: vec![entry.id.clone(), words], vector: known[&text].clone() });
            }
        }
        Ok(rows)
    }

    /// For each query, a vector and its words, the nearest chunks, best first.
    pub fn search(&self, queries: &[(Vec<f32>, String)], most: usize) -> Result<Vec<Vec<Row>>> {
        let chunks = self.chunks()?;
        let most = most.min(chunks.count()?);
        if most == 0 {
            return Ok(Vec::new());
        }
        queries.iter().map(|(vector, words)| chunks.search(vector, words, most)).collect()
    }
}
