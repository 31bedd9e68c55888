//! What differs between operating systems, apart from containing student code.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The folders in which an installed copy keeps what it came with.
pub fn resource_folders() -> Vec<PathBuf> {
    let program = std::env::current_exe().ok();
    // The command is a link on Linux. On Windows a canonical path has a prefix that Java does not take.
    let program = if cfg!(windows) { program } else { program.and_then(|path| path.canonicalize().ok()) };
    let Some(beside) = program.as_deref().and_then(|path| path.parent()) else { return Vec::new() };
    let bundle = cfg!(target_os = "macos").then(|| beside.with_file_name("Resources"));
    [beside.to_owned()].into_iter().chain(bundle).collect()
}

/// The folder of an unpacked archive, and those that the archive itself is likely to be in.
pub fn folders_around_program() -> Vec<PathBuf> {
    let depth = if cfg!(target_os = "macos") { 4 } else { 3 };
    resource_folders().first().map_or(Vec::new(), |own| own.ancestors().take(depth).map(PathBuf::from).collect())
}

/// A Windows package's program has no console of its own, so it prints in that of whatever started it, if any.
pub fn join_terminal() {
    #[cfg(windows)]
    crate::windows::join_terminal();
}

/// Without the destructors of C++ libraries. Metal's abort while a model is loaded, and others race with a decode.
pub fn end_at_once(code: u8) -> ! {
    #[cfg(windows)]
    {
        crate::windows::end_at_once(code);
        std::process::exit(code.into())
    }
    // SAFETY: it takes only a number.
    #[cfg(unix)]
    unsafe {
        libc::_exit(code.into())
    }
}

pub fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

/// Lets a helper process name a file with an accent, and keeps it from opening a console window.
pub fn prepare(command: &mut Command) {
    #[cfg(target_os = "linux")]
    command.env("LC_ALL", "C.UTF-8");
    #[cfg(target_os = "macos")]
    command.env("LC_ALL", "en_US.UTF-8");
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(command, CREATE_NO_WINDOW);
    }
}

/// `path` for a program that, like Java's launcher on Windows, knows only the letters of this computer's language.
/// None if it has no such name.
pub fn local_name(path: &Path) -> Option<PathBuf> {
    #[cfg(windows)]
    if !crate::windows::fits_code_page(path) {
        return crate::windows::short_name(path).filter(|short| crate::windows::fits_code_page(short));
    }
    Some(path.into())
}

/// This computer's name among Temurin's downloads, and the ending of its archive.
pub fn jdk_flavour() -> Option<(&'static str, &'static str)> {
    match (std::env::consts::OS, std::env::consts::ARCH) {
        ("linux", "x86_64") => Some(("x64_linux", "tar.gz")),
        ("linux", "aarch64") => Some(("aarch64_linux", "tar.gz")),
        ("macos", "x86_64") => Some(("x64_mac", "tar.gz")),
        ("macos", "aarch64") => Some(("aarch64_mac", "tar.gz")),
        ("windows", "x86_64") => Some(("x64_windows", "zip")),
        _ => None,
    }
}

/// The folders in which installers put JDKs.
pub fn jdk_folders() -> Vec<PathBuf> {
    let shared = [
        "/usr/lib/jvm",
        "/usr/lib64/jvm",
        "/opt",
        "/Library/Java/JavaVirtualMachines",
        r"C:\Program Files\Eclipse Adoptium",
        r"C:\Program Files\Java",
        r"C:\Program Files\Microsoft",
    ];
    let own = dirs::home_dir()
        .into_iter()
        .flat_map(|home| [".jdks", ".sdkman/candidates/java"].map(|folder| home.join(folder)));
    shared.map(PathBuf::from).into_iter().filter(|folder| folder.is_absolute()).chain(own).collect()
}

/// Windows allows it only to some users.
pub fn link_folder(folder: &Path, link: &Path) -> std::io::Result<()> {
    #[cfg(unix)]
    return std::os::unix::fs::symlink(folder, link);
    #[cfg(windows)]
    return std::os::windows::fs::symlink_dir(folder, link);
}

/// A new file in `folder` that vanishes with this process until [`name_file`] names it. Only Linux has them, on most drives.
#[cfg(target_os = "linux")]
pub(crate) fn nameless_file(folder: &Path) -> Option<File> {
    use std::os::unix::fs::OpenOptionsExt;
    let file = File::options().read(true).write(true).custom_flags(libc::O_TMPFILE).open(folder).ok();
    file.filter(|_| Path::new("/proc/self/fd").exists())
}

/// Fails if the name is taken.
#[cfg(target_os = "linux")]
pub(crate) fn name_file(file: &File, name: &Path) -> std::io::Result<()> {
    use std::ffi::CString;
    use std::os::fd::AsRawFd;
    let from = CString::new(format!("/proc/self/fd/{}", file.as_raw_fd()))?;
    let to = CString::new(name.as_os_str().as_encoded_bytes())?;
    // SAFETY: both strings end in a null, and outlive the call.
    match unsafe { libc::linkat(libc::AT_FDCWD, from.as_ptr(), libc::AT_FDCWD, to.as_ptr(), libc::AT_SYMLINK_FOLLOW) } {
        0 => Ok(()),
        _ => Err(std::io::Error::last_os_error()),
    }
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn nameless_file(_: &Path) -> Option<File> {
    None
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn name_file(_: &File, _: &Path) -> std::io::Result<()> {
    Err(std::io::ErrorKind::Unsupported.into())
}

/// The top folder of the drive that `folder` is on. None if it does not exist.
pub fn drive_of(folder: &Path) -> Option<PathBuf> {
    #[cfg(unix)]
    let device = |path: &Path| path.metadata().ok().map(|about| std::os::unix::fs::MetadataExt::dev(&about));
    #[cfg(not(unix))]
    let device = |path: &Path| path.exists().then_some(0);
    let own = device(folder)?;
    folder.ancestors().take_while(|above| device(above) == Some(own)).last().map(PathBuf::from)
}
