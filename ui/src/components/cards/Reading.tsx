import { useState } from "preact/hooks";
import type { Part } from "../../bindings";
import { correct } from "../../state/board";
import { Notice } from "../common/Notice";
import { Slot } from "./Slot";

type Props = { id: string; parts: Part[]; editable: boolean };

export function Reading({ id, parts, editable }: Props) {
  const [refusal, setRefusal] = useState<string | null>(null);
  const chosen = editable ? parts.filter((part) => part.chosen) : [];

  const show = (part: Part) => {
    const { slot, text } = part;
    if (slot === null) return text;
    if (!editable) return <span class="value">{text}</span>;
    return <Slot part={part} apply={(typed) => correct(id, slot, typed)} onRefusal={setRefusal} />;
  };

  return (
    <>
      <p class="reading" data-testid="reading">
        {parts.map(show)}
      </p>
      {refusal && <Notice tone="error" text={refusal} testId="error" />}
      {chosen.length > 0 && (
        <p class="chosen-note">
          Hunch picked {chosen.map((part) => part.text).join(" and ")} for you. Click a value to try
          another.
        </p>
      )}
    </>
  );
}
