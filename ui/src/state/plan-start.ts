// Starting from the sheet, in a folder that has no code yet.
import { signal } from "@preact/signals";
import { backend } from "../backend";
import type { SheetSource } from "../bindings";
import { decide } from "./dialog";
import { file } from "./document";
import { language } from "./language";
import { attempt, error } from "./messages";
import { refreshFiles } from "./listing";
import { openFile, switchMode } from "./navigation";
import { makePlan } from "./plan";

export const startingFromSheet = signal(false);

export async function startFromSheet(source: SheetSource) {
  error.value = null;
  const offered = await attempt(backend.sheetClasses(source, false));
  if (!offered) return;
  const listed = offered.map(({ file, members }) =>
    members.length > 0 ? `${file}, with ${members.join(", ")}.` : `${file}.`,
  );
  const text = [...listed, `Each ${language.peek().function} starts empty, for you to write.`].join(
    " ",
  );
  const choice = await decide("Create what the sheet names?", text, [
    { label: "Create and plan", tone: "primary" },
  ]);
  const created = choice === 0 ? await attempt(backend.sheetClasses(source, true)) : null;
  const first = created?.find(({ members }) => members.length > 0) ?? created?.[0];
  if (!first) return;
  startingFromSheet.value = false;
  await refreshFiles();
  await openFile(first.file);
  if (file.value !== first.file) return;
  switchMode("plan");
  await makePlan(source);
}
