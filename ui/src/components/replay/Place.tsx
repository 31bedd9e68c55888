import type { Replay } from "../../bindings";
import { goTo } from "../../state/replay";
import { baseName } from "../../text/format";

/** The file is named only where the run went through more than one. */
export function placeName({ sources }: Replay, source: number, line: number, word = "Line") {
  const file = sources.length > 1 ? sources[source]?.file : undefined;
  return `${word} ${line}${file ? ` of ${baseName(file)}` : ""}`;
}

export const Place = ({ name, step }: { name: string; step: number | null }) =>
  step === null ? (
    <strong>{name}</strong>
  ) : (
    <button
      type="button"
      class="link"
      title="Show this step"
      data-testid="show-step"
      onClick={() => goTo(step)}
    >
      {name}
    </button>
  );
