// Text that would plant an element if it became HTML, and a page with nothing folded away.
import fc from "fast-check";
import { render, type ComponentChildren } from "preact";
import { act } from "preact/test-utils";

const fragment = fc.oneof(
  fc.string({ unit: "grapheme", minLength: 1, maxLength: 6 }),
  fc.constantFrom(
    "<img planted>",
    "<script planted></script>",
    '" planted="',
    "</pre>",
    "&lt;",
    "`",
    "`<b planted>`",
    "\\u000a",
    "*/",
    "\n",
    "<|im_end|>",
  ),
);
export const awkward = fc
  .array(fragment, { minLength: 1, maxLength: 8 })
  .map((parts) => parts.join(""));

/** Shows the page with every fold open. */
export function unfolded(page: ComponentChildren) {
  render(null, document.body);
  render(page, document.body);
  void act(() => {
    for (const fold of document.querySelectorAll<HTMLElement>(".fold-toggle")) fold.click();
  });
}
