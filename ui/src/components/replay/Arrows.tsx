import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

type Arrow = { line: string; head: string; changed: boolean };
type Props = { over: RefObject<HTMLElement | null>; at: unknown };

/** Drawn over the boxes once they are laid out, from each `data-to` to its `data-object`. */
export function Arrows({ over, at }: Props) {
  const [arrows, setArrows] = useState<Arrow[]>([]);
  useEffect(() => {
    const picture = over.current;
    if (!picture) return;
    // It reports once at the start, and again when the window, the zoom or a font changes the layout.
    const observer = new ResizeObserver(() => setArrows(measure(picture)));
    observer.observe(picture);
    setArrows(measure(picture));
    return () => observer.disconnect();
  }, [at]);
  return (
    <svg class="arrows" aria-hidden="true">
      {arrows.map(({ line, head, changed }) => (
        <g class={changed ? "changed" : undefined} data-testid="arrow">
          <path d={line} />
          <path class="head" d={head} />
        </g>
      ))}
    </svg>
  );
}

function measure(picture: HTMLElement): Arrow[] {
  const { left, top } = picture.getBoundingClientRect();
  const unit = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16 || 1;
  return [...picture.querySelectorAll<HTMLElement>("[data-to]")].flatMap((tail) => {
    const heading = picture.querySelector(`[data-object="${tail.dataset.to ?? ""}"] h4`);
    if (!heading) return [];
    const [from, to] = [tail.getBoundingClientRect(), heading.getBoundingClientRect()];
    const [x1, y1] = [from.right - left, from.top + from.height / 2 - top];
    const y2 = to.top + to.height / 2 - top;
    // From a variable it crosses to the object. From another object it goes round by the right.
    const side = tail.closest("[data-object]") ? 1 : -1;
    const tip = (side > 0 ? to.right : to.left) - left + side;
    const x2 = tip + side * 6 * unit;
    const bend =
      side > 0 ? x2 + Math.min(26 * unit, 10 * unit + Math.abs(y2 - y1) / 8) : (x1 + x2) / 2;
    return {
      line: `M${x1} ${y1}C${bend} ${y1} ${bend} ${y2} ${x2} ${y2}`,
      head: `M${tip} ${y2}L${x2} ${y2 - 3.5 * unit}V${y2 + 3.5 * unit}z`,
      changed: tail.closest("[data-changed]") !== null,
    };
  });
}
