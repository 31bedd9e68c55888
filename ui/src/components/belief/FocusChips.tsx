import { focusRequests } from "../../state/belief";
import { selectedCard } from "../../state/board";
import { followedCard, selectedLines } from "../../state/focus";
import { plainReading } from "../../text/outcomes";
import { IconButton } from "../common/IconButton";

export function FocusChips() {
  const card = followedCard.value;
  const lines = selectedLines.value;
  if (!card && !lines) return null;
  return (
    <div class="focus-chips">
      {card && (
        <Chip
          text={`Following up on: ${plainReading(card.reading)}`}
          dismissal="Stop following up on this card"
          testId="focus-card"
          onDismiss={() => (selectedCard.value = null)}
        />
      )}
      {lines && (
        <Chip
          text={
            lines.from === lines.to
              ? `Only about line ${lines.from}`
              : `Only about lines ${lines.from}–${lines.to}`
          }
          dismissal="Ask about the whole file"
          testId="focus-lines"
          onDismiss={() => (selectedLines.value = null)}
        />
      )}
    </div>
  );
}

type Props = { text: string; dismissal: string; testId: string; onDismiss: () => void };

const Chip = ({ text, dismissal, testId, onDismiss }: Props) => (
  <div class="focus-chip" data-testid={testId}>
    <span class="clip" title={text}>
      {text}
    </span>
    <IconButton
      icon="cross"
      label={dismissal}
      testId={`clear-${testId}`}
      onClick={() => {
        onDismiss();
        focusRequests.value++;
      }}
    />
  </div>
);
