// The exercise that the open project is, if it is one.
import { signal } from "@preact/signals";
import { backend } from "../backend";
import type { Assignment } from "../bindings";
import { loadShelf } from "./courses";
import { sit } from "./exam";
import { attempt } from "./messages";
import { project } from "./project";

export const assignment = signal<Assignment | null>(null);
export const briefOpen = signal(true);

const revealed = signal(new Map<string, number>());
const keyOf = ({ pack, exercise }: Assignment) => `${pack}/${exercise}`;

export const hintsShown = (of: Assignment) => of.hints.slice(0, revealed.value.get(keyOf(of)) ?? 0);

export function revealHint(of: Assignment) {
  revealed.value = new Map(revealed.value).set(keyOf(of), hintsShown(of).length + 1);
}

export function showAssignment(next: Assignment | null) {
  assignment.value = next;
  if (next?.attempt?.finished === false) sit(next.attempt);
  // The shelf has the other exercises.
  if (next && !next.attempt) void loadShelf();
}

export async function loadAssignment() {
  const askedFor = project.value;
  const next = await attempt(backend.assignment());
  if (project.value === askedFor) showAssignment(next);
}
