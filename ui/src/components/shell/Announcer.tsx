import { announcement } from "../../state/messages";

export const Announcer = () => (
  <div class="spoken-only" role="status" aria-live="polite">
    <p key={announcement.value.serial}>{announcement.value.text}</p>
  </div>
);
