import type { FileHistory } from "../../bindings";
import { chooseVersion, chosen } from "../../state/history";
import { fileSize } from "../../text/format";
import { CAUSE_LABELS, whenReplaced } from "../../text/history";

export const VersionList = ({ history: { file, exists, versions } }: { history: FileHistory }) => (
  <ul class="versions" aria-label="Versions, the newest first" onKeyDown={step}>
    {exists && <Row file={file} id={null} title="Now" detail="As it is saved" />}
    {versions.map(({ id, replacedMs, cause, bytes }) => (
      <Row
        key={id}
        file={file}
        id={id}
        title={whenReplaced(replacedMs)}
        detail={`${CAUSE_LABELS[cause]} · ${fileSize(bytes)}`}
      />
    ))}
    {versions.length === 0 && <li class="versions-none">There are no earlier versions yet.</li>}
  </ul>
);

type Props = { file: string; id: string | null; title: string; detail: string };

function Row({ file, id, title, detail }: Props) {
  const isChosen = chosen.value?.id === id;
  return (
    <li>
      <button
        type="button"
        aria-current={isChosen}
        tabIndex={isChosen ? 0 : -1}
        data-testid={id ? "version" : "version-now"}
        onClick={() => void chooseVersion(file, id)}
      >
        <strong>{title}</strong>
        <small>{detail}</small>
      </button>
    </li>
  );
}

/** The arrow keys go through the versions, so that Tab need not. */
function step(event: KeyboardEvent) {
  if (!(event.target instanceof Element) || !["ArrowDown", "ArrowUp"].includes(event.key)) return;
  const row = event.target.closest("li");
  const next = event.key === "ArrowDown" ? row?.nextElementSibling : row?.previousElementSibling;
  event.preventDefault();
  next?.querySelector("button")?.focus();
  next?.querySelector("button")?.click();
}
