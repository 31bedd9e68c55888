import fc from "fast-check";
import { expect, test } from "vitest";
import type { Marked, Polished, PolishedTest } from "../src/bindings";
import { TestDiff } from "../src/components/polish/TestDiff";
import { diffCode } from "../src/text/diff";
import { JAVA } from "../src/text/languages";
import { outdent } from "../src/text/outdent";
import { awkward, unfolded } from "./awkward";
import { done, fileView } from "./fixtures";
import { all, click, emit, later, one, openWindow, shows, typeCode } from "./window";

const suggestion = (was: string, improved = true): PolishedTest => ({
  was,
  name: "addsUp",
  improved,
  before: `@Test void ${was}() {}`,
  after: "@Test void addsUp() {}",
  notes: [],
});

const polished = (tests: PolishedTest[]): Polished => ({
  file: "A.java",
  source: "",
  tests,
  counts: { retries: 2, timeouts: 0, invalid: 0, dropped: 0, unimproved: 0, reverted: 0 },
});

const testClass = () => fileView("A.java", "class A { @Test void test0() {} }");
const rewritten = () => fileView("A.java", "class A { @Test void addsUp() {} }");

test("a test class is saved, polished, and accepted one test and then all at once", async () => {
  const tests = [suggestion("test0"), suggestion("test1"), suggestion("test2", false)];
  let savesBefore = 0;
  const calls = await openWindow({
    polish: () => {
      savesBefore = calls("save_file").length;
      return done(polished(tests));
    },
    accept_polish: rewritten,
  });
  expect(all("polish")).toEqual([]);
  await typeCode("@Test ");
  await click("polish");
  expect(savesBefore).toBe(1);
  expect(one("polish-counts").textContent).toBe("Second tries: 2");
  await click("accept-test");
  await shows("editor", "addsUp");
  await click("close-polish");
  await click("polish");
  await click("accept-all-tests");
  expect(calls("polish")).toHaveLength(1);
  expect(calls("accept_polish").map((call) => call.tests)).toEqual([["test0"], ["test1"]]);
  expect(all("accept-test")).toEqual([]);
});

test("the tests that were ready can be accepted after a cancel", async () => {
  const { reply, release } = later();
  const calls = await openWindow({
    open_file: testClass,
    polish: () => reply,
    cancel: () => release({ kind: "cancelled" }),
    accept_polish: rewritten,
  });
  await click("polish");
  emit(calls("polish")[0]?.updates, polished([suggestion("test0")]));
  await shows("after", "addsUp");
  document.querySelector<HTMLElement>("dialog [data-testid=cancel]")?.click();
  await shows("polish-stopped", "Stopped");
  await click("accept-test");
  expect(one("polished-test").dataset.accepted).toBe("true");
});

test("a refused change is still on offer, and an edit makes new suggestions", async () => {
  const calls = await openWindow({
    open_file: testClass,
    polish: () => done(polished([suggestion("test0")])),
    accept_polish: () => Promise.reject(new Error("The file has changed")),
  });
  await click("polish");
  await click("accept-test");
  await shows("error", "The file has changed");
  expect(all("accept-test")).toHaveLength(1);
  await click("close-polish");
  await typeCode("// note\n");
  await click("polish");
  expect(calls("polish")).toHaveLength(2);
});

test("a diff marks only the names, values and comments that changed", () => {
  const marks = (parts: Marked[]) => parts.filter((part) => part.differs).map(({ text }) => text);
  const { before, after } = diffCode(
    'int int0 = f("x y");',
    '// When f\n  int size = f("x z");',
    JAVA,
  );
  expect(marks(before)).toEqual(["int0", '"x y"']);
  expect(marks(after)).toEqual(["// When f", "size", '"x z"']);
});

test("a method's later lines lose the indentation that its first line lost", () => {
  expect(outdent("@Test\n  void a() {\n    f();\n\n  }")).toBe("@Test\nvoid a() {\n  f();\n\n}");
  expect(outdent("void a() {\r\n\t\tf();\r\n\t}")).toBe("void a() {\r\n\tf();\r\n}");
  expect(outdent("void a() {\n  if (b) {\n  }\n}")).toBe("void a() {\n  if (b) {\n  }\n}");
});

test("a diff loses no text, and none of it becomes HTML", () => {
  fc.assert(
    fc.property(awkward, awkward, (before, after) => {
      const shown = { was: before, name: after, improved: true, before, after, notes: [after] };
      unfolded(<TestDiff test={shown} accepted={false} locked={false} />);
      expect(document.querySelector("[planted]")).toBeNull();
      expect([one("before").textContent, one("after").textContent]).toEqual(
        [before, after].map(outdent),
      );
    }),
  );
});
