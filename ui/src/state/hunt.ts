import { batch, computed, signal } from "@preact/signals";
import { backend } from "../backend";
import type { Bug, Checked, Hunt } from "../bindings";
import { count } from "../text/format";
import { showChecked } from "./board";
import { revision, savedRevision } from "./document";
import { runJob, valueOf } from "./job";
import { announce } from "./messages";

export const hunt = signal<Hunt | null>(null);
/** The cards that the last belief made, and the bugs they caught once the hunt has rerun. */
export const lastTry = signal<{ cards: string[]; caught: Bug[] | null } | null>(null);

const ranAt = signal(0);
export const huntIsStale = computed(() => ranAt.value !== revision.value);

export const markHuntStale = () => (ranAt.value = -1);

export function resetHunt() {
  hunt.value = null;
  lastTry.value = null;
}

export async function startHunt() {
  const before = hunt.value;
  const next = valueOf(await runJob("Planting bugs", backend.hunt));
  if (!next) return;
  const escaped = new Set(before?.bugs.filter((b) => b.status !== "caught").map((b) => b.id));
  const caught = next.bugs.filter((bug) => bug.status === "caught" && escaped.has(bug.id));
  const tried = lastTry.value;
  batch(() => {
    hunt.value = next;
    ranAt.value = savedRevision.value;
    if (before) lastTry.value = tried ? { cards: tried.cards, caught } : null;
  });
  const news = caught.length > 0 ? `${count(caught.length, "more bug")} caught. ` : "";
  announce(`${news}Your tests caught ${next.caught} of ${next.total}.`);
}

export function huntAgain() {
  lastTry.value = null;
  return startHunt();
}

export function showTry(checked: Checked) {
  showChecked(checked);
  lastTry.value = { cards: checked.added, caught: null };
  void startHunt();
}
