import type { ChangeResult } from "../bindings";
import { testName } from "./format";

export const isFailure = ({ outcome }: ChangeResult) =>
  outcome === "failed" || outcome === "stopped";

export const isNewFailure = (result: ChangeResult) => isFailure(result) && !result.failedBefore;

export const isFix = ({ outcome, failedBefore }: ChangeResult) =>
  outcome === "passed" && failedBefore;

export function fixHeadline(results: ChangeResult[]): string | null {
  const [first, ...more] = results.filter(isFix);
  if (!first) return null;
  return `Passes after this change: ${testName(first.name)}${more.length > 0 ? `, and ${more.length} more` : ""}`;
}

export const headlineOf = ({ name, failedBefore }: ChangeResult) =>
  `${failedBefore ? "Already failing before this change" : "This change broke"}: ${testName(name)}`;

/** New failures, then old ones, then the rest, each in the order that they ran. */
export const worstFirst = (results: ChangeResult[]) => [
  ...results.filter(isNewFailure),
  ...results.filter((result) => isFailure(result) && result.failedBefore),
  ...results.filter((result) => !isFailure(result)),
];
