import { expect, test } from "vitest";
import type { Conflict, FileStep } from "../src/bindings";
import { listenToShortcuts } from "../src/keyboard/shortcuts";
import { board, card, fileView } from "./fixtures";
import {
  all,
  click,
  emit,
  enter,
  hit,
  one,
  openWindow,
  press,
  settle,
  shows,
  started,
  typeCode,
  type Script,
} from "./window";

listenToShortcuts();

const names = (id: string) => all(id).map((each) => each.textContent);
const current = () => document.querySelector("[data-testid=tab][aria-current=true]")?.textContent;
const ctrl = (key: string) => hit(key, { ctrlKey: true });

function folder() {
  const disk = new Map([
    ["A.java", "class A { B b; }"],
    ["B.java", "class B {}"],
    ["hours.csv", "Ann,4"],
  ]);
  const bin = new Map<string, string>();
  const taken = (step: FileStep) => ({ step, summary: `It was ${step.kind}.`, warning: null });
  const remove = (file: string) => {
    bin.set(file, disk.get(file) ?? "");
    disk.delete(file);
    return taken({ kind: "deleted", file, version: "1" });
  };
  const create = (file: string) => {
    if (disk.has(file)) return Promise.reject(new Error("There is already a file"));
    disk.set(file, bin.get(file) ?? "");
    return taken({ kind: "created", file });
  };
  const script: Script = {
    list_files: () => [...disk.keys()].filter((name) => name.endsWith(".java")),
    list_data: () => [...disk.keys()].filter((name) => !name.endsWith(".java")),
    open_file: ({ file }) => {
      const text = disk.get(file as string);
      if (text === undefined) return Promise.reject(new Error("It does not exist"));
      return { ...fileView(file as string, text), stamp: text };
    },
    save_file: ({ file, text, stamp }) => {
      if (stamp !== null && stamp !== disk.get(file as string)) return { kind: "conflict" };
      disk.set(file as string, text as string);
      return { kind: "saved", stamp: text };
    },
    create_file: ({ file }) => create(file as string),
    delete_file: ({ file }) => remove(file as string),
    rename_file: () => {
      disk.set("A.java", "class A { C b; }").set("C.java", "class C {}").delete("B.java");
      return taken({ kind: "renamed", from: "B.java", to: "C.java", withClass: true });
    },
    undo_file_step: (args) => {
      const step = args.step as FileStep & { file: string };
      return step.kind === "deleted" ? create(step.file) : remove(step.file);
    },
  };
  return { disk, script };
}

test("tabs open, go round and close, saving what they leave", async () => {
  const { disk, script } = folder();
  await openWindow(script);
  await click("file", 1);
  await click("file", 2);
  expect(names("tab")).toEqual(["A.java", "B.java", "hours.csv"]);
  await ctrl("Tab");
  expect(current()).toBe("A.java");
  await typeCode("// mine ");
  await ctrl("w");
  expect([names("tab"), current()]).toEqual([["B.java", "hours.csv"], "B.java"]);
  expect(disk.get("A.java")).toContain("// mine");
  await ctrl("PageUp");
  await ctrl("w");
  await ctrl("w");
  await shows("empty", "Choose a file");
});

test("a data file is edited beside the cards of the code, and is never compiled", async () => {
  const { disk, script } = folder();
  const calls = await openWindow({ ...script, board: () => board([card()]) });
  await click("file", 2);
  await typeCode("Bo,2\n");
  expect(document.querySelectorAll(".cm-covered")).toHaveLength(0);
  await ctrl("s");
  expect(disk.get("hours.csv")).toBe("Bo,2\nAnn,4");
  expect(all("card")).toHaveLength(1);
  const asked = ["inspect", "board", "bookmark", "problems"].flatMap(calls);
  expect(new Set(asked.map(({ file }) => file))).toEqual(new Set(["A.java"]));

  disk.set("hours.csv", "Cy,9");
  emit(calls("watch")[0]?.changes, { files: [], fromCards: [], data: ["hours.csv"], cards: false });
  await shows("editor", "Cy,9");
});

