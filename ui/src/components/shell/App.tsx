import { coursesOpen } from "../../state/courses";
import { helpOpen } from "../../state/help";
import { historyOpen } from "../../state/history";
import { libraryOpen } from "../../state/library";
import { modelsOpen } from "../../state/models";
import { polishOpen } from "../../state/polish";
import { dropDoes } from "../../state/dropping";
import { dragging, project, startup } from "../../state/project";
import { settingsOpen } from "../../state/settings";
import { Announcer } from "../common/Announcer";
import { Icon } from "../common/Icon";
import { Courses } from "../courses/Courses";
import { ExerciseBar } from "../exercise/ExerciseBar";
import { NamingDialogs } from "../files/NamingDialogs";
import { HelpDialog } from "../help/HelpDialog";
import { HistoryDialog } from "../history/HistoryDialog";
import { LibraryDialog } from "../library/LibraryDialog";
import { ModelsDialog } from "../models/ModelsDialog";
import { PolishDialog } from "../polish/PolishDialog";
import { ForgetDialog } from "../privacy/ForgetDialog";
import { ReplayDialog } from "../replay/ReplayDialog";
import { SettingsDialog } from "../settings/SettingsDialog";
import { DecisionDialog } from "./DecisionDialog";
import { SetUp } from "./SetUp";
import { Starting } from "./Starting";
import { TopBar } from "./TopBar";
import { Welcome } from "./Welcome";
import { Workspace } from "./Workspace";

function Screen() {
  if (coursesOpen.value) return <Courses />;
  if (project.value) return <Workspace key={project.value.root} />;
  return startup.value ? <Welcome /> : <Starting />;
}

export const App = () => (
  <>
    <TopBar />
    <SetUp />
    <ExerciseBar />
    <Screen />
    {dragging.value && (
      <div class="drop-cover">
        <Icon name="folder" />
        {dropDoes()}
      </div>
    )}
    {settingsOpen.value && <SettingsDialog />}
    {modelsOpen.value && <ModelsDialog />}
    {libraryOpen.value && <LibraryDialog />}
    {polishOpen.value && <PolishDialog />}
    {historyOpen.value && <HistoryDialog />}
    <ReplayDialog />
    <NamingDialogs />
    <ForgetDialog />
    {helpOpen.value && <HelpDialog />}
    <DecisionDialog />
    <Announcer />
  </>
);
