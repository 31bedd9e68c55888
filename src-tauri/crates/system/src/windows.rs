//! The calls that only Windows needs.

use std::ffi::OsString;
use std::io;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::path::{Path, PathBuf};
use std::process::Child;
use std::ptr::{null, null_mut};
use windows_sys::Win32::Foundation::INVALID_HANDLE_VALUE;
use windows_sys::Win32::Globalization::{CP_ACP, WC_NO_BEST_FIT_CHARS, WideCharToMultiByte};
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_DISK, FILE_TYPE_PIPE, GetFileType, GetShortPathNameW};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_JOB_MEMORY, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectExtendedLimitInformation, SetInformationJobObject,
};
use windows_sys::Win32::System::Threading::{GetCurrentProcess, TerminateProcess};

/// A job object. Windows ends the processes in it when it is closed, as it is however Hunch ends.
pub struct Leash(OwnedHandle);

impl Leash {
    pub fn on(child: &Child) -> io::Result<Leash> {
        // SAFETY: both arguments are optional.
        let handle = unsafe { CreateJobObjectW(null(), null()) };
        succeeded((!handle.is_null()).into())?;
        // SAFETY: the handle is open, and nothing else has it.
        let leash = Leash(unsafe { OwnedHandle::from_raw_handle(handle) });
        leash.limit(None)?;
        // SAFETY: both handles are open.
        succeeded(unsafe { AssignProcessToJobObject(handle, child.as_raw_handle()) })?;
        Ok(leash)
    }

    pub fn limit(&self, memory_bytes: Option<usize>) -> io::Result<()> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // Without the second, a crash waits for somebody to close a dialog.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        if let Some(bytes) = memory_bytes {
            limits.BasicLimitInformation.LimitFlags |= JOB_OBJECT_LIMIT_JOB_MEMORY;
            limits.JobMemoryLimit = bytes;
        }
        let (job, size) = (self.0.as_raw_handle(), size_of_val(&limits) as u32);
        // SAFETY: the structure is the one that its class names, and outlives the call.
        succeeded(unsafe {
            SetInformationJobObject(job, JobObjectExtendedLimitInformation, (&raw const limits).cast(), size)
        })
    }
}

fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

pub fn join_terminal() {
    // SAFETY: these calls take only numbers and the process's own handles.
    unsafe {
        let given = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|which| (which, GetStdHandle(which)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching can replace a stream that was redirected to a file or a pipe.
        for (which, handle) in given {
            if !handle.is_null() && handle != INVALID_HANDLE_VALUE && is_redirected(handle) {
                SetStdHandle(which, handle);
            }
        }
    }
}

fn is_redirected(handle: std::os::windows::io::RawHandle) -> bool {
    // SAFETY: it answers "unknown" for a handle that is not open.
    matches!(unsafe { GetFileType(handle) }, FILE_TYPE_DISK | FILE_TYPE_PIPE)
}

pub fn end_at_once(code: u8) {
    // SAFETY: a process may always end itself.
    unsafe { TerminateProcess(GetCurrentProcess(), code.into()) };
}

/// Whether a program that takes its arguments in this computer's code page would get `path` unchanged.
pub fn fits_code_page(path: &Path) -> bool {
    let (wide, mut is_lossy) = (terminated(path), 0);
    // SAFETY: the text is terminated, and with no room for the result only the flag is written.
    // The call fails where the code page is UTF-8, and leaves the flag alone.
    unsafe {
        WideCharToMultiByte(CP_ACP, WC_NO_BEST_FIT_CHARS, wide.as_ptr(), -1, null_mut(), 0, null(), &mut is_lossy)
    };
    is_lossy == 0
}

/// Such as `C:\Users\UKASZ~1`. A drive that keeps no short names gives the long ones.
pub fn short_name(path: &Path) -> Option<PathBuf> {
    let (wide, mut short) = (terminated(path), vec![0; 1 << 15]);
    // SAFETY: the text is terminated, and the length is that of the buffer.
    let length = unsafe { GetShortPathNameW(wide.as_ptr(), short.as_mut_ptr(), short.len() as u32) };
    Some(OsString::from_wide(short.get(..length as usize).filter(|it| !it.is_empty())?).into())
}

fn terminated(path: &Path) -> Vec<u16> {
    path.as_os_str().encode_wide().chain([0]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::process::{Command, Stdio};
    use std::time::Duration;

    #[test]
    fn a_child_ends_with_its_leash_though_its_input_is_still_open() {
        let mut child = Command::new("cmd").stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        let leash = Leash::on(&child).unwrap();
        leash.limit(Some(1 << 30)).unwrap();
        std::thread::sleep(Duration::from_millis(200));
        assert!(child.try_wait().unwrap().is_none());
        drop(leash);
        let has_ended = (0..400).any(|_| {
            std::thread::sleep(Duration::from_millis(25));
            child.try_wait().unwrap().is_some()
        });
        let _ = child.kill().and_then(|()| child.wait());
        assert!(has_ended);
    }
}
