import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Part } from "../../bindings";

type Props = {
  part: Part;
  /** Resolves to the reason for a refusal, or null. */
  apply: (text: string) => Promise<string | null>;
  onRefusal: (message: string | null) => void;
};

export function Slot({ part, apply, onRefusal }: Props) {
  const [typed, setTyped] = useState<string | null>(null);
  const [pending, setPending] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const returnFocus = useRef(false);
  const editing = typed !== null;

  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
    if (returnFocus.current) button.current?.focus();
    returnFocus.current = false;
  }, [editing]);

  const close = () => {
    // Removing the input can blur it, which comes here a second time.
    returnFocus.current ||= document.activeElement === input.current;
    setTyped(null);
    onRefusal(null);
  };

  const commit = async (text: string) => {
    setPending(true);
    const refusal = text === part.text ? null : await apply(text);
    setPending(false);
    if (refusal === null) close();
    else onRefusal(refusal);
  };

  if (typed === null) {
    return (
      <button
        ref={button}
        type="button"
        class={part.chosen ? "value slot chosen" : "value slot"}
        title={
          part.chosen
            ? "Hunch picked this value. Click to change it."
            : "Click to change this value"
        }
        data-testid="slot"
        onClick={() => setTyped(part.text)}
      >
        {part.text}
      </button>
    );
  }
  return (
    <input
      ref={input}
      class="value slot-input"
      style={{ width: `${Math.max(typed.length, 2) + 3}ch` }}
      aria-label={`New value in place of ${part.text}. Enter changes it, Escape cancels.`}
      spellcheck={false}
      readOnly={pending}
      data-testid="slot-input"
      value={typed}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onBlur={(event) => {
        // A stray click must not throw away what was typed.
        if (event.currentTarget.value === part.text) close();
      }}
      onKeyDown={(event) => {
        if (pending || event.isComposing) return;
        if (event.key === "Enter") void commit(event.currentTarget.value);
        else if (event.key === "Escape") close();
        else return;
        event.preventDefault();
      }}
    />
  );
}
