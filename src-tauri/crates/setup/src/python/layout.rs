//! Where each file of an archive goes in the runtime, if a student could need it at all.

/// With no Tk, nothing can open a window. Readline is left out for its licence.
const UNWANTED_MODULES: [&str; 9] =
    ["test", "idlelib", "turtledemo", "ensurepip", "venv", "pydoc_data", "curses", "site-packages", "__phello__"];
const UNWANTED_STARTS: [&str; 8] =
    ["config-", "_test", "_ctypes_test", "_xx", "xx", "_tkinter", "_curses", "readline."];

#[derive(Clone, Copy)]
pub struct Layout {
    pub is_windows: bool,
}

impl Layout {
    pub fn of(platform: &str) -> Layout {
        Layout { is_windows: platform.starts_with("win") }
    }

    pub fn interpreter(self) -> &'static str {
        if self.is_windows { "python.exe" } else { "bin/python" }
    }

    pub fn library(self) -> &'static str {
        if self.is_windows { "Lib" } else { "lib/python3.14" }
    }

    /// `package` is the archive's name without its ending.
    pub fn of_conda(self, package: &str, path: &str) -> Option<String> {
        if let Some(name) = path.strip_prefix("info/licenses/") {
            return (!name.ends_with(".RTF") && !name.ends_with(".DOCX")).then(|| format!("licences/{package}/{name}"));
        }
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        let is_wanted = |name: &str| !UNWANTED_STARTS.iter().any(|start| name.starts_with(start));
        if let Some(inside) = path.strip_prefix(self.library()).and_then(|rest| rest.strip_prefix('/')) {
            let top = inside.split('/').next().unwrap_or(inside);
            let is_kept = is_wanted(top) && !UNWANTED_MODULES.contains(&top) && !inside.contains("__pycache__");
            return (is_kept && (top != "lib-dynload" || is_wanted(name))).then(|| path.into());
        }
        let is_for_cpp = ["msvcp", "concrt", "vcamp", "vccorlib"].iter().any(|start| name.starts_with(start));
        match (self.is_windows, folder) {
            (true, "") if name == "python.exe" => Some(path.into()),
            // Windows looks for a library beside the program, and in `Library/bin` only once conda is activated.
            (true, "" | "Library/bin") if name.ends_with(".dll") && !is_for_cpp => Some(name.into()),
            (true, "DLLs") if name.ends_with(".pyd") && is_wanted(name) => Some(path.into()),
            (false, "bin") if name == "python3.14" => Some(self.interpreter().into()),
            // The interpreter has libpython linked in.
            (false, "lib") if name.starts_with("libpython") => None,
            (false, "lib") if name.contains(".so.") || name.ends_with(".dylib") => Some(path.into()),
            _ => None,
        }
    }

    pub fn of_wheel(self, path: &str) -> Option<String> {
        match path.split_once(".data/scripts/") {
            Some((_, program)) if self.is_windows => Some(program.into()),
            Some((_, program)) => Some(format!("bin/{program}")),
            // A `.pth` file is run at every start.
            None if path.ends_with(".pth") || path.contains("/sboms/") => None,
            None => Some(format!("{}/site-packages/{path}", self.library())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_has_its_libraries_beside_the_interpreter_and_no_tk() {
        let placed = |path| Layout::of("win-64").of_conda("p", path);
        assert_eq!(placed("Library/bin/ffi-8.dll").as_deref(), Some("ffi-8.dll"));
        for kept in ["python.exe", "python314.dll", "DLLs/_ctypes.pyd", "Lib/unittest/mock.py", "Lib/turtle.py"] {
            assert_eq!(placed(kept).as_deref(), Some(kept));
        }
        for left in ["DLLs/_tkinter.pyd", "python.pdb", "Lib/idlelib/run.py", "Library/bin/openssl.exe"] {
            assert_eq!(placed(left), None, "{left}");
        }
        assert_eq!(Layout::of("win-64").of_wheel("ruff-1.data/scripts/ruff.exe").as_deref(), Some("ruff.exe"));
    }
}
