// A control that is removed or disabled drops the keyboard, and the next Tab would start from the
// top of the window. This hands it to the nearest thing that is left.

/** The places to fall back on, the nearest first. A deleted card's neighbours come before its list. */
function refugesOf(control: HTMLElement): HTMLElement[] {
  const found: (Element | null)[] = [];
  for (
    let at = control.closest("[tabindex]");
    at;
    at = at.parentElement?.closest("[tabindex]") ?? null
  ) {
    if (at !== control) found.push(at);
    if (at.matches("article")) found.push(at.nextElementSibling, at.previousElementSibling);
  }
  return found.filter((each): each is HTMLElement => each?.hasAttribute("tabindex") === true);
}

const usable = (control: HTMLElement) => control.isConnected && !control.matches(":disabled");

/** Returns the way to stop. */
export function keepFocus(): () => void {
  let held: { control: HTMLElement; refuges: HTMLElement[] } | null = null;
  /** A control that was disabled for the length of a job gets the keyboard back afterwards. */
  let waiting: HTMLElement | null = null;

  const note = ({ target }: FocusEvent) => {
    waiting = null;
    held = target instanceof HTMLElement ? { control: target, refuges: refugesOf(target) } : null;
  };

  const rescue = () => {
    if (waiting && usable(waiting)) waiting.focus({ preventScroll: true });
    if (!held || usable(held.control)) return;
    const { control, refuges } = held;
    if (document.activeElement !== control && document.activeElement !== document.body) return;
    const refuge =
      refuges.find(usable) ?? document.querySelector<HTMLElement>(".belief-box textarea, main");
    refuge?.focus({ preventScroll: true });
    waiting = control.isConnected ? control : null;
  };

  const observer = new MutationObserver(rescue);
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled"],
  });
  document.addEventListener("focusin", note);
  return () => {
    observer.disconnect();
    document.removeEventListener("focusin", note);
  };
}
