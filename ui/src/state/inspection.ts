import { signal } from "@preact/signals";
import { backend } from "../backend";
import type { Inspection, Problem } from "../bindings";
import { error, messageOf } from "./messages";

export const inspection = signal<Inspection | null>(null);
export const problems = signal<Problem[]>([]);

let latest = 0;

export async function inspect(file: string) {
  const mine = ++latest;
  try {
    const result = await backend.inspect(file);
    if (mine !== latest) return;
    inspection.value = result;
    problems.value = result.problems;
  } catch (reason) {
    if (mine === latest) error.value = messageOf(reason);
  }
}

export function resetInspection() {
  latest++;
  inspection.value = null;
  problems.value = [];
}
