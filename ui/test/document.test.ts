import { expect, test } from "vitest";
import { refreshFromDisk } from "../src/state/navigation";
import { board, card, done, fileView } from "./fixtures";
import { all, click, enter, one, openWindow, shows, typeCode } from "./window";

const conflictUnlessForced = ({ stamp }: { stamp?: unknown }) =>
  stamp === null ? { kind: "saved", stamp: "mine" } : { kind: "conflict" };

test("an edit clears coverage, and running again saves and restores it", async () => {
  const calls = await openWindow({
    board: () => board([card()]),
    run_all: () => done(board([card()])),
  });
  expect(document.querySelectorAll(".cm-covered")).toHaveLength(1);
  await typeCode("// note ");
  expect(document.querySelectorAll(".cm-covered")).toHaveLength(0);
  await click("run-all");
  expect(calls("save_file")).toMatchObject([
    { stamp: "first", text: `// note ${fileView("").text}` },
  ]);
  expect(document.querySelectorAll(".cm-covered")).toHaveLength(1);
});

test("backing out of a conflict keeps the edits and the file", async () => {
  await openWindow({ save_file: conflictUnlessForced });
  await typeCode("// mine ");
  await click("file", 1);
  await click("dialog-close");
  expect(one("file").getAttribute("aria-current")).toBe("true");
  await shows("editor", "// mine");
});

test.each([
  ["theirs", 0, false],
  ["mine", 1, true],
])("choosing %s settles a conflict", async (_, option, mine) => {
  const calls = await openWindow({ save_file: conflictUnlessForced });
  await typeCode("// mine ");
  await click("save");
  await click("decide", option);
  expect(calls("save_file").some(({ stamp }) => stamp === null)).toBe(mine);
  expect(one("editor").textContent.includes("// mine")).toBe(mine);
  expect(all("save")).toEqual([]);
});

test("a change on disk is loaded unless there are unsaved edits", async () => {
  let onDisk = "class First {}";
  await openWindow({ open_file: () => fileView("A.java", onDisk) });
  onDisk = "class Second {}";
  await refreshFromDisk();
  await shows("editor", "Second");
  await typeCode("// mine ");
  onDisk = "class Third {}";
  await refreshFromDisk();
  await shows("editor", "// mine class Second");
});

test("a compile error is a problem at its line, never a card", async () => {
  const problem = {
    file: "A.java",
    line: 99,
    column: 1,
    message: "A `}` is missing.",
    compiler: "",
  };
  await openWindow({ check: () => ({ kind: "codeError", problems: [problem] }) });
  await enter("belief", "5 gives 100");
  await shows("problem", "A } is missing.");
  await shows("editor", "A } is missing.");
  expect(all("card")).toEqual([]);
});
