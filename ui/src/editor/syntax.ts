// One set of token classes for the editor and the cards, coloured in styles/syntax.css.
import { javaLanguage } from "@codemirror/lang-java";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";

export const javaHighlighter = tagHighlighter([
  { tag: [tags.keyword, tags.standard(tags.typeName)], class: "tok-keyword" },
  { tag: [tags.string, tags.character], class: "tok-string" },
  { tag: [tags.number, tags.bool, tags.null], class: "tok-number" },
  { tag: tags.comment, class: "tok-comment" },
  { tag: tags.typeName, class: "tok-type" },
  { tag: tags.function(tags.variableName), class: "tok-method" },
]);

export type Token = { text: string; classes: string };

export function javaTokens(source: string): Token[] {
  const tokens: Token[] = [];
  highlightCode(
    source,
    javaLanguage.parser.parse(source),
    javaHighlighter,
    (text, classes) => tokens.push({ text, classes }),
    () => tokens.push({ text: "\n", classes: "" }),
  );
  return tokens;
}
