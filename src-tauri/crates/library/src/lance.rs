//! The few things that Hunch does with a LanceDB table, as blocking calls on plain rows.

use anyhow::{Context, Result};
use futures_util::TryStreamExt;
use lance_table::io::commit::{CommitHandler, UnsafeCommitHandler};
use lancedb::arrow::arrow_array::cast::AsArray;
use lancedb::arrow::arrow_array::types::Float32Type;
use lancedb::arrow::arrow_array::{ArrayRef, FixedSizeListArray, RecordBatch, RecordBatchIterator, StringArray};
use lancedb::arrow::arrow_schema::{DataType, Field, Schema};
use lancedb::index::Index;
use lancedb::index::scalar::{FtsIndexBuilder, FullTextSearchQuery};
use lancedb::query::{ExecutableQuery, QueryBase, Select};
use lancedb::table::{CompactionOptions, OptimizeAction, ReadParams, WriteOptions};
use std::future::Future;
use std::path::Path;
use std::sync::{Arc, LazyLock};
use tokio::runtime::{Builder, Runtime};

/// Unoptimised, Lance's futures overflow an ordinary thread's stack.
const STACK_BYTES: usize = 32 << 20;
/// Each write leaves a file and a version, and searches slow down with them.
const WRITES_BETWEEN_TIDYING: u64 = 20;
const VECTOR: &str = "vector";

fn wait<T: Send, F: Future<Output = Result<T>>>(work: impl FnOnce() -> F + Send) -> Result<T> {
    static RUNTIME: LazyLock<std::io::Result<Runtime>> =
        LazyLock::new(|| Builder::new_multi_thread().thread_stack_size(STACK_BYTES).enable_all().build());
    let runtime = RUNTIME.as_ref().ok().context("Hunch could not start the library's threads")?;
    std::thread::scope(|scope| {
        let thread =
            std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || runtime.block_on(work()))?;
        thread.join().ok().context("LanceDB failed")?
    })
}

/// Texts in the order of the table's columns, and a vector if the table has those.
#[derive(Clone, Default)]
pub struct Row {
    pub texts: Vec<String>,
    pub vector: Vec<f32>,
}

pub struct Table {
    table: lancedb::Table,
    columns: &'static [&'static str],
}

/// A filter on the first column. A quote in a key stays a quote.
fn among(column: &str, keys: &[&str]) -> String {
    let quoted: Vec<_> = keys.iter().map(|key| format!("'{}'", key.replace('\'', "''"))).collect();
    format!("{column} IN ({})", quoted.join(", "))
}

