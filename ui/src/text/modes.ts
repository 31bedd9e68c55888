import type { Mode } from "../bindings";

export const MODE_LABELS: Record<Mode, string> = {
  test: "Test",
  discover: "Discover",
  hunt: "Bug hunt",
  plan: "Plan",
};

/** In the order of the switch, and of Ctrl+1 to Ctrl+4. */
export const MODES = Object.keys(MODE_LABELS) as Mode[];
