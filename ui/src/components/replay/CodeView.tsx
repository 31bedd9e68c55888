import { useMemo } from "preact/hooks";
import type { Moment, Replay } from "../../bindings";
import { tokensOf, type Token } from "../../editor/syntax";
import { language } from "../../state/language";
import { goTo, step } from "../../state/replay";
import { chain } from "../../state/why";
import { baseName } from "../../text/format";
import { nextRunOf } from "../../text/steps";
import { Icon } from "../common/Icon";
import { Pane } from "./Pane";

export type EditLine = (file: string, line: number) => void;

function linesOf(text: string): Token[][] {
  const lines: Token[][] = [[]];
  for (const token of tokensOf(text.replace(/\r\n?/g, "\n").trimEnd(), language.peek())) {
    if (token.text === "\n") lines.push([]);
    else lines.at(-1)?.push(token);
  }
  return lines;
}

type Props = { shown: Replay; now: Moment; onEdit: EditLine };

export function CodeView({ shown, now, onEdit }: Props) {
  const { source = 0, line = 1, kind } = shown.steps[now.step] ?? {};
  const { file = "", text = "" } = shown.sources[source] ?? {};
  const linesHere = (places: { source: number; line: number }[]) =>
    new Set(places.filter((place) => place.source === source).map((place) => place.line));

  // The same nodes at every step, so that only the lines whose marks change are drawn again.
  const parsed = useMemo(() => new Map<number, ReturnType<typeof drawn>>(), [shown]);
  const drawn = () => {
    const ran = linesHere(shown.steps);
    const run = (number: number) => goTo(nextRunOf(shown.steps, step.value, source, number));
    return linesOf(text).map((tokens, at) => (
      <Line tokens={tokens} number={at + 1} onRun={ran.has(at + 1) ? run : null} />
    ));
  };
  const lines = parsed.get(source) ?? drawn();
  parsed.set(source, lines);

  const waiting = linesHere(now.frames.slice(1));
  const inChain = linesHere(chain.value?.links ?? []);
  const edit = (
    <button
      type="button"
      class="button quiet small"
      data-testid="edit-line"
      onClick={() => onEdit(file, line)}
    >
      <Icon name="pencil" />
      Edit line {line}
    </button>
  );
  return (
    <Pane name="code" title={baseName(file)} aside={edit} follow="[aria-current]" at={now.step}>
      <ol data-kind={kind}>
        {lines.map((content, at) => (
          <li
            aria-current={at + 1 === line ? "step" : undefined}
            data-waiting={waiting.has(at + 1) || undefined}
            data-in-chain={inChain.has(at + 1) || undefined}
          >
            {content}
          </li>
        ))}
      </ol>
    </Pane>
  );
}

type LineProps = { tokens: Token[]; number: number; onRun: ((line: number) => void) | null };

const Line = ({ tokens, number, onRun }: LineProps) => (
  <>
    {onRun ? (
      <button
        type="button"
        class="line-number"
        tabIndex={-1}
        title={`Go to the next time that line ${number} runs`}
        data-testid="ran-line"
        onClick={() => onRun(number)}
      >
        {number}
      </button>
    ) : (
      <span class="line-number">{number}</span>
    )}
    <span class="line-code">
      {tokens.map(({ text, classes }) => (classes ? <span class={classes}>{text}</span> : text))}
    </span>
  </>
);
