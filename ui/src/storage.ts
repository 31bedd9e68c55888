export function withStorage(use: (storage: Storage) => void) {
  try {
    use(localStorage);
  } catch {
    // A full disk or a read-only profile should cost the preference, not the window.
  }
}
