import { save } from "./state/document";
import { cancelJobs, job } from "./state/job";

export function listenToShortcuts() {
  window.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s") {
      event.preventDefault();
      void save();
    } else if (event.key === "Escape" && job.value) {
      cancelJobs();
    }
  });
}
