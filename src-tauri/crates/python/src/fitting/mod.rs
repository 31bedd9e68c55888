//! Making someone's files fit an exercise, so that they can be marked.

mod bindings;
mod cutting;
mod fitter;
mod manners;
pub(crate) mod misfits;
mod survey;
