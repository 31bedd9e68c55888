import { modelsOpen } from "../../state/models";
import { dragging, project, startup } from "../../state/project";
import { Icon } from "../common/Icon";
import { ModelsDialog } from "../models/ModelsDialog";
import { Announcer } from "./Announcer";
import { DecisionDialog } from "./DecisionDialog";
import { SetUpProblem } from "./SetUpProblem";
import { TopBar } from "./TopBar";
import { Welcome } from "./Welcome";
import { Workspace } from "./Workspace";

export const App = () => (
  <>
    <TopBar />
    <SetUpProblem />
    {project.value ? <Workspace key={project.value.root} /> : startup.value && <Welcome />}
    {dragging.value && (
      <div class="drop-cover">
        <Icon name="folder" />
        Drop to open
      </div>
    )}
    {modelsOpen.value && <ModelsDialog />}
    <DecisionDialog />
    <Announcer />
  </>
);
