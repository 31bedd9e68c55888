import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "./Icon";

type Props = {
  label: ComponentChildren;
  open?: boolean;
  testId?: string;
  children: ComponentChildren;
};

/** Unlike `details`, builds nothing while closed, which keeps hundreds of cards light. */
export function Fold({ label, open: wanted = false, testId, children }: Props) {
  const [open, setOpen] = useState(wanted);
  useLayoutEffect(() => setOpen(wanted), [wanted]);
  return (
    <div class="fold">
      <button
        type="button"
        class="fold-toggle"
        aria-expanded={open}
        data-testid={testId}
        onClick={() => setOpen(!open)}
      >
        <Icon name="chevron" />
        {label}
      </button>
      {open && <div class="fold-body">{children}</div>}
    </div>
  );
}
