import { Fragment } from "preact";
import type { Replay, Round, Rounds } from "../../bindings";
import { goTo } from "../../state/replay";
import { count } from "../../text/format";
import { Pane } from "./Pane";
import { placeName } from "./Place";
import { Value } from "./Value";

/** Only the page with the current round is drawn, because a loop may have thousands. */
const PAGE = 50;

type Props = { shown: Replay; table: Rounds; step: number };

export function LoopTable({ shown, table, step }: Props) {
  const { columns, rows } = table;
  const begun = rows.filter(({ first }) => first <= step).length;
  const start = Math.floor(Math.max(0, begun - 1) / PAGE) * PAGE;
  const prints = rows.some(({ printed }) => printed !== "");
  const width = columns.length + (prints ? 2 : 1);
  const turn = (label: string, to: Round | undefined) =>
    to && (
      <tr>
        <td colSpan={width}>
          <button type="button" class="link" tabIndex={-1} onClick={() => goTo(to.step)}>
            {label}
          </button>
        </td>
      </tr>
    );
  const title = `The loop on ${placeName(shown, table.source, table.line, "line")}`;
  const aside = <small>At the end of each round</small>;
  return (
    <Pane name="loop" title={title} aside={aside} follow="[aria-current]" at={step}>
      <table>
        <thead>
          <tr>
            <th scope="col">Round</th>
            {columns.map((name) => (
              <th scope="col" class="mono">
                {name}
              </th>
            ))}
            {prints && <th scope="col">Printed</th>}
          </tr>
        </thead>
        <tbody>
          {turn("Earlier rounds", rows[start - 1])}
          {rows.slice(start, start + PAGE).map((row, at) => {
            const leftOut = row.round - (rows[start + at - 1]?.round ?? 0) - 1;
            return (
              <Fragment key={row.round}>
                {leftOut > 0 && (
                  <tr data-testid="rounds-left-out">
                    <td colSpan={width}>{count(leftOut, "round")} left out</td>
                  </tr>
                )}
                <Row row={row} columns={columns} prints={prints} step={step} />
              </Fragment>
            );
          })}
          {turn("Later rounds", rows[start + PAGE])}
        </tbody>
      </table>
    </Pane>
  );
}

type RowProps = { row: Round; columns: string[]; prints: boolean; step: number };

const Row = ({ row, columns, prints, step }: RowProps) => (
  <tr aria-current={row.first <= step && step <= row.step ? "step" : undefined} data-testid="round">
    <th scope="row">
      <button
        type="button"
        class="link"
        tabIndex={-1}
        title={`Go to the end of round ${row.round}`}
        onClick={() => goTo(row.step)}
      >
        {row.round}
      </button>
    </th>
    {row.cells.map(({ text, changed, origin }, at) => (
      <td>
        <Value name={columns[at] ?? ""} origin={origin} changed={changed}>
          {text}
        </Value>
      </td>
    ))}
    {prints && <td class="printed">{row.printed.trimEnd()}</td>}
  </tr>
);
