import type { FileChange, WrittenFile } from "../../bindings";
import { openHistory } from "../../state/history";
import { CHANGE_LABELS } from "../../text/history";
import { Badge, type Tone } from "../common/Badge";
import { Message } from "../common/Message";

const TONES: Record<FileChange, Tone> = {
  created: "good",
  replaced: "accent",
  deleted: "warning",
  refused: "bad",
};

export const WrittenFiles = ({ files }: { files: WrittenFile[] }) => (
  <ul class="written-files" aria-label="What the program did to your files" tabIndex={0}>
    {files.map(({ file, change, problem }) => (
      <li data-testid="written-file" data-change={change}>
        <Badge label={CHANGE_LABELS[change]} tone={TONES[change]} />
        {change === "refused" ? (
          <span class="mono">{file}</span>
        ) : (
          <button
            type="button"
            class="link mono"
            title="Show it, and its earlier versions"
            data-testid="show-written"
            onClick={() => void openHistory(file, change !== "deleted")}
          >
            {file}
          </button>
        )}
        {problem && (
          <span class="muted">
            <Message text={problem} />
          </span>
        )}
      </li>
    ))}
  </ul>
);
