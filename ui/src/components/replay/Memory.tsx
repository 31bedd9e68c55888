import { useRef } from "preact/hooks";
import type { Moment, ObjectView, Shown, Slot } from "../../bindings";
import { count } from "../../text/format";
import { Arrows } from "./Arrows";
import { Pane } from "./Pane";
import { Value } from "./Value";

type Drawn = ReadonlySet<number | null>;

/** The call stack on the left, and on the right the objects that its variables refer to. */
export function Memory({ now }: { now: Moment }) {
  const { frames, framesLeftOut, statics } = now;
  const picture = useRef<HTMLDivElement>(null);
  // In the order that they were made, so that each stays where it is from step to step.
  const objects = [...now.objects].sort((a, b) => a.id - b.id);
  const drawn: Drawn = new Set(objects.map(({ id }) => id));
  const hint = <small>Click a value to ask why</small>;
  return (
    <Pane name="memory" title="Variables" aside={hint} follow="[data-changed]" at={now.step}>
      <div class="memory" ref={picture}>
        <ol class="frames" aria-label="The call stack, the running method first">
          {frames.map(({ name, line, variables }, at) => (
            <li key={framesLeftOut + frames.length - at} class="frame" data-testid="frame">
              <h4>
                <span class="grow">{name}</span> <small>line {line}</small>
              </h4>
              <Rows slots={variables} drawn={drawn} />
            </li>
          ))}
          {framesLeftOut > 0 && (
            <li data-testid="frames-left-out">
              <small>and {count(framesLeftOut, "more call")} below these</small>
            </li>
          )}
          {statics.length > 0 && (
            <li class="frame statics">
              <h4>Shared by every call</h4>
              <Rows slots={statics} drawn={drawn} />
            </li>
          )}
        </ol>
        {objects.length > 0 && (
          <ul class="objects" aria-label="Objects">
            {objects.map((object) => (
              <ObjectBox key={object.id} object={object} drawn={drawn} />
            ))}
          </ul>
        )}
        <Arrows over={picture} at={now} />
      </div>
    </Pane>
  );
}

const LONGEST_CELL = 12;

function ObjectBox({ object, drawn }: { object: ObjectView; drawn: Drawn }) {
  const { id, kind, slots, more } = object;
  const isSequence = kind === "array" || kind === "list" || kind === "set";
  // Side by side, an arrow from one cell would cross the others.
  const isSmall = ({ value }: Slot) =>
    !drawn.has(value.object) && value.text.length <= LONGEST_CELL;
  const sideBySide = isSequence && slots.every(isSmall);
  return (
    <li class="object" data-object={id} data-testid="object">
      <h4>
        <span class="grow">{object.class}</span> <small>#{id}</small>
      </h4>
      <Rows slots={slots} drawn={drawn} look={sideBySide ? "cells" : "rows"} />
      {slots.length === 0 && more === 0 && (isSequence || kind === "map") && <small>empty</small>}
      {more > 0 && <small>and {more} more</small>}
    </li>
  );
}

type RowsProps = { slots: Slot[]; drawn: Drawn; look?: "rows" | "cells" };

const Rows = ({ slots, drawn, look = "rows" }: RowsProps) =>
  slots.length > 0 && (
    <ul class={`slots ${look}`}>
      {slots.map(({ name, key, value, changed, origin }) => (
        <li>
          <span class="slot-name">{key ? <Content value={key} drawn={drawn} /> : name}</span>{" "}
          <Value name={name || "An element"} origin={origin} changed={changed}>
            <Content value={value} drawn={drawn} />
          </Value>
        </li>
      ))}
    </ul>
  );

const Content = ({ value: { text, object }, drawn }: { value: Shown; drawn: Drawn }) =>
  drawn.has(object) ? (
    <span class="reference-to" data-to={object}>
      <span class="spoken-only">{text} </span>#{object}
    </span>
  ) : (
    <>{text}</>
  );
