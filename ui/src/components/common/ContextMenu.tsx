// Cut, copy and paste on a right-click. The web view's own menu offers Back and Reload, so it is never shown.
import { signal } from "@preact/signals";
import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { command, paste } from "../../clipboard";
import { announce } from "../../state/messages";

type Item = { label: string; keys: string; enabled: boolean; act: () => unknown };

/** The item that the arrow keys are on. The menu never takes the keyboard, which would take the selection too. */
const active = signal<Item | null>(null);
let shown: { host: HTMLElement; items: Item[] } | null = null;

function itemsFor(target: Element): Item[] {
  const field = target.closest<HTMLElement>("input, textarea, .cm-content");
  const box =
    field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement ? field : null;
  if (field && document.activeElement !== field) field.focus({ preventScroll: true });
  const selected = box
    ? box.selectionStart !== box.selectionEnd
    : !!document.getSelection()?.toString();
  const copy = { label: "Copy", keys: "Ctrl+C", enabled: selected, act: () => command("copy") };
  if (!field || box?.readOnly) return selected ? [copy] : [];
  return [
    { label: "Cut", keys: "Ctrl+X", enabled: selected, act: () => command("cut") },
    copy,
    { label: "Paste", keys: "Ctrl+V", enabled: true, act: paste },
  ];
}

function close() {
  if (!shown) return;
  render(null, shown.host);
  shown.host.remove();
  shown = null;
}

function choose(item: Item) {
  close();
  item.act();
}

function Menu({ items, x, y }: { items: Item[]; x: number; y: number }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!ref.current) return;
    const { offsetWidth, offsetHeight, style } = ref.current;
    style.left = `${Math.max(0, Math.min(x, innerWidth - offsetWidth))}px`;
    style.top = `${y + offsetHeight > innerHeight ? y - offsetHeight : y}px`;
  }, [x, y]);
  return (
    <div
      ref={ref}
      class="menu"
      role="menu"
      aria-label="Edit"
      data-testid="menu"
      onMouseDown={(event) => event.preventDefault()}
    >
      {items.map((item) => (
        <button
          type="button"
          role="menuitem"
          class={active.value === item ? "active" : undefined}
          tabIndex={-1}
          disabled={!item.enabled}
          data-testid={`menu-${item.label.toLowerCase()}`}
          onClick={() => choose(item)}
        >
          {item.label}
          <small>{item.keys}</small>
        </button>
      ))}
    </div>
  );
}

function open(event: MouseEvent) {
  event.preventDefault();
  const { target } = event;
  if (!(target instanceof Element) || shown?.host.contains(target)) return;
  close();
  const items = itemsFor(target);
  if (items.length === 0) return;
  // Outside an open dialog, nothing can be clicked.
  const host = (target.closest("dialog") ?? document.body).appendChild(
    document.createElement("div"),
  );
  host.className = "menu-host";
  shown = { host, items };
  active.value = null;
  render(<Menu items={items} x={event.clientX} y={event.clientY} />, host);
}

function steer(event: KeyboardEvent) {
  if (!shown) return;
  const usable = shown.items.filter((item) => item.enabled);
  const at = active.value ? usable.indexOf(active.value) : -1;
  if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    const next = event.key === "ArrowDown" ? (at + 1) % usable.length : Math.max(at, 0) - 1;
    active.value = usable.at(next) ?? null;
    announce(active.value?.label ?? "");
  } else if (event.key === "Enter" && active.value) choose(active.value);
  else {
    close();
    if (event.key !== "Escape") return;
  }
  event.preventDefault();
  event.stopPropagation();
}

/** WebKit would put the cursor where the click was, and leave the menu nothing to cut. */
function keepSelection(event: MouseEvent) {
  const isRightPress = event.type === "mousedown" && event.button === 2;
  const isRelease = event.type === "mouseup" && shown !== null;
  if (isRelease || (isRightPress && document.getSelection()?.toString())) event.preventDefault();
}

export function listenToContextMenu() {
  const closeFromOutside = ({ target }: Event) => {
    if (!(target instanceof Node && shown?.host.contains(target))) close();
  };
  window.addEventListener("contextmenu", open, true);
  window.addEventListener("mousedown", keepSelection, true);
  window.addEventListener("mouseup", keepSelection, true);
  window.addEventListener("keydown", steer, true);
  for (const type of ["mousedown", "wheel"]) window.addEventListener(type, closeFromOutside, true);
  for (const type of ["blur", "resize"]) window.addEventListener(type, close);
}
