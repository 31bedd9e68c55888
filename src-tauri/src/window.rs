//! Opens the window.

use crate::commands::{
    self, cards, courses, editing, explain, files, history, library, marking, models, plans, play, suites, traces,
};
use crate::desktop;
use crate::session::Session;
use anyhow::{Context, Result};
use hunch_app::Hunch;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use tauri::{WebviewUrl, WebviewWindowBuilder};

/// Returns when the student closes it.
pub fn open(hunch: Hunch, path: Option<PathBuf>) -> Result<()> {
    let storage = hunch_workspace::traces::window_storage(&hunch.folders);
    let session = Arc::new(Session::new(hunch, path));
    let app = tauri::Builder::default()
        .manage(Arc::downgrade(&session))
        .invoke_handler(tauri::generate_handler![
            commands::cancel,
            files::startup,
            files::pick,
            files::open_path,
            files::open_in,
            files::open_sample,
            files::list_files,
            files::open_file,
            files::save_file,
            files::list_data,
            files::inspect,
            files::bookmark,
            files::set_mode,
            files::watch,
            editing::usual_place,
            editing::pick_place,
            editing::create_project,
            editing::create_file,
            editing::rename_file,
            editing::delete_file,
            editing::undo_file_step,
            editing::conflict,
            editing::problems,
            editing::complete,
            editing::define,
            editing::format,
            history::history,
            history::version,
            history::restore,
            history::keep_unsaved,
            traces::drafts,
            traces::keep_draft,
            traces::change_recents,
            traces::farewell,
            traces::forget,
            cards::board,
            cards::check,
            cards::preview,
            cards::cancel_preview,
            cards::run_all,
            cards::correct,
            cards::take_actual,
            cards::blame_code,
            cards::delete_card,
            cards::start_over,
            cards::undo,
            cards::edit_test,
            cards::run_console,
            cards::type_line,
            cards::keep_console,
            explain::replay_card,
            explain::replay_console,
            explain::replay_moment,
            explain::replay_rounds,
            explain::replay_why,
            explain::replay_suspects,
            play::discover,
            play::guess,
            play::hint,
            play::give_up,
            play::keep,
            play::new_game,
            play::hunt,
            plans::plan,
            plans::pick_sheet,
            plans::make_plan,
            plans::cancel_plan,
            plans::sheet_classes,
            plans::write_missing,
            plans::try_answer,
            plans::decide,
            plans::correct_plan,
            plans::answer_plan,
            plans::add_to_plan,
            plans::generate,
            plans::discard_plan,
            library::similar,
            library::holdings,
            library::forget_entry,
            library::clear_library,
            library::set_learning,
            courses::packs,
            courses::add_pack,
            courses::add_sample_pack,
            courses::remove_pack,
            courses::build_pack,
            courses::open_exercise,
            courses::assignment,
            courses::start_attempt,
            courses::finish_attempt,
            courses::export_report,
            courses::check_solution,
            marking::choose_download,
            marking::mark_class,
            marking::student_code,
            marking::open_grading_sheet,
            marking::save_marks,
            courses::export_work,
            suites::polish,
            suites::accept_polish,
            suites::run_changed,
            suites::stop_changed,
            models::models,
            models::use_model,
            models::import_model,
            models::cancel_download,
            models::remove_model,
            models::doctor,
        ])
        .build(tauri::generate_context!())
        .context("Hunch could not open its window")?;
    #[cfg(target_os = "linux")]
    steady_the_caret();
    let mut window = WebviewWindowBuilder::new(&app, "main", WebviewUrl::default())
        .title("Hunch")
        .inner_size(1440.0, 860.0)
        .min_inner_size(800.0, 560.0)
        .prevent_overflow()
        .center()
        .devtools(false)
        // For Paste in the page's own menu.
        .enable_clipboard_access()
        .on_navigation(|url| url.scheme() == "tauri" || url.host_str() == Some("tauri.localhost"));
    // A full disk should cost the choice of theme, not the window.
    window = match std::fs::create_dir_all(&storage) {
        Ok(()) => window.data_directory(storage.clone()),
        Err(_) => window.incognito(true),
    };
    window.build().context("Hunch could not open its window")?;
    if cfg!(target_os = "macos") {
        desktop::quit_by_closing(&app).context("Hunch could not make its menu")?;
    }
    let opening = session.clone();
    app.run_return(move |app, event| desktop::open_from_finder(app, &opening, &event));
    session.job.cancel();
    session.download.cancel();
    session.on_save.cancel();
    session.preview.cancel();
    session.planning.cancel();
    if session.forgot_everything.load(Ordering::Relaxed) {
        // It has been emptied already. This takes what the web view's database had not yet written over.
        let _ = hunch_system::disk::remove(&storage);
    }
    Ok(())
}

/// A blinking caret keeps an idle window painting, and WebKitGTK ignores the CSS that would stop it.
/// Turning `gtk-cursor-blink` off makes it paint even more, so the blink is made very slow instead.
#[cfg(target_os = "linux")]
fn steady_the_caret() {
    use std::ffi::{c_char, c_int, c_void};
    unsafe extern "C" {
        fn gtk_settings_get_default() -> *mut c_void;
        fn g_object_set(object: *mut c_void, first_property: *const c_char, ...);
    }
    let (day_in_ms, end): (c_int, *const c_char) = (86_400_000, std::ptr::null());
    // SAFETY: Tauri has started GTK on this thread, the property is an int, and a null ends the list.
    unsafe { g_object_set(gtk_settings_get_default(), c"gtk-cursor-blink-time".as_ptr(), day_in_ms, end) }
}
