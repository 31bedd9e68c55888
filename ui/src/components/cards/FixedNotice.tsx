import type { CardView } from "../../bindings";
import { boardIsStale, fixedCards } from "../../state/board";
import { fixNews } from "../../text/outcomes";
import { IconButton } from "../common/IconButton";
import { Notice } from "../common/Notice";

export function FixedNotice({ cards }: { cards: CardView[] }) {
  const news = boardIsStale.value ? null : fixNews(cards, fixedCards.value);
  if (news === null) return null;
  return (
    <Notice tone="good" text={news} testId="fixed-notice">
      <IconButton icon="cross" label="Dismiss" onClick={() => (fixedCards.value = [])} />
    </Notice>
  );
}
