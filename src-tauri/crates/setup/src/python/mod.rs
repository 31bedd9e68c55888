//! CPython with pytest, coverage.py and ruff, put together from pinned archives with no package manager.

mod archives;
pub mod installing;
mod layout;
mod pins;
