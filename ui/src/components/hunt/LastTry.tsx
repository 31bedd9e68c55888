import type { Bug } from "../../bindings";
import { board, selectedCard } from "../../state/board";
import { lastTry } from "../../state/hunt";
import { count } from "../../text/format";
import { Card } from "../cards/Card";
import { Notice } from "../common/Notice";
import { useReveal } from "../common/useReveal";

function news(caught: Bug[], passed: boolean): string {
  if (caught.length === 0) {
    return passed
      ? "That belief caught no new bug. Look for a value where the two versions of the line disagree."
      : "A test has to pass on your own code before it can catch a bug.";
  }
  const changes = caught.map((bug) => `Line ${bug.line}: ${bug.change}`);
  return [`You caught ${count(caught.length, "more bug")}!`, ...changes].join("\n");
}

export function LastTry() {
  const tried = lastTry.value;
  const ref = useReveal<HTMLDivElement>(tried);
  const cards = board.value?.cards.filter((card) => tried?.cards.includes(card.id)) ?? [];
  if (!tried || cards.length === 0) return null;
  const passed = cards.some((card) => card.verdict.outcome === "passed");
  return (
    <div ref={ref} class="stack arriving">
      {tried.caught && (
        <Notice
          tone={tried.caught.length > 0 ? "good" : "info"}
          text={news(tried.caught, passed)}
          testId="hunt-news"
        />
      )}
      {cards.map((card) => (
        <Card key={card.id} card={card} selected={card.id === selectedCard.value} />
      ))}
    </div>
  );
}
