//! What macOS does to an application and not to its window: quitting it, and handing it a file.

use crate::session::Session;
use std::path::PathBuf;
use tauri::menu::{Menu, MenuItem};
use tauri::{App, AppHandle, Emitter, Manager, RunEvent};

const QUIT: &str = "quit";

/// The standard Quit ends the process at once. This one closes the window, so the page saves first.
pub fn quit_by_closing(app: &App) -> tauri::Result<()> {
    let menu = Menu::default(app.handle())?;
    if let Some(own) = menu.items()?.first().and_then(|first| first.as_submenu()) {
        own.remove_at(own.items()?.len().saturating_sub(1))?;
        own.append(&MenuItem::with_id(app, QUIT, "Quit Hunch", true, Some("CmdOrCtrl+Q"))?)?;
    }
    app.set_menu(menu)?;
    app.on_menu_event(|app, event| {
        if let Some(window) = app.get_webview_window("main").filter(|_| event.id() == QUIT) {
            let _ = window.close();
        }
    });
    Ok(())
}

/// The Finder names a file in an event, and never among the arguments.
pub fn open_from_finder(app: &AppHandle, session: &Session, event: &RunEvent) {
    if let Some(path) = opened(event).and_then(|path| session.open_at_startup(path)) {
        let _ = app.emit("opened", path);
    }
}

fn opened(event: &RunEvent) -> Option<PathBuf> {
    #[cfg(target_os = "macos")]
    if let RunEvent::Opened { urls } = event {
        return urls.iter().find_map(|url| url.to_file_path().ok());
    }
    let _ = event;
    None
}
