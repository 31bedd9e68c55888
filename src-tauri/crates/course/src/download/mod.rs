//! A class's work as a learning platform hands it out. Nothing in it is ever unpacked onto the disk.

mod entries;
pub mod platform;
pub mod students;
pub mod work;
