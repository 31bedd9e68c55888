import { expect, test } from "vitest";
import { all, click, emit, later, openWindow, shows, typeCode } from "./window";

test("an export saves the edits first, shows its progress, and names the file", async () => {
  const { reply, release } = later();
  const calls = await openWindow({ export_work: () => reply });
  await typeCode("// edit ");
  await click("export-work");
  expect(calls("save_file")).toHaveLength(1);
  emit(calls("export_work")[0]?.progress, { stage: "Running 12 tests", fraction: 0.5 });
  await shows("progress", "Running 12 tests");
  release("/work.zip");
  await shows("exported-work", "/work.zip");
  await shows("announcer", "/work.zip");
});

test("closing the save dialog shows nothing", async () => {
  const calls = await openWindow({ export_work: () => null });
  await click("export-work");
  expect(calls("export_work")).toHaveLength(1);
  expect([...all("exported-work"), ...all("error"), ...all("progress")]).toEqual([]);
});

test("an export that fails says why", async () => {
  await openWindow({ export_work: () => Promise.reject(new Error("The disk is full")) });
  await click("export-work");
  await shows("error", "The disk is full");
});
