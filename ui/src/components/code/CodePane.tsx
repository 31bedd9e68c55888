import { consoleOpen, running, runProgram } from "../../state/console";
import { file, visit } from "../../state/document";
import { openHistory } from "../../state/history";
import { inspection } from "../../state/inspection";
import { baseName } from "../../text/format";
import { ChangeStrip } from "../changes/ChangeStrip";
import { Icon } from "../common/Icon";
import { IconButton } from "../common/IconButton";
import { PolishButton } from "../polish/PolishButton";
import { Coach } from "../tour/Coach";
import { Console } from "./Console";
import { Editor } from "./Editor";
import { NoFile } from "./NoFile";
import { Problems } from "./Problems";
import { Recovered } from "./Recovered";
import { StatusLine } from "./StatusLine";

type Props = { filesShown: boolean; onToggleFiles: () => void };

export const CodePane = ({ filesShown, onToggleFiles }: Props) => (
  <section class="code-pane" aria-label="Code" tabIndex={-1} data-pane=".cm-content">
    <div class="pane-head">
      <IconButton
        icon="sidebar"
        label={filesShown ? "Hide the file list" : "Show the file list"}
        onClick={onToggleFiles}
      />
      {file.value && (
        <h2 class="clip grow" title={file.value}>
          {baseName(file.value)}
        </h2>
      )}
      <small class="way-out">
        <kbd>F6</kbd> leaves the editor
      </small>
      <IconButton
        icon="history"
        label="Earlier versions"
        testId="history"
        onClick={() => void openHistory()}
      />
      <PolishButton />
      {inspection.value?.runnable && (
        <button
          type="button"
          class="button"
          data-testid="run"
          disabled={running.value}
          onClick={() => void runProgram()}
        >
          <Icon name="play" />
          Run
        </button>
      )}
    </div>
    {file.value ? (
      <>
        <Recovered />
        <Editor key={visit.value} />
        <Problems />
        {consoleOpen.value && <Console />}
        <ChangeStrip />
        <Coach />
        <StatusLine />
      </>
    ) : (
      <NoFile />
    )}
  </section>
);
