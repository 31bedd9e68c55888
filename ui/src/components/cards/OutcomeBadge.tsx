import { OUTCOME_LABELS, type ShownOutcome } from "../../text/outcomes";
import { Badge, type BadgeProps } from "../common/Badge";

const LOOKS: Record<ShownOutcome, Omit<BadgeProps, "label">> = {
  passed: { tone: "good", icon: "check" },
  failed: { tone: "bad", icon: "cross" },
  "against the brief": { tone: "bad", icon: "warning" },
  stopped: { tone: "warning", icon: "stop" },
  outdated: { tone: "plain", icon: "clock" },
  "not run": { tone: "plain", icon: "skip" },
};

export const OutcomeBadge = ({ outcome, n }: { outcome: ShownOutcome; n?: number }) => (
  <Badge
    {...LOOKS[outcome]}
    label={n === undefined ? OUTCOME_LABELS[outcome] : `${n} ${outcome}`}
  />
);

/** For a test that is not a card's, and so can be skipped. */
export const OwnTestBadge = ({ outcome }: { outcome: string }) =>
  outcome === "passed" || outcome === "failed" || outcome === "stopped" ? (
    <OutcomeBadge outcome={outcome} />
  ) : (
    <Badge label="Skipped" tone="plain" icon="skip" />
  );
