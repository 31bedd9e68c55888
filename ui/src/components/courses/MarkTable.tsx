import type { Count, Mark } from "../../bindings";
import { percent } from "../../text/format";
import { Badge } from "../common/Badge";
import { Fold } from "../common/Fold";
import { Message } from "../common/Message";
import { Gaps, Losses } from "./Feedback";

const COLUMNS = ["Exercise", "Hidden tests", "Your tests", "Lines", "Branches", "Bugs caught"];
const NONE = "–";

const score = ({ got, of }: Count) => (of > 0 ? `${got} of ${of}` : NONE);

export const MarkTable = ({ marks }: { marks: Mark[] }) => (
  <div class="card">
    <table class="marks" aria-label="Each exercise">
      <thead>
        <tr>
          {COLUMNS.map((column) => (
            <th scope="col">{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {marks.map((mark) => (
          <tr
            key={mark.exercise}
            data-testid="mark"
            data-exercise={mark.exercise}
            data-status={mark.status}
          >
            <th scope="row">
              <Exercise mark={mark} />
            </th>
            <td>{score(mark.hidden)}</td>
            <td>{mark.ownTests}</td>
            <td>{mark.coverage ? percent(mark.coverage.line) : NONE}</td>
            <td>{mark.coverage ? percent(mark.coverage.branch) : NONE}</td>
            <td>{score(mark.bugs)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);

const Exercise = ({ mark }: { mark: Mark }) => (
  <>
    <div class="toolbar wrapping">
      <strong>{mark.title}</strong>
      {mark.status === "missing" && <Badge label="Not attempted" tone="plain" icon="skip" />}
      {mark.status === "broken" && <Badge label="Does not compile" tone="bad" icon="cross" />}
    </div>
    {mark.note && (
      <p class="muted">
        <Message text={mark.note} />
      </p>
    )}
    {mark.failed.length + mark.missed.length > 0 && (
      <Fold label="What to work on" testId="show-mark">
        <Losses mark={mark} />
        <Gaps mark={mark} />
      </Fold>
    )}
  </>
);
