import type { CardView } from "../../bindings";
import { outcomeOf } from "../../text/outcomes";
import { Fold } from "../common/Fold";
import { LineLink } from "../common/LineLink";
import { Message } from "../common/Message";
import { Notice } from "../common/Notice";
import { Comparison } from "./Comparison";
import { Reading, type Correct } from "./Reading";
import { ReferenceMarks } from "./ReferenceMarks";
import { SheetQuote } from "./SheetQuote";
import { Transcript } from "./Transcript";

type Props = { card: CardView; correct?: Correct; onWhy?: (event: MouseEvent) => void };

export function CardBody({ card, correct, onWhy }: Props) {
  const { verdict } = card;
  // "As you expected" is untrue of a card whose values Hunch chose.
  const hasNews = correct !== undefined || verdict.outcome !== "passed";
  const notRun = outcomeOf(card) === "not run";
  return (
    <>
      {notRun && card.reference && <ReferenceMarks check={card.reference} />}
      <Reading parts={card.reading} correct={correct} />
      {hasNews && (
        <p class="card-summary">
          <span data-testid="summary">
            <Message text={verdict.summary} />
          </span>{" "}
          {verdict.line !== null && <LineLink line={verdict.line} />}
        </p>
      )}
      {card.quote && <SheetQuote text={card.quote} />}
      {verdict.outcome === "failed" && (
        <Comparison verdict={verdict} fromSheet={!!card.quote} onWhy={onWhy} />
      )}
      {!notRun && card.reference && <ReferenceMarks check={card.reference} />}
      {verdict.transcript.length > 0 && <Transcript pieces={verdict.transcript} />}
      {verdict.notes.length > 0 && (
        <ul class="notes">
          {verdict.notes.map((note) => (
            <li>
              <Message text={note} />
            </li>
          ))}
        </ul>
      )}
      {outcomeOf(card) === "outdated" && (
        <Notice text="This test no longer fits your code. Delete the card and say your belief again, or change the code back." />
      )}
      {verdict.trace && (
        <Fold label="Stack trace">
          <pre class="block" tabIndex={0}>
            {verdict.trace}
          </pre>
        </Fold>
      )}
    </>
  );
}
