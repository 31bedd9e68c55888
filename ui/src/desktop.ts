// What the desktop does to the window: dropping files on it, focusing it and closing it.
import { effect } from "@preact/signals";
import { getCurrentWebview } from "@tauri-apps/api/webview";
import { getCurrentWindow } from "@tauri-apps/api/window";
import { addPack } from "./state/courses";
import { confirm } from "./state/dialog";
import { dirty, save } from "./state/document";
import { openPath, refreshFromDisk } from "./state/navigation";
import { dragging } from "./state/project";

const TEXT_FIELDS = "input, textarea, [contenteditable]";

export function listenToDesktop() {
  window.addEventListener("focus", () => void refreshFromDisk());

  // Away from text, the webview's menu offers Back and Reload, which would lose unsaved edits.
  window.addEventListener("contextmenu", (event) => {
    const inField = event.target instanceof Element && event.target.closest(TEXT_FIELDS);
    if (!inField && !document.getSelection()?.toString()) event.preventDefault();
  });

  void getCurrentWebview().onDragDropEvent(({ payload }) => {
    if (payload.type === "enter") dragging.value = payload.paths.length > 0;
    else if (payload.type !== "over") dragging.value = false;
    if (payload.type === "drop" && payload.paths[0]) void openDropped(payload.paths[0]);
  });

  // A listener makes closing wait for the page, so there is one only while edits could be lost.
  effect(() => {
    if (!dirty.value) return;
    const listening = getCurrentWindow().onCloseRequested(async (event) => {
      if (!(await save()) && !(await confirmLosingEdits())) event.preventDefault();
    });
    return () => void listening.then((stop) => stop());
  });
}

const openDropped = (path: string) => (/\.hunchpack$/i.test(path) ? addPack(path) : openPath(path));

const confirmLosingEdits = () =>
  confirm("Close without saving?", "Your latest edits are not saved.", "Close anyway");
