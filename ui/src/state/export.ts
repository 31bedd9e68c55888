// The project and a report on its tests, in one file to hand in.
import { signal } from "@preact/signals";
import { backend } from "../backend";
import type { Exported } from "../bindings";
import { runJob, valueOf } from "./job";
import { announce } from "./messages";

export const exporting = signal(false);
export const exported = signal<Exported | null>(null);

export const describeExport = ({ file, ready, summary, omitted }: Exported) =>
  [
    ready ? `${summary} Your work is ready to hand in:` : [summary, ...omitted].join(" "),
    ready ? file : `Your work is exported as it is now: ${file}`,
  ].join("\n");

export async function exportWork() {
  if (exporting.value) return;
  exporting.value = true;
  exported.value = null;
  const result = await runJob<Exported>("Exporting your work", async (_, on) => {
    const value = await backend.exportWork(on);
    return value === null ? { kind: "cancelled" } : { kind: "done", value };
  });
  exporting.value = false;
  exported.value = valueOf(result);
  if (exported.value) announce(describeExport(exported.value));
}
