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
  release({ file: "/work.zip", ready: true, summary: "All 12 tests pass.", omitted: [] });
  await shows("exported-work", "All 12 tests pass. Your work is ready to hand in");
  await shows("announcer", "/work.zip");
});

test("an export with a failing test is not called ready", async () => {
  const summary = "1 of 12 tests does not pass: PayTest.overtime.";
  const omitted = ["This export leaves out film.mp4."];
  await openWindow({ export_work: () => ({ file: "/work.zip", ready: false, summary, omitted }) });
  await click("export-work");
  for (const words of [summary, "film.mp4", "/work.zip"]) await shows("exported-work", words);
  await shows("announcer", summary);
  const [notice] = all("exported-work");
  expect(notice?.className).toContain("warning");
  expect(notice?.textContent).not.toContain("ready");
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
