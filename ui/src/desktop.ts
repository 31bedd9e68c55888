// What the desktop does to the window: dropping files on it, focusing it and closing it.
import { computed, effect } from "@preact/signals";
import { getCurrentWebview } from "@tauri-apps/api/webview";
import { getCurrentWindow } from "@tauri-apps/api/window";
import { confirm } from "./state/dialog";
import { dirty, save } from "./state/document";
import { flushDrafts, unkept } from "./state/drafts";
import { openDropped } from "./state/dropping";
import { refreshFromDisk } from "./state/navigation";
import { dragging } from "./state/project";

const atRisk = computed(() => dirty.value || unkept.value);

export function listenToDesktop() {
  window.addEventListener("focus", () => void refreshFromDisk());

  window.addEventListener("pagehide", () => void flushDrafts());

  void getCurrentWebview().onDragDropEvent(({ payload }) => {
    if (payload.type === "enter") dragging.value = payload.paths.length > 0;
    else if (payload.type !== "over") dragging.value = false;
    if (payload.type === "drop" && payload.paths[0]) void openDropped(payload.paths[0]);
  });

  // From the Finder, while Hunch is running.
  void getCurrentWindow().listen<string>("opened", ({ payload }) => void openDropped(payload));

  // A listener makes closing wait for the page, so there is one only while edits could be lost.
  effect(() => {
    if (!atRisk.value) return;
    const listening = getCurrentWindow().onCloseRequested(async (event) => {
      const saved = await save();
      const kept = await flushDrafts();
      if (!saved && !(await confirmClosing(kept))) event.preventDefault();
    });
    return () => void listening.then((stop) => stop());
  });
}

function confirmClosing(kept: boolean) {
  const fate = kept
    ? "Hunch brings them back when you open this project again."
    : "They will be lost.";
  return confirm(
    "Close without saving?",
    `Your latest edits are not saved. ${fate}`,
    "Close anyway",
  );
}
