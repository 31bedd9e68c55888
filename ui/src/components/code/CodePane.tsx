import { consoleOpen, running, runProgram } from "../../state/console";
import { file, visit } from "../../state/document";
import { inspection } from "../../state/inspection";
import { files } from "../../state/project";
import { baseName } from "../../text/format";
import { ChangeStrip } from "../changes/ChangeStrip";
import { Empty } from "../common/Empty";
import { ErrorNotice } from "../common/ErrorNotice";
import { Icon } from "../common/Icon";
import { IconButton } from "../common/IconButton";
import { PolishButton } from "../polish/PolishButton";
import { Console } from "./Console";
import { Editor } from "./Editor";
import { Problems } from "./Problems";
import { StatusLine } from "./StatusLine";

type Props = { filesShown: boolean; onToggleFiles: () => void };

export const CodePane = ({ filesShown, onToggleFiles }: Props) => (
  <section class="code-pane" aria-label="Code">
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
        <Editor key={visit.value} />
        <Problems />
        {consoleOpen.value && <Console />}
        <ChangeStrip />
        <StatusLine />
      </>
    ) : (
      <NoFile />
    )}
  </section>
);

const NoFile = () => (
  <Empty
    icon="file"
    title={files.value.length > 0 ? "Choose a file" : "No Java files here yet"}
    text={
      files.value.length > 0
        ? "Pick one from the list to see its code."
        : "Make one with the + button above the file list, or drop another folder on this window."
    }
  >
    <ErrorNotice />
  </Empty>
);
