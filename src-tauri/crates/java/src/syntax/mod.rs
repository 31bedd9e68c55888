//! Java source as a syntax tree, without a JVM.

mod outline;
mod state;
mod tree;

pub use outline::outline;
pub use state::has_static_state;
pub use tree::{Node, Tree};
