import type { ComponentChildren } from "preact";
import { askWhy } from "../../state/why";

type Props = {
  /** What holds the value, for a screen reader. */
  name: string;
  origin: number | null;
  changed: boolean;
  children: ComponentChildren;
};

/** A value that a recorded line made is a button, which asks why it is so. */
export function Value({ name, origin, changed, children }: Props) {
  const content = (
    <>
      {children}
      {changed && <span class="spoken-only"> (changed)</span>}
    </>
  );
  const marks = { class: "held", "data-changed": changed || undefined, "data-name": name };
  if (origin === null) return <span {...marks}>{content}</span>;
  return (
    <button
      type="button"
      {...marks}
      tabIndex={-1}
      title="Why is it this?"
      data-testid="why-value"
      onClick={() => void askWhy({ kind: "value", origin })}
    >
      <span class="spoken-only">{name} is </span>
      {content}
    </button>
  );
}
