import { expect, test, vi } from "vitest";
import { board, card, done } from "./fixtures";
import { all, click, fill, later, openWindow, press, settle, shows, typeCode } from "./window";

const pause = () => new Promise((resolve) => setTimeout(resolve, 900));

test("a pause in typing shows the reading, and the next key takes it away", async () => {
  const calls = await openWindow({ preview: () => "f(5) returns 120\nf(0) returns 1" });
  await fill("belief", "5 giv");
  await fill("belief", "5 gives 120, 0 gives 1");
  await shows("preview", "f(5) returns 120\nf(0) returns 1");
  const focus = { card: null, lines: null };
  expect(calls("preview")).toEqual([{ file: "A.java", belief: "5 gives 120, 0 gives 1", focus }]);
  await fill("belief", "5 gives 120, 0 gives 1 ");
  expect(all("preview")).toHaveLength(1);
  await fill("belief", "5 gives 120, 0 gives 10");
  expect(all("preview")).toEqual([]);
});

test("a reading of older text is cancelled, and never shown", async () => {
  const { reply, release } = later();
  const calls = await openWindow({ preview: ({ belief }) => (belief === "5" ? reply : null) });
  await fill("belief", "5");
  await vi.waitFor(() => expect(calls("preview")).toHaveLength(1), 5000);
  await fill("belief", "6");
  expect(calls("cancel_preview")).toHaveLength(1);
  release("f(5)");
  await settle();
  expect(all("preview")).toEqual([]);
});

test("Enter waits neither for a reading nor for its cancelling", async () => {
  const calls = await openWindow({
    preview: () => later().reply,
    cancel_preview: () => later().reply,
    check: () => done({ board: board([card()]), added: ["one"] }),
  });
  await fill("belief", "5 gives 100");
  await vi.waitFor(() => expect(calls("preview")).toHaveLength(1), 5000);
  await press("belief", "Enter");
  await shows("summary", "expected 100");
  expect(calls("cancel_preview")).toHaveLength(1);
});

test("unsaved code is neither read nor saved, and a failure is not reported", async () => {
  const calls = await openWindow({ preview: () => Promise.reject(new Error("No model")) });
  await typeCode("// more\n");
  await fill("belief", "5 gives 100");
  await pause();
  await shows("preview-needs-save", "Save");
  expect([...calls("preview"), ...calls("save_file")]).toEqual([]);
  await click("save");
  await vi.waitFor(() => expect(calls("preview")).toHaveLength(1), 5000);
  await settle();
  expect([...all("error"), ...all("preview-needs-save")]).toEqual([]);
});
