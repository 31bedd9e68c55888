import { useEffect, useState } from "preact/hooks";
import { board } from "../../state/board";
import { file } from "../../state/document";
import { createFile, refreshFiles, renameFile } from "../../state/navigation";
import { files, project } from "../../state/project";
import { count, folderOf } from "../../text/format";
import { IconButton } from "../common/IconButton";
import { FileTree } from "./FileTree";
import { NameDialog } from "./NameDialog";

const FILTER_FROM = 13;

export function FilePane() {
  const [typed, setTyped] = useState("");
  const [naming, setNaming] = useState<"new" | "rename" | null>(null);
  const current = file.value;
  const long = files.value.length >= FILTER_FROM;
  const close = () => setNaming(null);
  // Cards bring their test files with them, and take them away.
  const cards = board.value?.cards.length;
  useEffect(() => {
    if (cards !== undefined) void refreshFiles();
  }, [cards]);
  return (
    <nav class="file-pane" aria-label="Files" data-pane=".file-tree [tabindex='0']">
      <div class="pane-head">
        <h2 class="eyebrow grow">Files</h2>
        <IconButton
          icon="pencil"
          label="Rename this file"
          testId="rename-file"
          disabled={!current}
          onClick={() => setNaming("rename")}
        />
        <IconButton
          icon="plus"
          label="New file"
          testId="new-file"
          onClick={() => setNaming("new")}
        />
      </div>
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
      <FileTree filter={long ? typed.trim().toLowerCase() : ""} />
      <div class="status-line">
        <span class="clip" title={project.value?.layout}>
          {count(files.value.length, "file")} · {project.value?.layout}
        </span>
      </div>
      {naming === "new" && (
        <NameDialog
          title="New file"
          action="Create"
          initial={folderOf(current ?? "")}
          apply={createFile}
          onClose={close}
        />
      )}
      {naming === "rename" && current && (
        <NameDialog
          title="Rename file"
          action="Rename"
          initial={current}
          apply={(name) => renameFile(current, name)}
          onClose={close}
        />
      )}
    </nav>
  );
}
