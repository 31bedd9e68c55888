import type { ComponentChildren } from "preact";

type Props = { label: string; children?: ComponentChildren; [data: `data-${string}`]: unknown };

/** The scrolling part of a mode. The arrow keys go from card to card, where Tab stops at every control. */
export const SideList = ({ label, children, ...data }: Props) => (
  <div
    class="side-list"
    role="group"
    aria-label={label}
    tabIndex={0}
    onKeyDown={moveFocus}
    {...data}
  >
    {children}
  </div>
);

const OWN_ARROWS = "input, textarea, pre, dd, .terminal";

function moveFocus(event: KeyboardEvent) {
  const { target, currentTarget: list } = event;
  if (!(target instanceof Element && list instanceof Element) || target.closest(OWN_ARROWS)) return;
  if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
  if (!["ArrowDown", "ArrowUp", "Home", "End"].includes(event.key)) return;
  const cards = [...list.querySelectorAll<HTMLElement>("article")];
  const at = cards.findIndex((card) => card.contains(target));
  const places: Record<string, number> = {
    ArrowDown: at + 1,
    ArrowUp: (at < 0 ? cards.length : at) - 1,
    Home: 0,
    End: cards.length - 1,
  };
  const card = cards[places[event.key] ?? -1];
  if (!card) return;
  event.preventDefault();
  card.focus({ preventScroll: true });
  card.scrollIntoView({ block: "nearest" });
}
