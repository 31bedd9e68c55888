import { useState } from "preact/hooks";
import { assignment, briefOpen } from "../../state/assignment";
import { file, visit } from "../../state/document";
import { paneStyle } from "../../state/panes";
import { mode } from "../../state/project";
import { tourStep } from "../../state/tour";
import { Composer } from "../belief/Composer";
import { BoardPanel } from "../cards/BoardPanel";
import { CodePane } from "../code/CodePane";
import { Splitter } from "../common/Splitter";
import { DiscoverPanel } from "../discover/DiscoverPanel";
import { BriefPane } from "../exercise/BriefPane";
import { FilePane } from "../files/FilePane";
import { HuntPanel } from "../hunt/HuntPanel";
import { PlanPanel } from "../plan/PlanPanel";

const PANELS = { test: BoardPanel, discover: DiscoverPanel, hunt: HuntPanel, plan: PlanPanel };

export function Workspace() {
  const [filesShown, setFilesShown] = useState(true);
  const Panel = PANELS[mode.value];
  const exercise = assignment.value;
  return (
    <main
      class={exercise && briefOpen.value ? "workspace briefed" : "workspace"}
      tabIndex={-1}
      data-tour={tourStep.value}
    >
      {(exercise ?? filesShown) && (
        <div class="left-column" style={paneStyle("files")}>
          {exercise && <BriefPane exercise={exercise} />}
          {filesShown && <FilePane />}
        </div>
      )}
      {(exercise ?? filesShown) && <Splitter pane="files" />}
      <CodePane filesShown={filesShown} onToggleFiles={() => setFilesShown(!filesShown)} />
      {file.value && <Splitter pane="cards" />}
      {file.value && (
        <section class="side" style={paneStyle("cards")} aria-label="Cards" data-pane=".side-list">
          <Panel key={visit.value} />
          <Composer />
        </section>
      )}
    </main>
  );
}
