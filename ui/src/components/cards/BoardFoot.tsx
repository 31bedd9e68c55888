import { busy } from "../../state/job";
import { startOver } from "../../state/start-over";

export const BoardFoot = ({ testFile }: { testFile: string | null }) => (
  <div class="toolbar">
    <small class="grow">
      {testFile && (
        <>
          Saved in <code>{testFile}</code>
        </>
      )}
    </small>
    <button
      type="button"
      class="button quiet"
      data-testid="start-over"
      disabled={busy.value}
      onClick={() => void startOver()}
    >
      Start over
    </button>
  </div>
);
