import type { LibraryEntry } from "../../bindings";
import { forget } from "../../state/library";
import { count, dateAndTime } from "../../text/format";
import { Fold } from "../common/Fold";
import { IconButton } from "../common/IconButton";
import { Code } from "../common/Code";

export const LibraryRow = ({ entry }: { entry: LibraryEntry }) => (
  <li data-testid="library-entry">
    <div class="toolbar">
      <div class="grow">
        <h3>{entry.title}</h3>
        <small>
          {entry.place} · {dateAndTime(entry.changedMs)}
        </small>
      </div>
      <IconButton
        icon="trash"
        label={`Delete ${entry.title} from the library`}
        testId="forget"
        onClick={() => void forget(entry)}
      />
    </div>
    <Fold label={`${count(entry.beliefs.length, "belief")} and the code`} testId="show-entry">
      <div class="stack">
        {entry.beliefs.length > 0 && (
          <ul class="bullets" data-testid="entry-beliefs">
            {entry.beliefs.map((belief) => (
              <li>
                <q>{belief}</q>
              </li>
            ))}
          </ul>
        )}
        <pre class="block" tabIndex={0} data-testid="entry-code">
          <Code source={entry.code} file={entry.place} />
        </pre>
      </div>
    </Fold>
  </li>
);
