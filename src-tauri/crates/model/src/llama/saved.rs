//! Evaluated prompts kept in the cache, so that a start does not pay for the examples again.
//! Everything here may fail quietly: the prompt is then evaluated as usual.

use hunch_system::fingerprint;
use llama_cpp_2::context::LlamaContext;
use llama_cpp_2::token::LlamaToken;
use std::fs;
use std::path::{Path, PathBuf};

/// Each is over 100 MB with the default model.
const MOST_KEPT: usize = 6;

pub struct SavedPrompts {
    folder: PathBuf,
    model: String,
}

impl SavedPrompts {
    pub fn new(folder: &Path, model: &Path) -> SavedPrompts {
        let identity = fs::metadata(model).map(|file| (file.len(), file.modified().ok())).ok();
        SavedPrompts { folder: folder.into(), model: format!("{model:?} {identity:?}") }
    }

    pub fn load(&self, context: &mut LlamaContext, tokens: &[LlamaToken]) -> bool {
        let path = self.path(tokens);
        let loaded = path.exists()
            && context.state_seq_load_file(&path, 0, tokens.len()).is_ok_and(|(saved, _)| saved == tokens);
        if !loaded {
            context.clear_kv_cache();
        }
        loaded
    }

    pub fn save(&self, context: &LlamaContext, tokens: &[LlamaToken]) {
        let _ = fs::create_dir_all(&self.folder);
        let Ok(partial) = tempfile::NamedTempFile::new_in(&self.folder) else { return };
        if context.state_seq_save_file(partial.path(), 0, tokens).is_ok() {
            let _ = partial.persist(self.path(tokens));
        }
        let mut kept: Vec<_> = fs::read_dir(&self.folder).into_iter().flatten().flatten().collect();
        kept.sort_by_key(|file| std::cmp::Reverse(file.metadata().and_then(|file| file.modified()).ok()));
        for old in kept.iter().skip(MOST_KEPT) {
            let _ = fs::remove_file(old.path());
        }
    }

    fn path(&self, tokens: &[LlamaToken]) -> PathBuf {
        self.folder.join(fingerprint(format!("{} {tokens:?}", self.model)))
    }
}
