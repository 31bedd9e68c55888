import type { Coverage } from "../../bindings";
import { boardIsStale, selectedCard } from "../../state/board";
import { count, lineRanges } from "../../text/format";
import { Icon } from "../common/Icon";

const LONGEST_LIST = 22;

type Props = { id: string; coverage: Coverage; selected: boolean };

export function CardLines({ id, coverage, selected }: Props) {
  const ran = coverage.lines.filter(({ status }) => status !== "missed").map(({ line }) => line);
  if (ran.length === 0 || boardIsStale.value) return null;
  const ranges = lineRanges(ran);
  const listed = `${ran.length === 1 ? "line" : "lines"} ${ranges}`;
  return (
    <button
      type="button"
      class="card-aside"
      title={`Show only this card’s lines in the code: ${ranges}`}
      aria-pressed={selected}
      data-testid="card-lines"
      onClick={() => (selectedCard.value = selected ? null : id)}
    >
      <Icon name="eye" />
      Ran {ranges.length > LONGEST_LIST ? count(ran.length, "line") : listed}
    </button>
  );
}
