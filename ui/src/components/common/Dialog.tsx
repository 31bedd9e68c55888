import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Announcer } from "./Announcer";
import { IconButton } from "./IconButton";

type Props = {
  title: string;
  onClose: () => void;
  size?: "wide" | "broad" | "full";
  children: ComponentChildren;
};

export function Dialog({ title, onClose, size, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Otherwise the first button has the keyboard, and a stray Enter starts a download.
    if (!dialog?.querySelector("input")) dialog?.focus();
    // Closing, rather than only removing, hands the keyboard back to where it was.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      class={size ? `dialog ${size}` : "dialog"}
      aria-labelledby={titleId}
      tabIndex={-1}
      onCancel={onClose}
      onKeyDown={wrapTab}
    >
      <h2 id={titleId}>{title}</h2>
      {children}
      <IconButton icon="cross" label="Close" testId="dialog-close" onClick={onClose} />
      <Announcer />
    </dialog>
  );
}

const TAB_STOPS = "button:enabled, input, select, textarea, [tabindex='0']";

/** Past either end of a modal dialog, a webview lets the keyboard leave the page. */
function wrapTab(event: KeyboardEvent) {
  const dialog = event.currentTarget;
  if (event.key !== "Tab" || !(dialog instanceof Element)) return;
  const stops = [...dialog.querySelectorAll<HTMLElement>(TAB_STOPS)];
  if (event.shiftKey) stops.reverse();
  const atEnd =
    event.target === stops[stops.length - 1] || (event.shiftKey && event.target === dialog);
  if (!atEnd) return;
  event.preventDefault();
  stops[0]?.focus();
}
