import type { Holdings } from "../../bindings";
import {
  clearLibrary,
  holdings,
  libraryError,
  libraryOpen,
  setLearning,
} from "../../state/library";
import { count } from "../../text/format";
import { Dialog } from "../common/Dialog";
import { Notice } from "../common/Notice";
import { Switch } from "../common/Switch";
import { LibraryRow } from "./LibraryRow";

export const LibraryDialog = () => (
  <Dialog title="Library" size="wide" onClose={() => (libraryOpen.value = false)}>
    <p class="muted">
      When you keep or correct a test, Hunch remembers your belief, the test and the code that it is
      about. These examples help it to read your next beliefs. They never leave this computer.
    </p>
    {libraryError.value && <Notice tone="error" text={libraryError.value} testId="error" />}
    {holdings.value ? (
      <Contents held={holdings.value} />
    ) : (
      !libraryError.value && <p role="status">Opening the library…</p>
    )}
  </Dialog>
);

const Contents = ({ held: { learning, builtIn, total, entries, folder } }: { held: Holdings }) => (
  <>
    <div class="toolbar">
      <Switch
        label="Learn from my work"
        on={learning}
        testId="learning"
        onChange={(on) => void setLearning(on)}
      />
      <small>{learning ? "On" : "Off: nothing new is added"}</small>
    </div>
    {entries.length > 0 ? (
      <ul class="library" aria-label="What Hunch has learned from your work">
        {entries.map((entry) => (
          <LibraryRow key={entry.id} entry={entry} />
        ))}
      </ul>
    ) : (
      <p class="library-empty" data-testid="library-empty">
        The library holds nothing of yours.
      </p>
    )}
    {total > entries.length && entries.length > 0 && (
      <small>
        These are the newest {entries.length} of {total}.
      </small>
    )}
    <div class="toolbar">
      <small class="grow" data-testid="library-folder">
        Yours are stored in <code>{folder}</code>. Hunch also comes with {count(builtIn, "example")}{" "}
        of its own. Your cards are kept apart, in each project’s <code>.hunch</code> folder.
      </small>
      <button
        type="button"
        class="button"
        data-testid="clear-library"
        disabled={entries.length === 0}
        onClick={() => void clearLibrary()}
      >
        Clear the library
      </button>
    </div>
  </>
);
