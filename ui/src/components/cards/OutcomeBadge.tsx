import type { Outcome } from "../../bindings";
import { OUTCOME_LABELS } from "../../text/outcomes";
import { Badge, type BadgeProps } from "../common/Badge";

const LOOKS: Record<Outcome, Omit<BadgeProps, "label">> = {
  passed: { tone: "good", icon: "check" },
  failed: { tone: "bad", icon: "cross" },
  stopped: { tone: "warning", icon: "stop" },
  outdated: { tone: "plain", icon: "clock" },
};

export const OutcomeBadge = ({ outcome, n }: { outcome: Outcome; n?: number }) => (
  <Badge
    {...LOOKS[outcome]}
    label={n === undefined ? OUTCOME_LABELS[outcome] : `${n} ${outcome}`}
  />
);
