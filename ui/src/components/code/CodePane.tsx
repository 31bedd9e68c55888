import { useEffect } from "preact/hooks";
import { consoleOpen, running, runProgram } from "../../state/console";
import { file, lineToShow, loaded, showingData, shown, sitting } from "../../state/document";
import { openHistory } from "../../state/history";
import { inspection } from "../../state/inspection";
import { openFile } from "../../state/navigation";
import { baseName } from "../../text/format";
import { ChangeStrip } from "../changes/ChangeStrip";
import { Empty } from "../common/Empty";
import { ErrorNotice } from "../common/ErrorNotice";
import { Icon } from "../common/Icon";
import { IconButton } from "../common/IconButton";
import { Splitter } from "../common/Splitter";
import { StepNotice } from "../files/StepNotice";
import { PolishButton } from "../polish/PolishButton";
import { Coach } from "../tour/Coach";
import { Console } from "./Console";
import { Editor, formatWanted } from "./Editor";
import { EditorNote } from "./EditorNote";
import { NoFile } from "./NoFile";
import { Problems } from "./Problems";
import { Recovered } from "./Recovered";
import { StatusLine } from "./StatusLine";
import { Tabs } from "./Tabs";

type Props = { filesShown: boolean; onToggleFiles: () => void };

export const CodePane = ({ filesShown, onToggleFiles }: Props) => (
  <section class="code-pane" aria-label="Code" tabIndex={-1} data-pane=".cm-content, .empty button">
    <div class="pane-head">
      <IconButton
        icon="sidebar"
        label={filesShown ? "Hide the file list" : "Show the file list"}
        onClick={onToggleFiles}
      />
      {shown.value && <h2 class="spoken-only">{baseName(shown.value)}</h2>}
      <Tabs />
      {file.value && !showingData.value && (
        <IconButton
          icon="indent"
          label="Format the code (Ctrl+Shift+F)"
          testId="format"
          onClick={() => (formatWanted.value = true)}
        />
      )}
      <IconButton
        icon="history"
        label="Earlier versions"
        testId="history"
        onClick={() => void openHistory()}
      />
      {!showingData.value && <PolishButton />}
      {inspection.value?.runnable && (
        <button
          type="button"
          class="button"
          title={`Run ${baseName(file.value ?? "")} (F5)`}
          data-testid="run"
          disabled={running.value}
          onClick={() => void runProgram()}
        >
          <Icon name="play" />
          Run
        </button>
      )}
    </div>
    {shown.value ? (
      <OpenFile />
    ) : (
      <>
        <NoFile />
        <StepNotice />
      </>
    )}
  </section>
);

function OpenFile() {
  const refusal = loaded.value?.refusal;
  const place = showingData.value ? lineToShow.value : null;
  // The cards stay beside a data file, and their lines are in the code.
  useEffect(() => {
    if (place && file.value) void openFile(file.value, place.line, place.column);
  }, [place]);
  return (
    <>
      <Recovered />
      {refusal ? (
        <Empty
          icon="file"
          title={`Hunch cannot show ${baseName(shown.value ?? "")}`}
          text={refusal}
        />
      ) : (
        <div class="editor-frame">
          <Editor key={sitting.value} />
          <small class="way-out">
            <kbd>F6</kbd> leaves the editor
          </small>
        </div>
      )}
      <StepNotice />
      {!file.value && <ErrorNotice />}
      {!showingData.value && <EditorNote />}
      <Problems />
      {consoleOpen.value && <Splitter pane="console" />}
      {consoleOpen.value && <Console />}
      <ChangeStrip />
      <Coach />
      {!refusal && <StatusLine />}
    </>
  );
}
