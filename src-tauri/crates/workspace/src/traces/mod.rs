//! What Hunch keeps about a project outside its folder, and forgetting all of it. See docs/privacy.md.

mod copies;
mod drafts;
mod forget;
mod known;
mod recents;
mod records;

pub use copies::origin;
pub use drafts::{Draft, drafts, keep_draft};
pub(crate) use forget::forget_file;
pub use forget::{Farewell, Scope, farewell, forget, forget_window_storage, tidy, window_storage};
pub use known::enter;
pub use recents::{Recent, change_recents, recents};
