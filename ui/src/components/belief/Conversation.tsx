import { useLayoutEffect, useRef } from "preact/hooks";
import type { Turn } from "../../bindings";
import { draft, focusRequests } from "../../state/belief";
import { conversation } from "../../state/bookmark";
import { followedCard } from "../../state/focus";
import { Fold } from "../common/Fold";
import { Message } from "../common/Message";

export function Conversation() {
  const turns = conversation.value;
  if (turns.length === 0) return null;
  return (
    <div class="conversation">
      {!followedCard.value && <small>Try “same with 0” on your last card</small>}
      <Fold label={`Earlier (${turns.length})`} testId="show-conversation">
        <Turns turns={turns} />
      </Fold>
    </div>
  );
}

function sayAgain(said: string) {
  draft.value = said;
  focusRequests.value++;
}

function Turns({ turns }: { turns: Turn[] }) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    if (list.current) list.current.scrollTop = list.current.scrollHeight;
  }, [turns]);
  return (
    <ol ref={list} aria-label="What you said about this file" tabIndex={0}>
      {turns.map(({ said, answer }) => (
        <li data-testid="turn">
          {/* Not a tab stop: there can be hundreds, and Up in the box does the same. */}
          {said && (
            <button
              type="button"
              title="Put this in the box again"
              tabIndex={-1}
              data-testid="said"
              onClick={() => sayAgain(said)}
            >
              {said}
            </button>
          )}
          <p class="muted">
            <Message text={answer} />
          </p>
        </li>
      ))}
    </ol>
  );
}
