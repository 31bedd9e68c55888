export function withStorage(use: (storage: Storage) => void) {
  try {
    use(localStorage);
  } catch {
    // A full disk or a read-only profile should cost the preference, not the window.
  }
}

type Envelope = { version?: unknown; value?: unknown } | null;

/**
 * One value in the page's storage, as `{ version, value }`. Anything else there reads as
 * undefined, and what a newer Hunch wrote is left for it.
 */
export function stored<V>(key: string, version: number, fits: (value: unknown) => value is V) {
  const open = () => {
    let envelope = null as Envelope;
    withStorage((storage) => (envelope = JSON.parse(storage.getItem(key) ?? "null") as Envelope));
    return envelope;
  };
  return {
    read(): V | undefined {
      const envelope = open();
      return envelope?.version === version && fits(envelope.value) ? envelope.value : undefined;
    },
    write(value: V) {
      const found = open()?.version;
      if (typeof found === "number" && found > version) return;
      withStorage((storage) => storage.setItem(key, JSON.stringify({ version, value })));
    },
  };
}
