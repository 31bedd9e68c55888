// Every length in the style sheets is in rem, so the root's font size zooms the whole page.
import { signal } from "@preact/signals";
import { stored } from "../storage";
import { announce } from "./messages";

const LEVELS = [80, 90, 100, 110, 125, 150, 175, 200];

const isLevel = (value: unknown): value is number => LEVELS.some((level) => level === value);
const memory = stored("hunch.zoom", 1, isLevel);

/** In percent. */
export const zoom = signal(100);

function show(level: number) {
  document.documentElement.style.setProperty("--zoom", String(level / 100));
  zoom.value = level;
}

export const recallZoom = () => show(memory.read() ?? 100);

export function setZoom(level: number) {
  show(level);
  memory.write(level);
  announce(`Zoom ${level}%`);
}

/** Undefined at either end. */
export const nextZoom = (step: -1 | 1) => LEVELS[LEVELS.indexOf(zoom.value) + step];

export const stepZoom = (step: -1 | 1) => setZoom(nextZoom(step) ?? zoom.value);
