import { h, type ComponentChildren } from "preact";
import type { Markup, Tag } from "../../bindings";

/** A pack's author chooses among these, and never names an element or an attribute. */
const TAGS = new Set<string>([
  "p",
  "h2",
  "h3",
  "ul",
  "ol",
  "li",
  "pre",
  "code",
  "em",
  "strong",
  "blockquote",
  "table",
  "tr",
  "th",
  "td",
  "br",
  "hr",
  "span",
] satisfies Tag[]);

function build(node: Markup): ComponentChildren {
  if (node.kind === "text") return node.text;
  // The keyboard has to be able to scroll a wide block of code.
  const attributes = node.tag === "pre" ? { tabIndex: 0 } : null;
  return h(TAGS.has(node.tag) ? node.tag : "span", attributes, node.children.map(build));
}

export const Prose = ({ markup, testId }: { markup: Markup[]; testId: string }) => (
  <div class="prose" data-testid={testId}>
    {markup.map(build)}
  </div>
);
