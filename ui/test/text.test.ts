import fc from "fast-check";
import { expect, test } from "vitest";
import type { Marked } from "../src/bindings";
import { markChange } from "../src/text/change";
import { clock, lineRanges, percent } from "../src/text/format";
import { splitCode } from "../src/text/inline";
import { treeRows } from "../src/text/tree";

const joined = (parts: Marked[]) => parts.map(({ text }) => text).join("");

test("a change marks whole operators", () => {
  const { expected, actual } = markChange("if (n < 0)", "if (n <= 0)");
  expect([expected, actual].map((side) => joined(side.filter(({ differs }) => differs)))).toEqual([
    "<",
    "<=",
  ]);
});

test("marking a change loses no text", () => {
  fc.assert(
    fc.property(fc.string(), fc.string(), (before, after) => {
      const { expected, actual } = markChange(before, after);
      expect([joined(expected), joined(actual)]).toEqual([before, after]);
    }),
  );
});

test("a lone backtick stays", () => {
  expect(splitCode("`n` or `")).toEqual([
    { text: "n", code: true },
    { text: " or `", code: false },
  ]);
});

test("lines join into ranges", () => expect(lineRanges([7, 2, 3, 4])).toBe("2–4, 7"));

test("a countdown reaches zero only at the deadline", () =>
  expect([-5, 1, 59_001, 3_600_000].map(clock)).toEqual(["0:00", "0:01", "1:00", "1:00:00"]));

test("nearly all is not 100%", () => expect([0.999, 1].map(percent)).toEqual(["99%", "100%"]));

test("the tree joins chains of folders, sorts numbers and hides closed folders", () => {
  const files = ["Ex10.java", "Ex2.java", "src/main/A.java", "old/B.java"];
  const rows = treeRows(files, (folder) => folder !== "old/");
  expect(rows.map(({ name, depth }) => " ".repeat(depth) + name)).toEqual([
    "old",
    "src/main",
    " A.java",
    "Ex2.java",
    "Ex10.java",
  ]);
});
