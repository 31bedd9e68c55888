import { coursesOpen } from "../../state/courses";
import { libraryOpen } from "../../state/library";
import { modelsOpen } from "../../state/models";
import { polishOpen } from "../../state/polish";
import { dragging, project, startup } from "../../state/project";
import { Icon } from "../common/Icon";
import { Courses } from "../courses/Courses";
import { ExerciseBar } from "../exercise/ExerciseBar";
import { LibraryDialog } from "../library/LibraryDialog";
import { ModelsDialog } from "../models/ModelsDialog";
import { PolishDialog } from "../polish/PolishDialog";
import { Announcer } from "./Announcer";
import { DecisionDialog } from "./DecisionDialog";
import { SetUpProblem } from "./SetUpProblem";
import { TopBar } from "./TopBar";
import { Welcome } from "./Welcome";
import { Workspace } from "./Workspace";

function Screen() {
  if (coursesOpen.value) return <Courses />;
  if (project.value) return <Workspace key={project.value.root} />;
  return startup.value && <Welcome />;
}

export const App = () => (
  <>
    <TopBar />
    <SetUpProblem />
    <ExerciseBar />
    <Screen />
    {dragging.value && (
      <div class="drop-cover">
        <Icon name="folder" />
        Drop to open
      </div>
    )}
    {modelsOpen.value && <ModelsDialog />}
    {libraryOpen.value && <LibraryDialog />}
    {polishOpen.value && <PolishDialog />}
    <DecisionDialog />
    <Announcer />
  </>
);
