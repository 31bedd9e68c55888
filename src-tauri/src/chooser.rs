//! The system's dialog for choosing a file or a folder.

use hunch_language::Languages;
use rfd::{AsyncFileDialog, FileHandle};
use std::env;
use std::path::PathBuf;

/// None when the student closes the dialog.
type Chosen = Result<Option<PathBuf>, String>;

const DRAG_INSTEAD: &str = "Drag your folder or file onto this window instead";

pub async fn folder() -> Chosen {
    explain(AsyncFileDialog::new().set_title("Open a folder").pick_folder().await, DRAG_INSTEAD)
}

pub async fn place() -> Chosen {
    let dialog = AsyncFileDialog::new().set_title("Choose where the project goes");
    explain(dialog.pick_folder().await, "Type the folder's path instead")
}

pub async fn source_file(languages: &Languages) -> Chosen {
    let (names, endings): (Vec<_>, Vec<_>) =
        languages.all().iter().map(|it| (it.words().name, it.words().ending)).unzip();
    let dialog = AsyncFileDialog::new().set_title("Open a file of code").add_filter(names.join(" or "), &endings);
    explain(dialog.pick_file().await, DRAG_INSTEAD)
}

pub async fn model_file() -> Chosen {
    let dialog = AsyncFileDialog::new().set_title("Import a model").add_filter("GGUF model", &["gguf"]);
    explain(dialog.pick_file().await, "Run `hunch model import FILE` in a terminal instead")
}

pub async fn pack_file() -> Chosen {
    let dialog =
        AsyncFileDialog::new().set_title("Open a course pack").add_filter("Course pack", &[hunch_course::EXTENSION]);
    explain(dialog.pick_file().await, "Drag the pack onto this window instead")
}

pub async fn exercises() -> Chosen {
    let dialog = AsyncFileDialog::new().set_title("Choose the folder of exercises");
    explain(dialog.pick_folder().await, "Run `hunch pack build FOLDER` in a terminal instead")
}

pub async fn sheet() -> Chosen {
    let dialog =
        AsyncFileDialog::new().set_title("Open an assignment").add_filter("Assignment", &hunch_plan::EXTENSIONS);
    explain(dialog.pick_file().await, "Paste the assignment's text instead")
}

pub async fn download(is_folder: bool) -> Chosen {
    let dialog = AsyncFileDialog::new().set_title("Choose the class's submissions");
    let chosen =
        if is_folder { dialog.pick_folder().await } else { dialog.add_filter("Zip file", &["zip"]).pick_file().await };
    explain(chosen, "Drag the download onto this window instead")
}

pub async fn grading_sheet() -> Chosen {
    let dialog = AsyncFileDialog::new().set_title("Choose the platform's grading sheet");
    explain(dialog.pick_file().await, "Drag the sheet onto this window instead")
}

pub async fn marks_file() -> Chosen {
    let dialog = AsyncFileDialog::new().set_title("Save the marks").set_file_name("marks.csv");
    explain(dialog.save_file().await, "Run `hunch pack grade PACK DOWNLOAD` in a terminal instead")
}

pub async fn report_file(name: &str, ending: &str) -> Chosen {
    let dialog = AsyncFileDialog::new().set_title("Save the report").set_file_name(format!("{name}.{ending}"));
    explain(dialog.save_file().await, &format!("Run `hunch pack finish {name} --{ending} FILE` in a terminal instead"))
}

pub async fn export_file(project: &str) -> Chosen {
    let dialog = AsyncFileDialog::new().set_title("Export the project").set_file_name(format!("{project}.zip"));
    explain(dialog.save_file().await, "Run `hunch export FOLDER --out work.zip` in a terminal instead")
}

/// rfd gives the same answer for a dialog that was closed and for one that could not be shown.
fn explain(chosen: Option<FileHandle>, instead: &str) -> Chosen {
    if chosen.is_none() && cfg!(target_os = "linux") && !has_zenity() && !has_portal() {
        return Err(format!(
            "This desktop has no dialog for choosing files. {instead}, or install `zenity` or `xdg-desktop-portal`."
        ));
    }
    Ok(chosen.map(|file| file.path().to_owned()))
}

fn has_zenity() -> bool {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|folder| folder.join("zenity").is_file())
}

fn has_portal() -> bool {
    let has_bus = env::var_os("DBUS_SESSION_BUS_ADDRESS").is_some()
        || env::var_os("XDG_RUNTIME_DIR").is_some_and(|folder| PathBuf::from(folder).join("bus").exists());
    let shared = env::var_os("XDG_DATA_DIRS").unwrap_or_else(|| "/usr/local/share:/usr/share".into());
    let service = "dbus-1/services/org.freedesktop.portal.Desktop.service";
    has_bus && env::split_paths(&shared).any(|folder| folder.join(service).is_file())
}
