// F6 goes round the parts of the window, which `data-pane` marks.

const CONTROLS = "button:enabled, input, textarea, [tabindex='0']";

/** The attribute's value, where it has one, selects the control that a visitor wants first. */
function entranceOf(pane: HTMLElement): HTMLElement | null {
  const wanted = pane.dataset.pane;
  const preferred = wanted && wanted !== "true" ? pane.querySelector<HTMLElement>(wanted) : null;
  return preferred ?? pane.querySelector<HTMLElement>(CONTROLS);
}

export function stepPane(step: -1 | 1) {
  const panes = [...document.querySelectorAll<HTMLElement>("[data-pane]")].filter(entranceOf);
  const current = document.activeElement?.closest("[data-pane]");
  const index = panes.findIndex((pane) => pane === current);
  const next = panes[index < 0 ? 0 : (index + step + panes.length) % panes.length];
  if (next) entranceOf(next)?.focus();
}