test("unsaved data comes back, and a file that is not text says so", async () => {
  const draft = { file: "hours.csv", field: "code", text: "Ann,5", stamp: "Ann,4" };
  await openWindow({ ...folder().script, drafts: () => [draft] });
  await shows("editor", "Ann,5");
  await shows("recovered", "brought back");

  await openWindow({
    list_data: () => ["logo.png"],
    open_file: ({ file }) =>
      file === "logo.png" ? { ...fileView(file, ""), refusal: "Not text." } : fileView("A.java"),
  });
  await click("file", 2);
  await shows("empty", "Not text.");
  expect(all("editor")).toEqual([]);
});

test("making and deleting files is undone in reverse order", async () => {
  const { disk, script } = folder();
  await openWindow(script);
  await ctrl("n");
  await enter("file-name", "hours.csv");
  await shows("error", "already");
  await enter("file-name", "rates.txt");
  expect(current()).toBe("rates.txt");
  await expect.poll(() => document.activeElement?.className).toContain("cm-content");

  await press("file", "Delete");
  await shows("file-step", "It was deleted.");
  expect(names("file")).toEqual(["B.java", "hours.csv", "rates.txt"]);
  await click("undo-step");
  await shows("editor", "class A");
  one("file").focus();
  await ctrl("z");
  expect([...disk.keys()].sort()).toEqual(["A.java", "B.java", "hours.csv"]);
  expect([...all("undo-file"), ...all("error")]).toEqual([]);
});

test("renaming another class shows its new name in the open file", async () => {
  await openWindow(folder().script);
  await click("file", 1);
  await click("file", 0);
  one("file", 1).focus();
  await hit("F2");
  await enter("file-name", "C.java");
  expect([names("tab"), current()]).toEqual([["A.java", "C.java"], "A.java"]);
  await shows("editor", "C b;");
});

test("a new project is made where the student says, and opens empty", async () => {
  const calls = await openWindow({
    startup: () => started({ opened: null }),
    usual_place: () => "/documents",
    create_project: () => ({ ...started().opened, files: [], selected: null }),
    list_files: () => [],
  });
  await ctrl("n");
  await expect.poll(() => (one("project-place") as HTMLInputElement).value).toBe("/documents");
  await enter("file-name", " Week 1 ");
  expect(calls("create_project")).toEqual([
    { place: "/documents", name: "Week 1", language: "Java" },
  ]);
  await shows("first-file", "Make a file");
});

test.each([
  [[], "both"],
  [[1], "theirs"],
])("keeping both with overlaps %j leaves %s on the disk", async (overlaps, onDisk) => {
  const { disk, script } = folder();
  const conflict: Conflict = {
    theirs: { ...fileView("A.java", "theirs"), stamp: "theirs" },
    lines: [{ kind: "goes", number: null, text: "<b>theirs</b>" }],
    unshown: 0,
    both: { text: "both", overlaps },
  };
  const calls = await openWindow({ ...script, conflict: () => conflict });
  await typeCode("// mine ");
  disk.set("A.java", "theirs");
  await click("save");
  await shows("difference", "<b>theirs</b>");
  expect(calls("conflict")).toMatchObject([{ base: "class A { B b; }" }]);
  await click("decide", 2);
  await settle();
  expect([one("editor").textContent, disk.get("A.java")]).toEqual([
    expect.stringContaining("both"),
    onDisk,
  ]);
  expect(calls("keep_unsaved")).toMatchObject([{ text: "// mine class A { B b; }" }]);
  expect(all("overlaps")).toHaveLength(overlaps.length);
});

test("a pane is resized by the keys, within its limits, and is remembered", async () => {
  await openWindow();
  const width = () => document.querySelector<HTMLElement>(".side")?.style.flexBasis;
  await press("resize-cards", "End");
  await press("resize-cards", "ArrowLeft");
  await press("resize-cards", "ArrowRight");
  expect([width(), one("resize-cards").getAttribute("aria-valuenow")]).toEqual(["48%", "48"]);
  expect(localStorage.getItem("hunch.panes")).toContain("48");
  await press("resize-cards", "Enter");
  expect(width()).toBe("");
});
