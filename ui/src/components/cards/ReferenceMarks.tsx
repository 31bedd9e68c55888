import type { ReferenceCheck } from "../../bindings";
import { JUDGEMENTS, type Judgement } from "../../text/outcomes";
import { Badge, type BadgeProps } from "../common/Badge";
import { Message } from "../common/Message";

const LOOKS: Record<Judgement, Omit<BadgeProps, "label">> = {
  right: { tone: "good", icon: "check" },
  wrong: { tone: "bad", icon: "cross" },
  "not run": { tone: "plain", icon: "skip" },
};

export function ReferenceMarks({ check }: { check: ReferenceCheck }) {
  const { idea, code } = JUDGEMENTS[check.situation];
  return (
    <div
      class="reference"
      role="group"
      aria-label="Checked against the exercise’s solution"
      data-testid="reference"
      data-situation={check.situation}
    >
      <Badge {...LOOKS[idea]} label={`Your idea: ${idea}`} testId="reference-idea" />
      <Badge {...LOOKS[code]} label={`Your code: ${code}`} testId="reference-code" />
      <p>
        <Message text={check.summary} />
      </p>
    </div>
  );
}
