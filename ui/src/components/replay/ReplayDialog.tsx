import { useLayoutEffect, useRef } from "preact/hooks";
import type { Replay } from "../../bindings";
import { cancelJobs } from "../../state/job";
import { openFile } from "../../state/navigation";
import { closeReplay, moment, replay, rounds } from "../../state/replay";
import { search } from "../../state/why";
import { Dialog } from "../common/Dialog";
import { Empty } from "../common/Empty";
import { Message } from "../common/Message";
import { CodeView } from "./CodeView";
import { Explanation } from "./Explanation";
import { stepOnKey } from "./keys";
import { LoopTable } from "./LoopTable";
import { Memory } from "./Memory";
import { Output } from "./Output";
import { Timeline } from "./Timeline";

export const ReplayDialog = () =>
  replay.value && <Opened key={replay.value.id} shown={replay.value} />;

function close() {
  if (search.value?.state === "looking") cancelJobs();
  closeReplay();
}

function editLine(file: string, line: number) {
  close();
  // The dialog hands the keyboard back as it goes, so the editor has to take it after that.
  setTimeout(() => void openFile(file, line));
}

function Opened({ shown }: { shown: Replay }) {
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const dialog = body.current?.closest("dialog");
    dialog?.querySelector<HTMLElement>("input[type=range]")?.focus();
    dialog?.addEventListener("keydown", stepOnKey);
  }, []);
  return (
    <Dialog title={`Replay: ${shown.title}`} size="full" onClose={close}>
      <div class="replay" ref={body} data-testid="replay">
        <p class={shown.failed ? "replay-summary failed" : "replay-summary"}>
          <Message text={shown.summary} />
        </p>
        {shown.steps.length === 0 ? (
          <Empty
            icon="play"
            title="None of your code ran"
            text={shown.notes.join(" ") || "So there are no steps to show."}
          />
        ) : (
          <>
            <Timeline shown={shown} />
            <Panes shown={shown} />
          </>
        )}
      </div>
    </Dialog>
  );
}

function Panes({ shown }: { shown: Replay }) {
  const now = moment.value;
  return (
    <div class="replay-panes">
      <div class="replay-column">
        {now && <CodeView shown={shown} now={now} onEdit={editLine} />}
        {now && shown.output.length > 0 && <Output pieces={shown.output} count={now.output} />}
      </div>
      <div class="replay-column">
        {now && <Memory now={now} />}
        {now && rounds.value && <LoopTable shown={shown} table={rounds.value} step={now.step} />}
      </div>
      <Explanation shown={shown} onEdit={editLine} />
    </div>
  );
}
