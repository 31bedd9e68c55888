import { beforeEach, expect, test } from "vitest";
import { recallRecents, recents, rememberProject } from "../src/state/recents";
import { assignment, opened } from "./course-fixtures";
import { all, click, one, openWindow, shows, started } from "./window";

const KEY = "hunch.recents";
const remember = (name: string) => rememberProject({ root: `/${name}`, name, file: null });

beforeEach(() => {
  localStorage.clear();
  recallRecents();
});

test("a project reopens at the file that was on show last", async () => {
  const calls = await openWindow({ open_path: () => started().opened });
  await click("file", 1);
  await click("home");
  recallRecents();
  await click("recent");
  expect(calls("open_path")).toEqual([{ path: "/p" }]);
  expect(one("file", 1).getAttribute("aria-current")).toBe("true");
});

test.each([
  ["a sample", { startup: () => started({ opened: { ...opened("s"), suggestions: ["5"] } }) }],
  ["an exercise", { assignment: () => assignment() }],
])("%s is not listed", async (_, script) => {
  await openWindow(script);
  await shows("editor", "class A");
  expect(recents.value).toEqual([]);
});

test("a folder that has gone says so, and stays until it is taken off", async () => {
  ["kept", "<b>lost</b>"].forEach(remember);
  await openWindow({
    startup: () => started({ opened: null }),
    open_path: () => Promise.reject(new Error("It does not exist.")),
  });
  await click("recent");
  await shows("recent-gone", "cannot open <b>lost</b>");
  await shows("recent-gone", "It does not exist.");
  await click("forget-gone");
  recallRecents();
  expect(recents.value.map(({ name }) => name)).toEqual(["kept"]);
  await click("forget-recent");
  expect([...all("recent"), ...all("recent-gone")]).toEqual([]);
});

test("the list holds the newest six, each once", () => {
  ["a", "b", "c", "d", "e", "f", "g", "c"].forEach(remember);
  expect(recents.value.map(({ name }) => name).join("")).toBe("cgfedb");
});

test.each(["{", "null", "7", '{"version":1,"value":[null]}', '{"version":1,"value":[{"root":1}]}'])(
  "the stored text %s is an empty list, which can be added to",
  (text) => {
    localStorage.setItem(KEY, text);
    recallRecents();
    expect(recents.value).toEqual([]);
    remember("a");
    recallRecents();
    expect(recents.value).toHaveLength(1);
  },
);

test("a newer version's list is neither read nor overwritten", () => {
  const newer = '{"version":2,"value":[{"root":"/z","name":"z","file":null}]}';
  localStorage.setItem(KEY, newer);
  recallRecents();
  remember("a");
  expect([recents.value.length, localStorage.getItem(KEY)]).toEqual([1, newer]);
});
