// The project's tests and a report, in one file to hand in.
import { signal } from "@preact/signals";
import { backend } from "../backend";
import { runJob, valueOf } from "./job";
import { announce } from "./messages";

export const exporting = signal(false);
/** The path that was written. */
export const exported = signal<string | null>(null);

export async function exportWork() {
  if (exporting.value) return;
  exporting.value = true;
  exported.value = null;
  const result = await runJob<string>("Exporting your tests", async (_, on) => {
    const path = await backend.exportWork(on);
    return path === null ? { kind: "cancelled" } : { kind: "done", value: path };
  });
  exporting.value = false;
  exported.value = valueOf(result);
  if (exported.value) announce(`Saved your tests and the report as ${exported.value}`);
}
