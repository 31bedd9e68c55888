// A lecturer marking a class: the run, the order of the table, and saving.
import { batch, computed, signal } from "@preact/signals";
import { backend } from "../backend";
import type { SavedMarks, Student } from "../bindings";
import { count } from "../text/format";
import { gradebook } from "./courses";
import { runCourseJob, valueOf } from "./job";
import { announce, attempt, error } from "./messages";

/** A number is an exercise's place in the pack. */
export type Column = "name" | "id" | "points" | "status" | number;
export type GradingSheet = { path: string; columns: string[]; column: string };

const BY_NEED = { column: "status", descending: false } as const;

export const markingClass = signal(false);
export const order = signal<{ column: Column; descending: boolean }>(BY_NEED);
export const openStudent = signal<Student | null>(null);
export const gradingSheet = signal<GradingSheet | null>(null);
export const withFlagged = signal(false);
export const saved = signal<SavedMarks | null>(null);

export const flagsOf = ({ flags, marks }: Student) => [
  ...flags,
  ...marks.flatMap((mark) => mark.flags.map((flag) => `${mark.title}: ${flag}`)),
];

const need = (student: Student) =>
  flagsOf(student).length > 0 ? 0 : 1 + ["broken", "missing", "marked"].indexOf(student.status);

const collator = new Intl.Collator(undefined, { numeric: true });

function compare(column: Column, a: Student, b: Student) {
  if (typeof column === "number")
    return (a.marks[column]?.points ?? 0) - (b.marks[column]?.points ?? 0);
  if (column === "points") return a.points - b.points;
  if (column === "status") return need(a) - need(b);
  return collator.compare(a[column] ?? "", b[column] ?? "");
}

export const students = computed(() => {
  const { column, descending } = order.value;
  return [...(gradebook.value?.students ?? [])].sort(
    (a, b) => (descending ? -1 : 1) * compare(column, a, b) || compare("name", a, b),
  );
});

export function sortBy(column: Column) {
  order.value = { column, descending: order.value.column === column && !order.value.descending };
}

export async function chooseDownload(pack: string, folder: boolean) {
  const path = await attempt(backend.chooseDownload(folder));
  if (path) await markClass(pack, path);
}

export async function markClass(pack: string, path: string) {
  if (markingClass.value) return;
  markingClass.value = true;
  const book = valueOf(
    await runCourseJob("Reading the download", (on) => backend.markClass(pack, path, on)),
  );
  batch(() => {
    markingClass.value = false;
    if (!book) return;
    closeClass();
    gradebook.value = book;
    announce(`Marked ${count(book.students.length, "submission")}.`);
  });
}

export function closeClass() {
  batch(() => {
    gradebook.value = openStudent.value = gradingSheet.value = saved.value = null;
    order.value = BY_NEED;
    withFlagged.value = false;
  });
}

export async function chooseSheet(dropped: string | null) {
  error.value = null;
  const opened = await attempt(backend.openGradingSheet(dropped));
  if (!opened) return;
  const [path, columns] = opened;
  // Marks in another assignment's column would be wrong marks, so with several there is no default.
  gradingSheet.value = { path, columns, column: columns.length === 1 ? (columns[0] ?? "") : "" };
}

export async function saveMarks() {
  const sheet = gradingSheet.value;
  error.value = sheet?.column === "" ? "Choose the sheet’s column for these marks first." : null;
  if (error.value) return;
  const call = backend.saveMarks(sheet && [sheet.path, sheet.column], withFlagged.value);
  const written = await attempt(call);
  if (!written) return;
  saved.value = written;
  announce(`Saved the marks as ${written.csv}`);
}
