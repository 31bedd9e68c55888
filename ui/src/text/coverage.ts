import type { LineStatus } from "../bindings";

export const LINE_LABELS: Record<LineStatus, string> = {
  covered: "Ran",
  partly: "Partly ran",
  missed: "Never ran",
};
