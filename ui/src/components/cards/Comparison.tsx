import type { Marked, Verdict } from "../../bindings";
import { scrollStop } from "../common/scrollStop";

export const MarkedText = ({ parts }: { parts: Marked[] }) => (
  <>{parts.map(({ text, differs }) => (differs ? <mark>{text}</mark> : text))}</>
);

export function Comparison({ verdict, fromSheet }: { verdict: Verdict; fromSheet: boolean }) {
  const { expected, actual, difference } = verdict;
  if (!difference && (expected === null || actual === null)) return null;
  return (
    <dl class="comparison">
      <div>
        <dt>{fromSheet ? "So it should be" : "You expected"}</dt>
        <Value parts={difference?.expected} plain={expected} />
      </div>
      <div>
        <dt>Your code gave</dt>
        <Value parts={difference?.actual} plain={actual} />
      </div>
    </dl>
  );
}

const Value = ({ parts, plain }: { parts: Marked[] | undefined; plain: string | null }) => (
  <dd tabIndex={scrollStop(parts?.map(({ text }) => text).join("") ?? plain ?? "")}>
    {parts ? <MarkedText parts={parts} /> : plain}
  </dd>
);
