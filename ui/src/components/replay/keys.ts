// Left and right move through time, anywhere in the replay. Up and down move within a pane.
import { goTo, replay, step } from "../../state/replay";
import { stepOver } from "../../text/steps";

const hasModifier = ({ ctrlKey, metaKey, altKey }: KeyboardEvent) => ctrlKey || metaKey || altKey;

export function stepOnKey(event: KeyboardEvent) {
  const isTyping = event.target instanceof HTMLInputElement && event.target.type !== "range";
  if (isTyping || hasModifier(event) || !replay.value) return;
  const { steps } = replay.value;
  const by = (direction: -1 | 1) =>
    event.shiftKey ? stepOver(steps, step.value, direction) : step.value + direction;
  const places: Record<string, number> = {
    ArrowLeft: by(-1),
    ArrowRight: by(1),
    Home: 0,
    End: steps.length - 1,
  };
  const place = places[event.key];
  if (place === undefined) return;
  event.preventDefault();
  goTo(place);
}

/** A pane can hold hundreds of buttons, so it is one stop for Tab. */
export function moveAmongButtons(event: KeyboardEvent) {
  const direction = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const pane = event.currentTarget;
  if (!direction || hasModifier(event) || !(pane instanceof Element)) return;
  const buttons = [...pane.querySelectorAll("button")];
  const at = buttons.findIndex((button) => button === event.target);
  const entrance = pane.querySelector<HTMLElement>("[aria-current] button") ?? buttons[0];
  const next = at < 0 ? entrance : buttons[at + direction];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
