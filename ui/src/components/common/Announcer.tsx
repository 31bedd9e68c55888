import { useState } from "preact/hooks";
import { announcement } from "../../state/messages";

/** Each dialog has its own, because the page behind one is hidden from a screen reader. */
export function Announcer() {
  const { serial, text } = announcement.value;
  const [before] = useState(serial);
  return (
    <div class="spoken-only" role="status" aria-live="polite" data-testid="announcer">
      {serial > before && <p key={serial}>{text}</p>}
    </div>
  );
}
