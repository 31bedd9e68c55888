// The Courses screen: the packs on this computer, and building one.
import { batch, computed, signal } from "@preact/signals";
import { backend } from "../backend";
import type { Added, Built, ExamReport, Gradebook, PackView, Shelf } from "../bindings";
import { confirm } from "./dialog";
import { save } from "./document";
import { complaint, runCourseJob } from "./job";
import { announce, attempt, error } from "./messages";

export type Build = { kind: "built"; built: Built } | { kind: "refused"; problems: string[] };

export const coursesOpen = signal(false);
export const shelf = signal<Shelf | null>(null);
export const chosenPack = signal<string | null>(null);
export const adding = signal(false);
export const build = signal<Build | null>(null);
/** Takes the place of the packs while it is set. */
export const report = signal<ExamReport | null>(null);
/** So does this. */
export const gradebook = signal<Gradebook | null>(null);

export const shownPack = computed(() => {
  const packs = shelf.value?.packs ?? [];
  return packs.find(({ id }) => id === chosenPack.value) ?? packs[0];
});

export async function loadShelf() {
  shelf.value = (await attempt(backend.packs())) ?? shelf.value;
}

export function showCourses(pack?: string) {
  batch(() => {
    coursesOpen.value = true;
    chosenPack.value = pack ?? chosenPack.value;
    report.value = null;
    build.value = null;
    error.value = null;
  });
}

export async function openCourses(pack?: string) {
  if (!(await save())) return;
  showCourses(pack);
  await loadShelf();
}

async function add(call: () => Promise<Added | null>) {
  if (adding.value) return;
  adding.value = true;
  error.value = null;
  const added = (await save()) ? await attempt(call()) : null;
  adding.value = false;
  if (!added) return;
  shelf.value = added.shelf;
  gradebook.value = null;
  showCourses(added.id);
  announce("The pack is ready.");
}

export const addPack = (path: string | null) => add(() => backend.addPack(path));
export const addSamplePack = (language: string) => add(() => backend.addSamplePack(language));

export async function removePack({ id, title }: PackView) {
  const text = "Its exercises leave this list. The code that you wrote stays on this computer.";
  if (!(await confirm(`Remove ${title}?`, text, "Remove the pack"))) return;
  shelf.value = (await attempt(backend.removePack(id))) ?? shelf.value;
}

export async function buildPack() {
  build.value = null;
  const result = await runCourseJob("Building the pack", backend.buildPack);
  const refusal = complaint(result);
  if (result.kind === "done") {
    build.value = { kind: "built", built: result.value };
    announce(`Built ${result.value.title}.`);
  } else if (refusal) {
    build.value = { kind: "refused", problems: refusal.split("\n").filter((line) => line.trim()) };
  }
}
