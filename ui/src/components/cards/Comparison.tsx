import type { Difference, Marked, Verdict } from "../../bindings";
import { scrollStop } from "../common/scrollStop";

/** What Hunch puts for white space in output that has to be exact. */
const SIGNS = { "·": "space", "→": "tab", "↵": "new line" };

export const MarkedText = ({ parts }: { parts: Marked[] }) => (
  <>{parts.map(({ text, differs }) => (differs ? <mark>{text}</mark> : text))}</>
);

/** Beside a real space, they are the text's own characters. */
function signsIn({ expected, actual }: Difference) {
  const all = [...expected, ...actual].map(({ text }) => text).join("");
  return all.includes(" ") ? [] : Object.entries(SIGNS).filter(([sign]) => all.includes(sign));
}

type Props = { verdict: Verdict; fromSheet: boolean; onWhy?: (event: MouseEvent) => void };

export function Comparison({ verdict, fromSheet, onWhy }: Props) {
  const { expected, actual, difference, transcript } = verdict;
  if (!difference && (expected === null || actual === null)) return null;
  const signs = difference && transcript.length > 0 ? signsIn(difference) : [];
  return (
    <>
      <dl class={signs.length > 0 ? "comparison exact" : "comparison"} data-testid="comparison">
        <div>
          <dt>{fromSheet ? "So it should be" : "You expected"}</dt>
          <Value parts={difference?.expected} plain={expected} />
        </div>
        <div
          class={onWhy && "asks-why"}
          title={onWhy && "Why is it this?"}
          data-testid="actual"
          onClick={onWhy}
        >
          <dt>Your code gave</dt>
          <Value parts={difference?.actual} plain={actual} />
        </div>
      </dl>
      {signs.length > 0 && (
        <small class="space-key" data-testid="space-key">
          {signs.map(([sign, name]) => (
            <span>
              <code>{sign}</code> {name}
            </span>
          ))}
        </small>
      )}
    </>
  );
}

const Value = ({ parts, plain }: { parts: Marked[] | undefined; plain: string | null }) => (
  <dd tabIndex={scrollStop(parts?.map(({ text }) => text).join("") ?? plain ?? "")}>
    {parts ? <MarkedText parts={parts} /> : plain}
  </dd>
);
