// What the page says and shows differently for each language.

export const JAVA = {
  name: "Java",
  ending: ".java",
  framework: "JUnit",
  /** What a source file holds and is named after. */
  unit: "class",
  function: "method",
  newName: "Greeter",
  throws: "throws",
  throwStatement: "throw",
  badArgument: "an IllegalArgumentException",
  docs: "Javadoc",
  docsPlace: "The /** … */ comments above your methods",
  checker: "the compiler",
  /** What the language cannot do with code that has problems. */
  check: "compile",
  tourSample: "factorial",
  comment: String.raw`\/\/.*|\/\*[^]*?\*\/`,
  holdsTests: (_file: string, text: string) => /@[\w.]*Test\b/.test(text),
};

export type Language = typeof JAVA;

export const PYTHON: Language = {
  name: "Python",
  ending: ".py",
  framework: "pytest",
  unit: "module",
  function: "function",
  newName: "greeter",
  throws: "raises",
  throwStatement: "raise",
  badArgument: "a ValueError",
  docs: "docstrings",
  docsPlace: 'The """…""" texts at the start of your functions',
  checker: "Python",
  check: "run",
  tourSample: "python-factorial",
  comment: "#.*",
  // A function such as `test_score` in an ordinary file is no test.
  holdsTests: (file, text) =>
    /(^|\/)test[^/]*$|_tests?\.py$|(^|\/)tests?\//i.test(file) && /^\s*def test/m.test(text),
};

export const LANGUAGES = [JAVA, PYTHON];

export const languageNamed = (name: unknown) => LANGUAGES.find((it) => it.name === name);

export const languageOf = (file: string | null | undefined) =>
  LANGUAGES.find(({ ending }) => file?.toLowerCase().endsWith(ending));
