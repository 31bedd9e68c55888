// Reading the belief while it is typed, so that a misreading shows before Enter.
import { computed, effect, signal } from "@preact/signals";
import { backend } from "../backend";
import { asked, BELIEF_LIMIT, draft, lengthOf, sending } from "./belief";
import { dirty, file, revision } from "./document";
import { currentFocus } from "./focus";
import { job } from "./job";
import { mode } from "./project";
import { whyQuestionIn } from "./why";

const PAUSE_MS = 600;

/** An outdated one is kept only for the room that it takes. */
export const preview = signal<{ reading: string; isOutdated: boolean } | null>(null);

/** Empty unless Enter would check it as a belief. Guesses and plans are read against other cards. */
const belief = computed(() => {
  const isChecked = mode.value === "test" || mode.value === "hunt";
  const isOpen = !sending.value && !asked.value && lengthOf(draft.value) <= BELIEF_LIMIT;
  return isChecked && isOpen && !whyQuestionIn(draft.value) ? draft.value.trim() : "";
});

/** The engine sees only the saved code, whose methods may not be those that Enter will find. */
export const previewNeedsSave = computed(() => belief.value !== "" && dirty.value);

/** All that the reading depends on, as text, so that a change which alters nothing starts no new one. */
const subject = computed(() =>
  belief.value === "" || dirty.value || job.value
    ? null
    : JSON.stringify([belief.value, revision.value, currentFocus()]),
);

/** Returns the way to stop. */
export const followTyping = () =>
  effect(() => {
    const name = file.value;
    if (subject.value === null || name === null) {
      preview.value = null;
      return;
    }
    const last = preview.peek();
    preview.value = last && { ...last, isOutdated: true };
    let stage: "waiting" | "reading" | "over" = "waiting";

    const read = async () => {
      stage = "reading";
      // Enter meets the same failure, and reports it.
      const reading = await backend.preview(name, belief.peek(), currentFocus()).catch(() => null);
      if (isOver()) return;
      stage = "over";
      preview.value = reading === null ? null : { reading, isOutdated: false };
    };
    const isOver = () => stage === "over";
    const timer = setTimeout(() => void read(), PAUSE_MS);

    return () => {
      clearTimeout(timer);
      if (stage === "reading") backend.cancelPreview().catch(() => null);
      stage = "over";
    };
  });
