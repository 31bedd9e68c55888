// No typing is lost: undo across files, drafts, and the history.
import { undo } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import { expect, test, vi } from "vitest";
import type { Draft } from "../src/bindings";
import { flushDrafts } from "../src/state/drafts";
import { board, card, fileHistory, fileView, versionText } from "./fixtures";
import {
  all,
  click,
  enter,
  fill,
  one,
  openWindow,
  settle,
  shows,
  typeCode,
  valueIn,
  type Script,
} from "./window";

const code = () => EditorView.findFromDOM(one("editor"))?.state.doc.toString();

async function undoCode() {
  const view = EditorView.findFromDOM(one("editor"));
  if (!view) throw new Error("There is no editor to undo in");
  undo(view);
  await settle();
}

/** An engine whose files and drafts outlive the page. */
function computer() {
  const disk: Record<string, string> = { "A.java": "class A {}", "B.java": "class B {}" };
  const drafts = new Map<string, Draft>();
  const view = (file: string) => ({ ...fileView(file, disk[file]), stamp: disk[file] });
  const script: Script = {
    open_file: ({ file }) => view(file as string),
    save_file: ({ file, text, stamp }) => {
      if (stamp !== null && stamp !== disk[file as string]) return { kind: "conflict" };
      return { kind: "saved", stamp: (disk[file as string] = text as string) };
    },
    rename_file: ({ from, to }) => {
      disk[to as string] = disk[from as string] ?? "";
      return { step: { kind: "renamed", from, to, withClass: false }, summary: "", warning: null };
    },
    drafts: () => [...drafts.values()].filter(({ text }) => text !== null),
    keep_draft: (args) => {
      const draft = args.draft as Draft;
      drafts.set(draft.file + draft.field, draft);
    },
  };
  return { disk, drafts, script };
}

test("each file has its own undo history, across switches and a rename", async () => {
  const { script } = computer();
  await openWindow(script);
  await typeCode("// a ");
  await click("file", 1);
  await undoCode();
  expect(code()).toBe("class B {}");
  await click("file", 0);
  await click("rename-file");
  await enter("file-name", "C.java");
  expect(code()).toBe("// a class A {}");
  await undoCode();
  expect(code()).toBe("class A {}");
});

test("typing without a pause is kept while it goes on", async () => {
  const { drafts, script } = computer();
  await openWindow(script);
  await vi.waitFor(
    async () => {
      await typeCode("x");
      expect(drafts.get("A.javacode")?.text).toMatch(/^x+class/);
    },
    { timeout: 4000, interval: 1 },
  );
});

test("unsaved code comes back first, and a file that changed meanwhile is a conflict", async () => {
  const { disk, drafts, script } = computer();
  await openWindow(script);
  await click("file", 1);
  await typeCode("// mine ");
  await flushDrafts();
  disk["B.java"] = "class Theirs {}";
  const calls = await openWindow(script);
  expect(code()).toBe("// mine class B {}");
  await click("save-recovered");
  await click("decide", 0);
  expect(calls("keep_unsaved")).toEqual([{ file: "B.java", text: "// mine class B {}" }]);
  expect([code(), drafts.get("B.javacode")?.text]).toEqual(["class Theirs {}", null]);
  expect(all("recovered")).toEqual([]);
});

test("a test edited by hand, a pasted sheet and half a belief come back", async () => {
  const script = { ...computer().script, board: () => board([card()]) };
  await openWindow(script);
  await click("edit-test");
  await fill("test-editor", "@Test void mine() {");
  await fill("belief", "5 gi");
  await click("mode-plan");
  await fill("sheet-text", "Children pay");
  await flushDrafts();
  await openWindow(script);
  expect([valueIn("test-editor"), valueIn("belief")]).toEqual(["@Test void mine() {", "5 gi"]);
  await click("mode-plan");
  expect(valueIn("sheet-text")).toBe("Children pay");
});

test("restoring over edits that cannot be saved keeps them", async () => {
  const { disk, script } = computer();
  const calls = await openWindow({
    ...script,
    save_file: () => Promise.reject(new Error("It has a character that does not fit.")),
    history: () => [fileHistory("A.java")],
    version: () => versionText("<b>class Old {}</b>"),
    restore: () => void (disk["A.java"] = "class Old {}"),
  });
  await typeCode("// € ");
  await click("history");
  await shows("line-returns", "<b>class Old {}</b>");
  await click("restore");
  expect(calls("keep_unsaved")).toEqual([{ file: "A.java", text: "// € class A {}" }]);
  expect(code()).toBe("class Old {}");
});
