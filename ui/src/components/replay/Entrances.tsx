// The ways into a replay. There are none during a timed attempt.
import type { CardView } from "../../bindings";
import { canReplayRun } from "../../state/console";
import { busy } from "../../state/job";
import { heldBack, replayCard, replayConsole } from "../../state/replay";
import { canReplay, explainCard } from "../../state/why";
import { isRed } from "../../text/outcomes";
import { Icon } from "../common/Icon";
import { IconButton } from "../common/IconButton";

const LONGEST_VALUE = 24;

const isOffered = (card: CardView) => !heldBack.value && canReplay(card);

export const ReplayButton = ({ card }: { card: CardView }) =>
  isOffered(card) && (
    <IconButton
      icon="play"
      label="Replay this card, step by step"
      testId="replay-card"
      disabled={busy.value}
      onClick={() => void replayCard(card.id)}
    />
  );

export function WhyButton({ card }: { card: CardView }) {
  if (!isOffered(card) || !isRed(card)) return null;
  const { actual } = card.verdict;
  const isShort = !!actual && actual.length <= LONGEST_VALUE && !actual.includes("\n");
  return (
    <button
      type="button"
      class="button why-card"
      data-testid="why-card"
      disabled={busy.value}
      onClick={() => void explainCard(card.id)}
    >
      <Icon name="help" />
      {isShort && !card.stale ? `Why is it ${actual}?` : "Show me why"}
    </button>
  );
}

/** For the mouse. The keyboard has `WhyButton`. */
export const whyOnClick = (card: CardView) =>
  isOffered(card)
    ? (event: MouseEvent) => {
        event.stopPropagation();
        // Dragging over the value to copy it ends in a click too.
        if (!busy.value && !document.getSelection()?.toString()) void explainCard(card.id);
      }
    : undefined;

export const ReplayConsoleButton = () =>
  canReplayRun.value &&
  !heldBack.value && (
    <button
      type="button"
      class="button small"
      data-testid="replay-console"
      disabled={busy.value}
      onClick={() => void replayConsole()}
    >
      <Icon name="play" />
      Replay this run
    </button>
  );
