//! Which model this computer has the memory for.

use crate::catalogue::{CATALOGUE, Entry};

/// What the window and the Java processes need beside the model.
const REST_OF_HUNCH: u64 = 800_000_000;

/// Free memory, with a container's limit counted.
pub fn free_memory() -> u64 {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    let limited = system.cgroup_limits().map(|limits| limits.total_memory.saturating_sub(limits.rss));
    system.available_memory().min(limited.unwrap_or(u64::MAX))
}

/// The default if it fits into `free` bytes, and otherwise the small one.
pub fn recommended(free: u64) -> &'static Entry {
    let smallest = crate::catalogue::find(crate::SMALL);
    let default = crate::catalogue::find(&CATALOGUE.default).filter(|entry| entry.memory_bytes + REST_OF_HUNCH <= free);
    default.or(smallest).expect("checked by a test")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_computer_with_little_memory_gets_the_small_tuned_model() {
        assert_eq!(super::recommended(1_500_000_000).id, "hunch-360m");
        assert_eq!(super::recommended(16_000_000_000).id, super::CATALOGUE.default);
    }
}
