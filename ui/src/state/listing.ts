// The project's list of files, and the tabs of those that have gone.
import { batch } from "@preact/signals";
import { backend } from "../backend";
import { shown } from "./document";
import { attempt } from "./messages";
import { dataFiles, files, project } from "./project";
import { keepTabs } from "./tabs";

let latestListing = 0;

export async function refreshFiles() {
  const [mine, listedFor] = [++latestListing, project.value];
  const listed = await attempt(Promise.all([backend.listFiles(), backend.listData()]));
  if (!listed || mine !== latestListing || project.value !== listedFor) return;
  const [before, now] = [new Set([...files.value, ...dataFiles.value]), new Set(listed.flat())];
  batch(() => {
    [files.value, dataFiles.value] = listed;
    keepTabs((tab) => tab === shown.value || now.has(tab) || !before.has(tab));
  });
}
