import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { shown } from "../../state/document";
import { deleteFile, naming, undoFileStep } from "../../state/file-steps";
import { isCode } from "../../state/language";
import { openFile } from "../../state/navigation";
import { treeRows, type Row } from "../../text/tree";
import { Icon } from "../common/Icon";

/** In a larger project, folders start closed except on the way to the open file. */
const ALL_OPEN_UP_TO = 60;

export function FileTree({ all, filter }: { all: string[]; filter: string }) {
  const [toggled, setToggled] = useState(new Map<string, boolean>());
  const list = useRef<HTMLDivElement>(null);
  const current = shown.value;

  const rows = useMemo(() => {
    if (filter)
      return treeRows(
        all.filter((name) => name.toLowerCase().includes(filter)),
        () => true,
      );
    const startsOpen = (folder: string) =>
      all.length <= ALL_OPEN_UP_TO || !!current?.startsWith(folder);
    return treeRows(all, (folder) => toggled.get(folder) ?? startsOpen(folder));
  }, [all, current, filter, toggled]);

  useEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [current]);

  const activate = (row: Row) => {
    if (row.kind === "file") void openFile(row.path);
    else setToggled(new Map(toggled).set(row.path, !row.open));
  };
  // One tab stop and the arrow keys, or Tab would have to pass every file.
  const tabStop = rows.find((row) => row.path === current) ?? rows[0];

  return (
    <div class="file-tree" ref={list} tabIndex={-1} onKeyDown={handleKey}>
      {rows.map((row) => (
        <button
          key={row.path}
          type="button"
          title={row.path}
          style={{ paddingLeft: `${0.5 + row.depth * 0.75}rem` }}
          tabIndex={row === tabStop ? 0 : -1}
          onClick={() => activate(row)}
          {...(row.kind === "file"
            ? { "data-testid": "file", "data-file": row.path, "aria-current": row.path === current }
            : { "aria-expanded": row.open })}
        >
          <Icon name={row.kind === "folder" ? "chevron" : isCode(row.path) ? "file" : "table"} />
          <span class="clip">{row.name}</span>
        </button>
      ))}
      {rows.length === 0 && <p class="muted">{filter ? "No file matches." : "No files yet."}</p>}
    </div>
  );
}

function handleKey(event: KeyboardEvent) {
  const name = event.target instanceof HTMLElement ? event.target.dataset.file : undefined;
  if (event.key === "z" && (event.ctrlKey || event.metaKey)) void undoFileStep();
  else if (name && event.key === "F2") naming.value = { kind: "rename", file: name };
  else if (name && event.key === "Delete" && !event.repeat) void deleteFile(name);
  else {
    moveFocus(event);
    return;
  }
  event.preventDefault();
}

function moveFocus(event: KeyboardEvent) {
  if (!(event.target instanceof HTMLElement)) return;
  // The list itself has the keyboard once the file that had it is gone.
  if (event.target === event.currentTarget && event.key.startsWith("Arrow"))
    return event.target.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  const targets: Record<string, Element | null | undefined> = {
    ArrowDown: event.target.nextElementSibling,
    ArrowUp: event.target.previousElementSibling,
    Home: event.target.parentElement?.firstElementChild,
    End: event.target.parentElement?.lastElementChild,
  };
  const target = targets[event.key];
  if (!(target instanceof HTMLElement)) return;
  event.preventDefault();
  target.focus();
}
