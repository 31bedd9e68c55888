import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import type { Board, Similar } from "../../bindings";
import { assignment } from "../../state/assignment";
import { file, savedRevision } from "../../state/document";
import { count, percent } from "../../text/format";
import { Fold } from "../common/Fold";

const QUIET_MS = 600;

export function SimilarProblem({ board }: { board: Board }) {
  const [similar, setSimilar] = useState<Similar | null>(null);
  // In a timed attempt, the cases still to test would be a hint.
  const name = assignment.value?.heldBack ? null : file.value;
  const tests = board.cards.map((card) => card.test).join();

  useEffect(() => {
    if (!name) return;
    let wanted = true;
    const show = (found: Similar | null) => {
      if (wanted) setSimilar(found);
    };
    const timer = setTimeout(
      () => void backend.similar(name).then(show, () => show(null)),
      QUIET_MS,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [name, tests, savedRevision.value]);

  return name && similar ? <SimilarFacts similar={similar} /> : null;
}

export const SimilarFacts = ({
  similar: { title, tests, coverage, untested },
}: {
  similar: Similar;
}) => (
  <div class="similar arriving" data-testid="similar">
    <Fold
      label={`Problems like this: ${count(tests, "test")}, ${percent(coverage.line)} of lines, ${percent(coverage.branch)} of branches`}
      testId="show-similar"
    >
      <p>
        Those figures are from a checked solution to <q>{title}</q>.{" "}
        {untested.length > 0
          ? "It tests these kinds of case, which you have not:"
          : "Hunch found no kind of case there that you have not tested."}
      </p>
      {untested.length > 0 && (
        <ul class="bullets" data-testid="untested">
          {untested.map((kind) => (
            <li>{kind}</li>
          ))}
        </ul>
      )}
    </Fold>
  </div>
);
