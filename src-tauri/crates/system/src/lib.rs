//! What every other crate needs from the operating system. It knows nothing of Java or models.

mod child;
pub mod disk;
mod folders;
pub mod frames;
mod job;
pub mod platform;
pub mod text;
#[cfg(windows)]
mod windows;

pub use child::{Child, Lost, Sender};
pub use folders::Folders;
pub use job::{Cancelled, Job, Progress};

use sha2::{Digest, Sha256};

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A short name for some content, safe to use in a file name.
pub fn fingerprint(content: impl AsRef<[u8]>) -> String {
    hex(&Sha256::digest(content)[..10])
}

/// Locks a mutex even after a panic in another job, so that one failure does not end the session.
pub fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

/// Since 1970, by this computer's clock.
pub fn now_ms() -> u64 {
    ms_of(std::time::SystemTime::now())
}

pub fn ms_of(time: std::time::SystemTime) -> u64 {
    time.duration_since(std::time::UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}
