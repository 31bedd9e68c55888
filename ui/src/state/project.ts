import { signal } from "@preact/signals";
import type { Mode, Opened, Startup } from "../bindings";

export const startup = signal<Startup | null>(null);
export const project = signal<Opened | null>(null);
export const files = signal<string[]>([]);
export const dataFiles = signal<string[]>([]);
export const mode = signal<Mode>("test");
export const opening = signal(false);
export const dragging = signal(false);
/** What the welcome screen says once something has been forgotten. */
export const forgotten = signal<string | null>(null);

/** A name for a file that no other project's file has. */
export const pathOf = (file: string) => `${project.peek()?.root ?? ""}/${file}`;
