//! A class's marks, and the files that a lecturer gets. Whatever a pack or a student wrote stays text in each.

pub mod book;
pub mod export;
pub mod grading_sheet;
mod pages;
pub mod tables;
