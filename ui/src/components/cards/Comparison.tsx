import type { Marked, Verdict } from "../../bindings";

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
        <dd>{difference ? <MarkedText parts={difference.expected} /> : expected}</dd>
      </div>
      <div>
        <dt>Your code gave</dt>
        <dd>{difference ? <MarkedText parts={difference.actual} /> : actual}</dd>
      </div>
    </dl>
  );
}
