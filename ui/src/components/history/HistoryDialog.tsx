import {
  chooseFile,
  chosen,
  chosenHistory,
  histories,
  historyError,
  historyOpen,
  restore,
  restoring,
  versionText,
} from "../../state/history";
import { Dialog } from "../common/Dialog";
import { Empty } from "../common/Empty";
import { Icon } from "../common/Icon";
import { Notice } from "../common/Notice";
import { VersionLines } from "./VersionLines";
import { VersionList } from "./VersionList";

export function HistoryDialog() {
  const history = chosenHistory.value;
  const text = versionText.value;
  return (
    <Dialog title="Earlier versions" size="full" onClose={() => (historyOpen.value = false)}>
      {historyError.value && <Notice tone="error" text={historyError.value} testId="error" />}
      {history ? (
        <div class="history">
          <div class="history-side">
            <FileChoice />
            <VersionList history={history} />
          </div>
          {text ? <VersionLines text={text} isNow={!chosen.value?.id} /> : <div class="version" />}
        </div>
      ) : (
        <div class="history-none">
          {histories.value?.length === 0 && (
            <Empty
              icon="history"
              title="No earlier versions"
              text="Hunch has not replaced any file in this project."
            />
          )}
        </div>
      )}
      <div class="toolbar">
        <small class="grow">
          Hunch keeps what it replaces, up to 100 versions of each file. Restoring keeps the present
          text too.
        </small>
        <button
          type="button"
          class="button primary"
          data-testid="restore"
          disabled={!chosen.value?.id || text?.isCurrent !== false || restoring.value}
          onClick={() => void restore()}
        >
          <Icon name="undo" />
          Restore this version
        </button>
      </div>
    </Dialog>
  );
}

const FileChoice = () => (
  <label class="labelled">
    File
    <span class="file-choice">
      <select
        class="field"
        data-testid="history-file"
        value={chosen.value?.file}
        onChange={(event) => void chooseFile(event.currentTarget.value)}
      >
        {histories.value?.map(({ file, exists }) => (
          <option value={file}>{exists ? file : `${file} (deleted)`}</option>
        ))}
      </select>
      <Icon name="chevron" />
    </span>
  </label>
);
