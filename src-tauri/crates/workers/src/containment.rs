//! The barrier that the kernel puts round a worker, where it has one. See docs/containment.md.

use std::path::PathBuf;
#[cfg(not(target_os = "linux"))]
use std::process::Command;

/// What a worker may touch, besides the system's libraries.
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub struct Allowed {
    /// The language's own programs and libraries.
    pub runtime: PathBuf,
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
}

#[cfg(target_os = "linux")]
pub use linux::{confine, describe, identity};

#[cfg(not(target_os = "linux"))]
pub fn confine(_: &mut Command, _: &Allowed) {}

#[cfg(not(target_os = "linux"))]
pub fn identity(_: &std::path::Path) -> Option<u64> {
    None
}

#[cfg(not(target_os = "linux"))]
pub fn describe(guard: &str) -> String {
    format!("limits and {guard}")
}

#[cfg(target_os = "linux")]
mod linux {
    use super::Allowed;
    use landlock::{
        ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, Scope,
        path_beneath_rules,
    };
    use std::os::fd::{AsRawFd, OwnedFd};
    use std::os::unix::fs::MetadataExt;
    use std::os::unix::process::CommandExt;
    use std::path::Path;
    use std::process::Command;

    const NEWEST: ABI = ABI::V6;
    const LIBRARIES: [&str; 7] =
        ["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/nix/store", "/gnu/store"];
    const SYSTEM_FILES: [&str; 13] = [
        "/proc",
        "/sys",
        "/dev/random",
        "/dev/urandom",
        "/etc/fonts",
        "/etc/ld.so.cache",
        "/etc/localtime",
        "/etc/nsswitch.conf",
        "/etc/passwd",
        "/etc/timezone",
        "/usr/share/fonts",
        "/usr/share/locale",
        "/usr/share/zoneinfo",
    ];

    /// CAP_SYS_PTRACE, CAP_SYS_ADMIN and CAP_PERFMON. With them root can read another process's environment.
    const PRYING: [usize; 3] = [19, 21, 38];

    /// A right is given to a file, and does not pass to another that takes its name, as an editor's save does.
    pub fn identity(path: &Path) -> Option<u64> {
        path.metadata().ok().map(|about| about.ino())
    }

    /// `guard` is what the language does by itself.
    pub fn describe(guard: &str) -> String {
        const ASK_FOR_VERSION: u32 = 1;
        // SAFETY: with this flag the call reads no memory and changes nothing.
        let version = unsafe {
            libc::syscall(libc::SYS_landlock_create_ruleset, std::ptr::null::<u8>(), 0usize, ASK_FOR_VERSION)
        };
        match version {
            ..=0 => format!("limits and {guard} (this kernel has no Landlock)"),
            1..=3 => format!("limits, {guard} and Landlock (files)"),
            _ => format!("limits, {guard} and Landlock (files and TCP)"),
        }
    }

    /// Does as much as the kernel can. The rules are built here, since a forked child may not allocate.
    pub fn confine(command: &mut Command, allowed: &Allowed) {
        let Ok(Some(rules)) = rules(allowed) else { return };
        let restrict = move || {
            for capability in PRYING {
                // SAFETY: it takes only numbers. It fails for an ordinary user, who has nothing to give up.
                unsafe { libc::prctl(libc::PR_CAPBSET_DROP, capability, 0usize, 0usize, 0usize) };
            }
            // SAFETY: two system calls that take only numbers.
            let failed = unsafe {
                libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1usize, 0usize, 0usize, 0usize) != 0
                    || libc::syscall(libc::SYS_landlock_restrict_self, rules.as_raw_fd(), 0) != 0
            };
            if failed { Err(std::io::Error::last_os_error()) } else { Ok(()) }
        };
        // SAFETY: the closure neither allocates nor locks.
        unsafe { command.pre_exec(restrict) };
    }

    fn rules(allowed: &Allowed) -> Result<Option<OwnedFd>, RulesetError> {
        let read = AccessFs::ReadFile | AccessFs::ReadDir;
        // Hunch reads what a program leaves behind, and must find no link or pipe there.
        let unusual = AccessFs::MakeChar | AccessFs::MakeBlock | AccessFs::MakeSym | AccessFs::MakeFifo;
        let write = AccessFs::from_all(NEWEST) & !(unusual | AccessFs::Execute);
        let rules = Ruleset::default()
            .handle_access(AccessFs::from_all(NEWEST))?
            .handle_access(AccessNet::from_all(NEWEST))?
            .scope(Scope::from_all(NEWEST))?
            .create()?
            .add_rules(path_beneath_rules(LIBRARIES, read | AccessFs::Execute))?
            .add_rules(path_beneath_rules([&allowed.runtime], read | AccessFs::Execute))?
            .add_rules(path_beneath_rules(SYSTEM_FILES, read))?
            .add_rules(path_beneath_rules(&allowed.readable, read))?
            .add_rules(path_beneath_rules(["/dev/null"], AccessFs::ReadFile | AccessFs::WriteFile))?
            .add_rules(path_beneath_rules(&allowed.writable, write))?;
        Ok(rules.into())
    }
}