impl Table {
    /// Makes it if need be. The first column is the key, and `width` is that of the vectors.
    pub fn open(folder: &Path, name: &str, columns: &'static [&'static str], width: Option<usize>) -> Result<Table> {
        let mut fields: Vec<_> = columns.iter().map(|name| Field::new(*name, DataType::Utf8, false)).collect();
        fields.extend(width.map(|width| {
            Field::new(VECTOR, DataType::new_fixed_size_list(DataType::Float32, width as i32, true), false)
        }));
        let place = folder.to_str().context("The library's folder has a name that is not valid text")?;
        let versions = folder.join(format!("{name}.lance/_versions"));
        let is_made = std::fs::read_dir(versions)
            .into_iter()
            .flatten()
            .flatten()
            .any(|file| file.path().extension().is_some_and(|end| end == "manifest"));
        if !is_made {
            // What is left of a table whose making was interrupted.
            let _ = std::fs::remove_dir_all(folder.join(format!("{name}.lance")));
        }
        wait(|| async {
            let database = lancedb::connect(place).execute().await?;
            // Lance's usual commit keeps writers apart with a hard link, which a USB stick cannot hold.
            // The store's lock does that here.
            let commit_handler: Option<Arc<dyn CommitHandler>> = Some(Arc::new(UnsafeCommitHandler));
            if !is_made {
                let mut options = WriteOptions::default();
                options.lance_write_params.get_or_insert_default().commit_handler = commit_handler.clone();
                database
                    .create_empty_table(name, Arc::new(Schema::new(fields)))
                    .write_options(options)
                    .execute()
                    .await?;
            }
            let reading = ReadParams { commit_handler, ..ReadParams::default() };
            let table = database.open_table(name).lance_read_params(reading).execute().await?;
            Ok(Table { table, columns })
        })
    }

    pub fn count(&self) -> Result<usize> {
        wait(|| async { Ok(self.table.count_rows(None).await?) })
    }

    async fn batch(&self, rows: &[Row]) -> Result<RecordBatch> {
        let schema = self.table.schema().await?;
        let texts =
            |at: usize| Arc::new(StringArray::from_iter_values(rows.iter().map(|row| &row.texts[at]))) as ArrayRef;
        let mut arrays: Vec<_> = (0..self.columns.len()).map(texts).collect();
        if let Ok(DataType::FixedSizeList(_, width)) = schema.field_with_name(VECTOR).map(Field::data_type) {
            let vectors = rows.iter().map(|row| Some(row.vector.iter().copied().map(Some)));
            arrays.push(Arc::new(FixedSizeListArray::from_iter_primitive::<Float32Type, _, _>(vectors, *width)));
        }
        Ok(RecordBatch::try_new(schema, arrays)?)
    }

    pub fn add(&self, rows: &[Row]) -> Result<()> {
        wait(|| async { Ok(self.table.add(self.batch(rows).await?).execute().await.map(|_| ())?) })
    }

    /// In one commit, so a crash leaves each row either old or new.
    pub fn upsert(&self, rows: &[Row]) -> Result<()> {
        wait(|| async {
            let batch = self.batch(rows).await?;
            let mut merge = self.table.merge_insert(&self.columns[..1]);
            merge.when_matched_update_all(None).when_not_matched_insert_all();
            merge.execute(Box::new(RecordBatchIterator::new([Ok(batch.clone())], batch.schema()))).await?;
            Ok(())
        })
    }

    pub fn delete(&self, keys: &[&str]) -> Result<()> {
        wait(|| async { Ok(self.table.delete(&among(self.columns[0], keys)).await.map(|_| ())?) })
    }

    /// These columns of the rows with these keys, or of every row.
    pub fn get(&self, keys: Option<&[&str]>, columns: &[&str]) -> Result<Vec<Row>> {
        if keys.is_some_and(<[_]>::is_empty) {
            return Ok(Vec::new());
        }
        wait(|| async {
            let mut query = self.table.query().select(Select::columns(columns));
            if let Some(keys) = keys {
                query = query.only_if(among(self.columns[0], keys));
            }
            rows(query.execute().await?.try_collect().await?, columns)
        })
    }

    /// The best rows by vector and by the full text of the last column together, best first.
    pub fn search(&self, vector: &[f32], words: &str, most: usize) -> Result<Vec<Row>> {
        wait(|| async {
            let query = self.table.query().full_text_search(FullTextSearchQuery::new(words.into()));
            let found = query.nearest_to(vector)?.limit(most).execute().await?;
            rows(found.try_collect().await?, &self.columns[..1])
        })
    }

    /// Builds the full-text index of the last column afresh. Rows that come later are searched without it.
    pub fn index_words(&self) -> Result<()> {
        let index = Index::FTS(FtsIndexBuilder::default().with_position(false));
        wait(|| async {
            Ok(self.table.create_index(&self.columns[self.columns.len() - 1..], index).replace(true).execute().await?)
        })
    }

    pub fn is_untidy(&self) -> Result<bool> {
        wait(|| async { Ok(self.table.list_versions().await?.len() as u64 > WRITES_BETWEEN_TIDYING) })
    }

    /// Rewrites the files without their deleted rows.
    pub fn compact(&self) -> Result<()> {
        let options = CompactionOptions { materialize_deletions_threshold: 0.0, ..CompactionOptions::default() };
        wait(|| async {
            Ok(self.table.optimize(OptimizeAction::Compact { options, remap_options: None }).await.map(|_| ())?)
        })
    }

    /// Removes every older version from the disk. The caller holds the store's lock, so nobody is reading one.
    pub fn prune(&self) -> Result<()> {
        let (older_than, delete_unverified) = (Some(lancedb::table::Duration::zero()), Some(true));
        let prune = OptimizeAction::Prune { older_than, delete_unverified, error_if_tagged_old_versions: None };
        wait(|| async { Ok(self.table.optimize(prune).await.map(|_| ())?) })
    }
}

fn rows(batches: Vec<RecordBatch>, columns: &[&str]) -> Result<Vec<Row>> {
    let row = |batch: &RecordBatch, at: usize| {
        let text = |name: &&str| Some(batch.column_by_name(name)?.as_string_opt::<i32>()?.value(at).to_owned());
        let vector = batch.column_by_name(VECTOR).map(|all| all.as_fixed_size_list().value(at));
        Some(Row {
            texts: columns.iter().map(text).collect::<Option<_>>()?,
            vector: vector.map_or(Vec::new(), |vector| vector.as_primitive::<Float32Type>().values().to_vec()),
        })
    };
    let all = batches.iter().flat_map(|batch| (0..batch.num_rows()).map(move |at| row(batch, at)));
    all.collect::<Option<_>>().context("A table lacks one of its columns")
}
