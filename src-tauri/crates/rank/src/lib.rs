//! Ranks tests for a change, and runs them on save.
