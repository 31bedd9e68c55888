import { useLayoutEffect, useRef } from "preact/hooks";
import type { Mode } from "../../bindings";
import {
  BELIEF_LIMIT,
  draft,
  focusRequests,
  lengthOf,
  recall,
  send,
  sending,
} from "../../state/belief";
import { mode } from "../../state/project";
import { zoom } from "../../state/zoom";
import { Icon } from "../common/Icon";
import { onSubmit } from "../common/onSubmit";

const WORDING: Record<Mode, { label: string; placeholder: string; action: string }> = {
  test: { label: "Your belief", placeholder: "I think that…", action: "Check" },
  discover: {
    label: "Your guess",
    placeholder: "I guess that…",
    action: "Guess",
  },
  hunt: { label: "Your belief", placeholder: "A belief to catch a bug…", action: "Check" },
  plan: { label: "A case for the plan", placeholder: "Add a case of your own…", action: "Add" },
};
const COUNT_FROM = BELIEF_LIMIT - 100;

export function BeliefBox() {
  const box = useRef<HTMLTextAreaElement>(null);
  const { label, placeholder, action } = WORDING[mode.value];
  const length = lengthOf(draft.value);

  useLayoutEffect(() => box.current?.focus(), [focusRequests.value]);
  useLayoutEffect(() => {
    if (!box.current) return;
    box.current.style.height = "";
    if (draft.value) box.current.style.height = `${box.current.scrollHeight}px`;
  }, [draft.value, zoom.value]);

  return (
    <form class="belief-box" onSubmit={onSubmit(send)}>
      <textarea
        ref={box}
        rows={1}
        aria-label={`${label}. Enter sends it, and Up brings back an earlier one.`}
        aria-invalid={length > BELIEF_LIMIT}
        placeholder={placeholder}
        spellcheck={false}
        data-testid="belief"
        value={draft.value}
        onInput={(event) => (draft.value = event.currentTarget.value)}
        onKeyDown={handleKey}
      />
      {length >= COUNT_FROM && (
        <small class={length > BELIEF_LIMIT ? "over" : undefined}>
          {length > BELIEF_LIMIT
            ? `${length - BELIEF_LIMIT} too many`
            : `${length}/${BELIEF_LIMIT}`}
        </small>
      )}
      <button class="button primary" data-testid="send" disabled={sending.value}>
        {action}
        <Icon name="send" />
      </button>
    </form>
  );
}

function handleKey(event: KeyboardEvent) {
  if (event.isComposing || event.shiftKey) return;
  if (event.key === "Enter") {
    event.preventDefault();
    void send();
  } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
    if (recall(event.key === "ArrowUp" ? -1 : 1)) event.preventDefault();
  }
}
