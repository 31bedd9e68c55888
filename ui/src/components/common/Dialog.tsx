import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./IconButton";

type Props = {
  title: string;
  onClose: () => void;
  size?: "wide" | "full";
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
    >
      <h2 id={titleId}>{title}</h2>
      {children}
      <IconButton icon="cross" label="Close" testId="dialog-close" onClick={onClose} />
    </dialog>
  );
}
