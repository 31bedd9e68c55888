import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { PANE_LIMITS, resize, sizeOf, type Pane } from "../../state/panes";

const STEP = 2;

/** `grows` is the arrow that makes the pane larger, and so also says on which side of the bar it is. */
const BARS = {
  files: { label: "Width of the file list", grows: "ArrowRight", shrinks: "ArrowLeft" },
  cards: { label: "Width of the cards", grows: "ArrowLeft", shrinks: "ArrowRight" },
  console: { label: "Height of the console", grows: "ArrowUp", shrinks: "ArrowDown" },
};

export function Splitter({ pane }: { pane: Pane }) {
  const bar = useRef<HTMLDivElement>(null);
  const { label, grows, shrinks } = BARS[pane];
  const { least, most } = PANE_LIMITS[pane];
  const [usual, setUsual] = useState(least);
  const chosen = sizeOf(pane);
  const size = Math.round(chosen ?? usual);

  /** The pane's size if the bar were at this point. */
  const sizeAt = (x: number, y: number) => {
    const around = bar.current?.parentElement?.getBoundingClientRect();
    const next = bar.current?.nextElementSibling?.getBoundingClientRect();
    if (!around?.width || !next) return least;
    if (pane === "console") return (100 * (next.bottom - y)) / around.height;
    return (100 * (pane === "files" ? x - around.left : around.right - x)) / around.width;
  };
  const measure = () => {
    const { x = 0, y = 0, width = 0, height = 0 } = bar.current?.getBoundingClientRect() ?? {};
    setUsual(sizeAt(x + width / 2, y + height / 2));
  };
  useLayoutEffect(measure, [chosen === undefined]);

  const onKeyDown = (event: KeyboardEvent) => {
    const sizes = { [grows]: size + STEP, [shrinks]: size - STEP, Home: least, End: most };
    if (event.key !== "Enter" && !(event.key in sizes)) return;
    event.preventDefault();
    resize(pane, sizes[event.key]);
  };

  return (
    <div
      ref={bar}
      class="splitter"
      role="separator"
      tabIndex={0}
      title="Drag, or use the arrow keys. A double click or Enter puts it back."
      aria-label={label}
      aria-orientation={pane === "console" ? "horizontal" : "vertical"}
      aria-valuemin={least}
      aria-valuemax={most}
      aria-valuenow={size}
      data-testid={`resize-${pane}`}
      onFocus={measure}
      onKeyDown={onKeyDown}
      onDblClick={() => resize(pane, undefined)}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
        if (currentTarget.hasPointerCapture(pointerId)) resize(pane, sizeAt(clientX, clientY));
      }}
    />
  );
}
