import { afterAll, expect, test } from "vitest";
import { followFit } from "../src/fit";
import { keepFocus } from "../src/keyboard/keeper";
import { listenToShortcuts } from "../src/keyboard/shortcuts";
import { recallZoom, zoom } from "../src/state/zoom";
import { board, card, done } from "./fixtures";
import { all, click, hit, later, one, openWindow, settle, shows } from "./window";

const CTRL = { ctrlKey: true };
const cards = (...ids: string[]) => board(ids.map((id) => card({ id })));

listenToShortcuts();
followFit();
afterAll(keepFocus());

test("F6 goes round the window, through the editor and out of it", async () => {
  await openWindow();
  const stops = [];
  for (let n = 0; n < 5; n++) {
    await hit("F6");
    stops.push(document.activeElement);
  }
  const [editor, list] = [".cm-content", ".side-list"].map((each) => document.querySelector(each));
  expect(stops).toEqual([one("mode-test"), one("file"), editor, list, one("belief")]);
  await hit("F6", { shiftKey: true });
  expect(document.activeElement).toBe(list);
});

test("arrows move among cards, and a deleted card hands the keyboard to the next", async () => {
  await openWindow({ board: () => cards("a", "b", "c"), delete_card: () => cards("a", "c") });
  const [first, , last] = all("card");
  await hit("F6", { shiftKey: true });
  await hit("ArrowDown");
  expect(document.activeElement).toBe(first);
  one("delete", 1).focus();
  await click("delete", 1);
  expect(document.activeElement).toBe(last);
  await hit("Home");
  expect(document.activeElement).toBe(first);
});

test("a button that is disabled during its job gets the keyboard back", async () => {
  const { reply, release } = later();
  await openWindow({ board: () => cards("a"), run_all: () => reply });
  one("run-all").focus();
  await click("run-all");
  expect(document.activeElement).not.toBe(one("run-all"));
  release(done(cards("a")));
  await shows("announcer", "Ran all tests. 1 failed");
  await settle();
  expect(document.activeElement).toBe(one("run-all"));
});

test("F1 opens a sheet that keeps Tab inside it, and the page's shortcuts out", async () => {
  await openWindow();
  await hit("F1");
  await hit("Tab", { shiftKey: true });
  expect(document.activeElement).toBe(one("dialog-close"));
  await hit("Tab");
  expect(document.activeElement).toBe(one("shortcuts"));
  await hit("3", CTRL);
  await hit("F1");
  expect([all("shortcuts"), one("mode-test").getAttribute("aria-pressed")]).toEqual([[], "true"]);
});

test("a mode's key works on a French keyboard, and AltGr is left for typing", async () => {
  const calls = await openWindow();
  await hit("#", { ...CTRL, altKey: true, code: "Digit3" });
  await hit("'", { ...CTRL, code: "Digit4" });
  expect(calls("set_mode")).toEqual([{ file: "A.java", mode: "plan" }]);
});

test("zoom steps, stops at its end, tightens the layout, and is remembered", async () => {
  await openWindow();
  const { style, dataset } = document.documentElement;
  expect(dataset.fit).not.toContain("narrow");
  await hit("=", CTRL);
  await hit("+", CTRL);
  expect([style.getPropertyValue("--zoom"), dataset.fit]).toEqual(["1.25", "snug narrow low"]);
  zoom.value = 100;
  recallZoom();
  expect(zoom.value).toBe(125);
  for (let n = 0; n < 6; n++) await hit("-", CTRL);
  expect(zoom.value).toBe(80);
  await hit("0", CTRL);
  expect(style.getPropertyValue("--zoom")).toBe("1");
});

test("a screen reader is told the lines that the gutter marks", async () => {
  await openWindow({ board: () => cards("a") });
  expect(all("legend").map((each) => each.textContent)).toEqual([
    "Ran: line 2.",
    "Partly ran: no lines.",
    "Never ran: no lines.",
  ]);
});
