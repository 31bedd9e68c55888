// The settings screen, and its account of what Hunch runs on.
import { signal } from "@preact/signals";
import { backend } from "../backend";
import type { Doctor } from "../bindings";
import { announce, messageOf } from "./messages";

type Examination =
  { state: "running" } | { state: "done"; doctor: Doctor } | { state: "failed"; message: string };

export const settingsOpen = signal(false);
export const examination = signal<Examination>({ state: "running" });

let latest = 0;

export async function examine() {
  const mine = ++latest;
  examination.value = { state: "running" };
  try {
    const doctor = await backend.doctor();
    if (mine !== latest) return;
    examination.value = { state: "done", doctor };
    if (settingsOpen.value)
      announce(doctor.ok ? "Everything works." : "Something needs attention.");
  } catch (reason) {
    if (mine === latest) examination.value = { state: "failed", message: messageOf(reason) };
  }
}

export async function openSettings() {
  settingsOpen.value = true;
  await examine();
}
