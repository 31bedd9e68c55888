import type { Cause, FileChange, WrittenFile } from "../bindings";

export const CAUSE_LABELS: Record<Cause, string> = {
  edit: "Before you saved",
  conflict: "Another program’s version",
  unsaved: "Your unsaved text",
  cards: "Before the cards changed",
  polish: "Before it was made readable",
  run: "Before your program ran",
  restore: "Before you restored",
  rename: "Before a class or module was renamed",
  delete: "Before you deleted it",
};

export const CHANGE_LABELS: Record<FileChange, string> = {
  created: "Created",
  replaced: "Changed",
  deleted: "Deleted",
  refused: "Not saved",
};

export const spokenFile = ({ file, change }: WrittenFile) => `${CHANGE_LABELS[change]}: ${file}.`;

/** With seconds, since saves can be that close. */
export function whenReplaced(ms: number): string {
  const [then, now] = [new Date(ms), new Date()];
  const day =
    then.toDateString() === now.toDateString()
      ? "Today"
      : then.toLocaleDateString("en-GB", { dateStyle: "medium" });
  return `${day}, ${then.toLocaleTimeString("en-GB")}`;
}
