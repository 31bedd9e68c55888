import { useState } from "preact/hooks";
import type { Part } from "../../bindings";
import { Notice } from "../common/Notice";
import { Slot } from "./Slot";

/** Resolves to the reason for a refusal, or null. */
export type Correct = (slot: number, text: string) => Promise<string | null>;

export function Reading({ parts, correct }: { parts: Part[]; correct?: Correct }) {
  const [refusal, setRefusal] = useState<string | null>(null);
  const chosen = correct ? parts.filter((part) => part.chosen) : [];

  const show = (part: Part) => {
    const { slot, text } = part;
    if (slot === null) return text;
    if (!correct) return <span class="value">{text}</span>;
    return <Slot part={part} apply={(typed) => correct(slot, typed)} onRefusal={setRefusal} />;
  };

  return (
    <>
      <p class="reading" data-testid="reading">
        {parts.map(show)}
      </p>
      {refusal && <Notice tone="error" text={refusal} testId="error" />}
      {chosen.length > 0 && (
        <p class="chosen-note">
          Hunch picked {chosen.map((part) => part.text).join(" and ")} for you. Choose a value to
          try another.
        </p>
      )}
    </>
  );
}
