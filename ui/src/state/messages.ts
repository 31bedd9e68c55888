import { signal } from "@preact/signals";

export const error = signal<string | null>(null);

/** A fresh object each time, so that a repeated verdict is read out again. */
export const announcement = signal({ text: "", serial: 0 });

export function announce(text: string) {
  announcement.value = { text: text.replaceAll("`", ""), serial: announcement.peek().serial + 1 };
}

export const messageOf = (reason: unknown) =>
  reason instanceof Error ? reason.message : String(reason);

/** Null when the call was rejected, in which case its message is on show. */
export async function attempt<V>(call: Promise<V>): Promise<V | null> {
  try {
    return await call;
  } catch (reason) {
    error.value = messageOf(reason);
    return null;
  }
}
