import type { Progress } from "../../bindings";
import { percent } from "../../text/format";
import { Bar } from "./Meter";

type Props = { progress: Progress; onCancel: () => void; shortcut?: string };

export const ProgressLine = ({ progress, onCancel, shortcut }: Props) => (
  <div class="progress" data-testid="progress">
    <span class="spinner" aria-hidden="true" />
    <span class="progress-stage" role="status">
      {progress.stage}
    </span>
    {progress.fraction !== null && <span class="muted">{percent(progress.fraction)}</span>}
    <button type="button" class="button quiet" data-testid="cancel" onClick={onCancel}>
      Cancel {shortcut && <kbd>{shortcut}</kbd>}
    </button>
    {progress.fraction !== null && <Bar label={progress.stage} fraction={progress.fraction} />}
  </div>
);
