import type { CardView } from "../../bindings";
import { blameCode, takeActual } from "../../state/board";
import { busy } from "../../state/job";
import { JUDGEMENTS } from "../../text/outcomes";

/** Taking the actual value would then write the bug into the test. */
const codeIsKnownWrong = ({ reference }: CardView) =>
  reference !== null && JUDGEMENTS[reference.situation].code === "wrong";

export const Blame = ({ card }: { card: CardView }) => (
  <>
    {card.blamesCode ? (
      <p class="muted">The test stays. Fix your code and save it to see it pass.</p>
    ) : (
      <button
        type="button"
        class="button"
        title="Keep this test, and fix the code"
        data-testid="blame-code"
        disabled={busy.value}
        onClick={() => void blameCode(card.id)}
      >
        My code is wrong
      </button>
    )}
    {card.canTakeActual && !codeIsKnownWrong(card) && (
      <button
        type="button"
        class={card.blamesCode ? "link take-actual" : "button take-actual"}
        title="Change the test to expect what the code gave"
        data-testid="take-actual"
        disabled={busy.value}
        onClick={() => void takeActual(card.id)}
      >
        I was wrong
      </button>
    )}
  </>
);
