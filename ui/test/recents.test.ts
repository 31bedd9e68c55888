import { beforeEach, expect, test } from "vitest";
import { recallRecents, recents, rememberProject } from "../src/state/recents";
import { assignment, opened } from "./course-fixtures";
import { all, click, one, openWindow, settle, shows, started } from "./window";

const KEY = "hunch.recents";
const remember = (name: string) => rememberProject({ root: `/${name}`, name, file: null });

beforeEach(() => {
  localStorage.clear();
  recents.value = [];
});

test("a project reopens at the file that was on show last", async () => {
  const calls = await openWindow({ open_in: () => started().opened });
  await click("file", 1);
  await click("home");
  await click("recent");
  expect(calls("open_in")).toEqual([{ path: "/p", language: "Java" }]);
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
  await openWindow({
    startup: () => started({ opened: null }),
    open_path: () => Promise.reject(new Error("It does not exist.")),
  });
  for (const name of ["kept", "<b>lost</b>"]) await remember(name);
  await settle();
  await click("recent");
  await shows("recent-gone", "cannot open <b>lost</b>");
  await shows("recent-gone", "It does not exist.");
  await click("forget-gone");
  expect(recents.value.map(({ name }) => name)).toEqual(["kept"]);
  await click("forget-recent");
  expect([...all("recent"), ...all("recent-gone")]).toEqual([]);
});

test("the list that an earlier Hunch kept in the page moves to the engine", async () => {
  const old = [{ root: "/z", name: "z", file: null }];
  localStorage.setItem(KEY, JSON.stringify({ version: 1, value: old }));
  await openWindow({ startup: () => started({ opened: null }) });
  await recallRecents();
  expect([recents.value, localStorage.getItem(KEY)]).toEqual([old, null]);
});

test.each(["{", "null", "7", '{"version":1,"value":[null]}', '{"version":1,"value":[{"root":1}]}'])(
  "the stored text %s is an empty list",
  async (text) => {
    localStorage.setItem(KEY, text);
    await openWindow({ startup: () => started({ opened: null }) });
    await recallRecents();
    expect(recents.value).toEqual([]);
  },
);
