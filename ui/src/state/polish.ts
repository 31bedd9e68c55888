// Making a test class readable: the suggestions, and which of them the student has taken.
import { batch, computed, signal } from "@preact/signals";
import { backend } from "../backend";
import type { Polished } from "../bindings";
import { count } from "../text/format";
import { currentText, dirty, file, reload, revision, save, whileHere } from "./document";
import { cancelJobs, complaint, runJob } from "./job";
import { language } from "./language";
import { announce, messageOf } from "./messages";

export const polishOpen = signal(false);
export const polishing = signal(false);
export const accepting = signal(false);
export const polished = signal<Polished | null>(null);
/** True when the suggestions stop short of the last test. */
export const stoppedEarly = signal(false);
/** By the names that the tests had before. */
export const acceptedTests = signal<string[]>([]);
export const polishError = signal<string | null>(null);

export const isTestClass = computed(
  () => revision.value > 0 && language.value.holdsTests(file.value ?? "", currentText()),
);

export const onOffer = computed(() =>
  (polished.value?.tests ?? [])
    .filter(({ improved, was }) => improved && !acceptedTests.value.includes(was))
    .map(({ was }) => was),
);

/** The revision of the file that the suggestions fit. */
let madeFor = 0;

export function resetPolish() {
  polishOpen.value = false;
  polished.value = null;
}

/** Suggestions take minutes, so those that are left are shown again while they still fit. */
export async function openPolish() {
  if (polishing.value || !(await save())) return;
  polishOpen.value = true;
  if (onOffer.value.length === 0 || madeFor !== revision.value) await polish();
}

export function closePolish() {
  if (polishing.value) cancelJobs();
  polishOpen.value = false;
}

export async function polish() {
  const here = whileHere();
  let streaming = true;
  const update = (soFar: Polished) => {
    if (streaming && here()) polished.value = soFar;
  };
  batch(() => {
    polishing.value = true;
    polished.value = null;
    stoppedEarly.value = false;
    acceptedTests.value = [];
    polishError.value = null;
  });
  madeFor = revision.value;
  const result = await runJob("Making the tests readable", (name) => backend.polish(name, update));
  streaming = false;
  batch(() => {
    polishing.value = false;
    stoppedEarly.value = result.kind !== "done";
    polishError.value = complaint(result);
    if (result.kind === "done") polished.value = result.value;
  });
  if (result.kind === "done")
    announce(`${count(onOffer.value.length, "suggestion")} to look over.`);
}

export async function acceptTests(tests: string[]) {
  const name = file.value;
  if (!name || accepting.value) return;
  const here = whileHere();
  accepting.value = true;
  polishError.value = null;
  try {
    if (!(await save())) return;
    const view = await backend.acceptPolish(name, tests);
    if (!here()) return;
    if (!dirty.value) reload(view);
    madeFor = revision.value;
    acceptedTests.value = [...acceptedTests.value, ...tests];
    announce(`Changed ${count(tests.length, "test")} in the file.`);
  } catch (reason) {
    polishError.value = messageOf(reason);
  } finally {
    accepting.value = false;
  }
}
