// What becomes of a file or folder that is dropped on the window.
import { baseName } from "../text/format";
import { languageOf } from "../text/languages";
import { addPack, coursesOpen, gradebook, report, shownPack } from "./courses";
import { decide } from "./dialog";
import { chooseSheet, markClass } from "./marking";
import { openPath } from "./navigation";

const packOnShow = () => (coursesOpen.value && !report.value ? shownPack.value : undefined);

export function dropDoes() {
  if (!packOnShow()) return "Drop to open";
  return gradebook.value ? "Drop the grading sheet" : "Drop a pack, or a class’s submissions";
}

export async function openDropped(path: string) {
  const pack = packOnShow();
  if (/\.hunchpack$/i.test(path)) return addPack(path);
  if (!pack || languageOf(path)) return openPath(path);
  if (gradebook.value && /\.(csv|tsv|txt|xlsx?)$/i.test(path)) return chooseSheet(path);
  if (/\.zip$/i.test(path)) return markClass(pack.id, path);
  const choice = await decide(
    `What is ${baseName(path.replace(/\\/g, "/"))}?`,
    `Hunch can mark it against ${pack.title}, or open it as your own project.`,
    [{ label: "Mark it as a class", tone: "primary" }, { label: "Open it as a project" }],
  );
  if (choice === 0) await markClass(pack.id, path);
  if (choice === 1) await openPath(path);
}
