import { signal } from "@preact/signals";
import type { Conflict } from "../bindings";

export type Option = { label: string; tone?: "primary" | "danger" };
export type Decision = {
  title: string;
  text: string;
  options: Option[];
  conflict: Conflict | null;
  settle: (index: number | null) => void;
};

export const decision = signal<Decision | null>(null);

/** The index of the chosen option, or null when the student backs out. */
export function decide(
  title: string,
  text: string,
  options: Option[],
  conflict: Conflict | null = null,
): Promise<number | null> {
  decision.value?.settle(null);
  return new Promise((resolve) => {
    const settle = (index: number | null) => {
      decision.value = null;
      resolve(index);
    };
    decision.value = { title, text, options, conflict, settle };
  });
}

export const confirm = async (title: string, text: string, label: string) =>
  (await decide(title, text, [{ label, tone: "danger" }])) === 0;
