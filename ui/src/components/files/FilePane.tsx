import { useEffect, useMemo, useState } from "preact/hooks";
import { board } from "../../state/board";
import { shown } from "../../state/document";
import { deleteFile, naming, undoable, undoFileStep } from "../../state/file-steps";
import { refreshFiles } from "../../state/listing";
import { switchLanguage } from "../../state/navigation";
import { dataFiles, files, project } from "../../state/project";
import { tabs } from "../../state/tabs";
import { count } from "../../text/format";
import { IconButton } from "../common/IconButton";
import { LanguageChoice } from "../common/LanguageChoice";
import { FileTree } from "./FileTree";

const FILTER_FROM = 13;

export function FilePane() {
  const [typed, setTyped] = useState("");
  const current = shown.value;
  const last = undoable.value.at(-1);
  // In a place such as Downloads, a new data file is not the project's until the code names it.
  const all = useMemo(
    () => [...new Set([...files.value, ...dataFiles.value, ...tabs.value])],
    [files.value, dataFiles.value, tabs.value],
  );
  const long = all.length >= FILTER_FROM;
  // Cards bring their test files with them, and take them away.
  const cards = board.value?.cards.length;
  useEffect(() => {
    if (cards !== undefined) void refreshFiles();
  }, [cards]);
  return (
    <nav class="file-pane" aria-label="Files" data-pane=".file-tree [tabindex='0']">
      <div class="pane-head">
        <h2 class="eyebrow clip grow">Files</h2>
        {last && (
          <IconButton
            icon="undo"
            label={`Undo: ${last.summary}`}
            testId="undo-file"
            onClick={() => void undoFileStep()}
          />
        )}
        <IconButton
          icon="trash"
          label="Delete this file"
          testId="delete-file"
          disabled={!current}
          onClick={() => current && void deleteFile(current)}
        />
        <IconButton
          icon="pencil"
          label="Rename this file (F2)"
          testId="rename-file"
          disabled={!current}
          onClick={() => current && (naming.value = { kind: "rename", file: current })}
        />
        <IconButton
          icon="plus"
          label="New file (Ctrl+N)"
          testId="new-file"
          onClick={() => (naming.value = { kind: "file" })}
        />
      </div>
      {(project.value?.others.length ?? 0) > 0 && <LanguageChoice onChoose={switchLanguage} />}
      {long && (
        <input
          class="field"
          placeholder="Filter files"
          aria-label="Filter files"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      )}
      <FileTree all={all} filter={long ? typed.trim().toLowerCase() : ""} />
      <div class="status-line">
        <span class="clip" title={project.value?.layout}>
          {count(all.length, "file")} · {project.value?.layout}
        </span>
      </div>
    </nav>
  );
}
