import { useState } from "preact/hooks";
import { backend } from "../../backend";
import type { Mark } from "../../bindings";
import { busy, runJob, valueOf } from "../../state/job";
import { count } from "../../text/format";
import { Dialog } from "../common/Dialog";
import { Icon } from "../common/Icon";
import { Notice } from "../common/Notice";
import { Gaps, Losses } from "../courses/Feedback";

export function CheckSolution() {
  const [mark, setMark] = useState<Mark | null>(null);
  const check = async () => {
    if (busy.value) return;
    setMark(valueOf(await runJob("Checking your solution", (_, on) => backend.checkSolution(on))));
  };
  return (
    <div class="check-solution">
      <button
        type="button"
        class="button"
        data-testid="check-solution"
        onClick={() => void check()}
      >
        <Icon name="check" />
        Check my solution
      </button>
      {mark && (
        <Dialog title={mark.title} size="wide" onClose={() => setMark(null)}>
          <Result mark={mark} />
        </Dialog>
      )}
    </div>
  );
}

function Result({ mark }: { mark: Mark }) {
  const { status, hidden, note, flags, losses } = mark;
  const ran = status === "marked" && hidden.of > 0;
  const isHidden = losses.length > 0 && losses.every(({ failures }) => failures.length === 0);
  return (
    <div class="checked" role="group" aria-label="Result" tabIndex={0} data-testid="checked">
      {ran && (
        <Notice
          tone={hidden.got === hidden.of ? "good" : "warning"}
          text={`Your code passes ${hidden.got} of your lecturer’s ${count(hidden.of, "test")}.`}
        />
      )}
      {status === "marked" && !ran && <Notice text="This exercise has no tests to check with." />}
      {note && <Notice tone={status === "broken" ? "error" : "info"} text={note} />}
      {flags.map((flag) => (
        <Notice text={flag} />
      ))}
      <Losses mark={mark} />
      {isHidden && <small>Your lecturer keeps the inputs of these tests hidden.</small>}
      <Gaps mark={mark} />
    </div>
  );
}
