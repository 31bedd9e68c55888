import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { moveAmongButtons } from "./keys";

type Props = {
  name: string;
  title: string;
  aside?: ComponentChildren;
  /** Selects what to keep in sight, each time that `at` changes. */
  follow: string;
  at: unknown;
  children: ComponentChildren;
};

export function Pane({ name, title, aside, follow, at, children }: Props) {
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (body.current) reveal(body.current, body.current.querySelector(follow));
  }, [at]);
  return (
    <div class={`replay-pane replay-${name}`} data-testid={`replay-${name}`}>
      <div class="replay-pane-head">
        <h3 class="clip grow">{title}</h3>
        {aside}
      </div>
      <div
        class="replay-pane-body"
        ref={body}
        role="group"
        aria-label={title}
        tabIndex={0}
        onKeyDown={moveAmongButtons}
      >
        {children}
      </div>
    </div>
  );
}

/** `scrollIntoView` would also scroll the dialog, which in a small window takes the timeline away. */
export function reveal(pane: HTMLElement, target: Element | null) {
  if (!target) return;
  const [outer, inner] = [pane.getBoundingClientRect(), target.getBoundingClientRect()];
  const margin = Math.min(2 * inner.height, outer.height / 4);
  if (inner.top >= outer.top + margin && inner.bottom <= outer.bottom - margin) return;
  pane.scrollTop += inner.top - outer.top - Math.max(0, outer.height - inner.height) / 2;
}
