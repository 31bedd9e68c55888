import type { Failure, Loss, Mark } from "../../bindings";
import { count } from "../../text/format";
import { Code } from "../common/Code";
import { Message } from "../common/Message";

type OnLine = ((file: string, line: number) => void) | undefined;

/** A mark that was stored without its losses has only their names. */
export const Losses = ({ mark, onLine }: { mark: Mark; onLine?: OnLine }) => (
  <ul class="losses">
    {mark.losses.map((loss) => (
      <li data-testid="loss">
        <div class="toolbar">
          <strong class="grow">{loss.title}</strong>
          {loss.cases.of > 1 && (
            <small>
              {loss.cases.got} of {loss.cases.of} cases right
            </small>
          )}
          <span class="lost">−{loss.lost}</span>
        </div>
        <Details loss={loss} file={mark.files[0]} onLine={onLine} />
      </li>
    ))}
    {mark.losses.length === 0 && mark.failed.map((name) => <li>Hidden test failed: {name}</li>)}
  </ul>
);

export function Gaps({ mark: { missed, bugs, gaps, files } }: { mark: Mark }) {
  if (missed.length === 0) return null;
  return (
    <>
      <p data-testid="gaps">
        Your own tests catch {bugs.got} of {count(bugs.of, "faulty version")}.
        {gaps.length > 0 && " These are the results of those that got past them, not of your code:"}
      </p>
      <ul class="losses gaps">
        {gaps.map((gap) => (
          <li data-testid="gap">
            <strong>{gap.title}</strong>
            <Details loss={gap} file={files[0]} />
          </li>
        ))}
      </ul>
    </>
  );
}

type DetailsProps = { loss: Loss; file?: string; onLine?: OnLine };

const Details = ({ loss: { steps, failures }, file, onLine }: DetailsProps) => (
  <>
    {steps && (
      <pre>
        <Code source={steps} file={file} />
      </pre>
    )}
    {failures.map((failure) => (
      <Reason failure={failure} onLine={onLine} />
    ))}
  </>
);

function Reason({ failure, onLine }: { failure: Failure; onLine: OnLine }) {
  const { file, line, expected, actual } = failure;
  return (
    <p>
      {failure.case && <span class="muted">{failure.case}: </span>}
      {expected !== null && actual !== null ? (
        <>
          expected <code>{expected}</code>, got <code>{actual}</code>
        </>
      ) : (
        <Message text={failure.reason} />
      )}{" "}
      {onLine && file && line && (
        <button type="button" class="link" data-testid="to-line" onClick={() => onLine(file, line)}>
          Show line {line}
        </button>
      )}
    </p>
  );
}
