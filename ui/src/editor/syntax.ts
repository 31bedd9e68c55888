// One set of token classes for the editor and the cards, coloured in styles/syntax.css.
import { java } from "@codemirror/lang-java";
import { python } from "@codemirror/lang-python";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { PYTHON, type Language } from "../text/languages";

export const supportFor = (language: Language) => (language === PYTHON ? python() : java());

export const highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.standard(tags.typeName)], class: "tok-keyword" },
  { tag: [tags.string, tags.character], class: "tok-string" },
  { tag: [tags.number, tags.bool, tags.null], class: "tok-number" },
  { tag: tags.comment, class: "tok-comment" },
  { tag: tags.typeName, class: "tok-type" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName)],
    class: "tok-method",
  },
]);

export type Token = { text: string; classes: string };

export function tokensOf(source: string, language: Language): Token[] {
  const tokens: Token[] = [];
  highlightCode(
    source,
    supportFor(language).language.parser.parse(source),
    highlighter,
    (text, classes) => tokens.push({ text, classes }),
    () => tokens.push({ text: "\n", classes: "" }),
  );
  return tokens;
}
