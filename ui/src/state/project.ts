import { signal } from "@preact/signals";
import type { Opened, Startup } from "../bindings";

export type Mode = "test" | "discover" | "hunt";

export const startup = signal<Startup | null>(null);
export const project = signal<Opened | null>(null);
export const files = signal<string[]>([]);
export const mode = signal<Mode>("test");
export const opening = signal(false);
export const dragging = signal(false);
