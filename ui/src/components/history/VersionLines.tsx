import type { LineKind, VersionLine, VersionText } from "../../bindings";
import { count } from "../../text/format";
import { Badge } from "../common/Badge";

export function VersionLines({ text, isNow }: { text: VersionText; isNow: boolean }) {
  const { lines, note, isCurrent } = text;
  const howMany = (wanted: LineKind) => lines.filter(({ kind }) => kind === wanted).length;
  const [returning, going] = [howMany("returns"), howMany("goes")];
  return (
    <div class="version">
      <div class="toolbar wrapping">
        <strong class="grow">
          {isNow
            ? "The file as it is now"
            : isCurrent
              ? "This is the same as the file now"
              : "What restoring would change"}
        </strong>
        {returning > 0 && (
          <Badge label={`${count(returning, "line")} back`} tone="good" icon="plus" />
        )}
        {going > 0 && <Badge label={`${count(going, "line")} out`} tone="bad" icon="skip" />}
      </div>
      <div
        class="version-lines"
        role="group"
        aria-label="The version’s text"
        tabIndex={0}
        data-testid="version-text"
      >
        {lines.map((line) => (
          <Line line={line} />
        ))}
        {(note ?? lines.length === 0) && <p class="muted">{note ?? "It is empty."}</p>}
      </div>
    </div>
  );
}

export function Line({ line: { kind, number, text } }: { line: VersionLine }) {
  const Text = kind === "returns" ? "ins" : kind === "goes" ? "del" : "span";
  return (
    <div class={`version-line ${kind}`} data-testid={`line-${kind}`}>
      <span class="line-number" aria-hidden="true">
        {number}
      </span>
      <Text>{kind === "gap" ? "Lines that stay the same" : text}</Text>
    </div>
  );
}
