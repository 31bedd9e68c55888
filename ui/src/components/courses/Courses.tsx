import { report } from "../../state/courses";
import { marking } from "../../state/exam";
import { opening } from "../../state/project";
import { Empty } from "../common/Empty";
import { CourseProgress } from "./CourseProgress";
import { Packs } from "./Packs";
import { Report } from "./Report";

export const Courses = () => (
  <main
    class="courses"
    aria-busy={opening.value}
    tabIndex={-1}
    data-testid="courses-screen"
    data-pane
  >
    {marking.value ? <Marking /> : report.value ? <Report report={report.value} /> : <Packs />}
  </main>
);

const Marking = () => (
  <Empty
    icon="clock"
    title="Getting your report ready"
    text="Hunch runs the hidden tests on your code, and tries your own tests on versions with bugs."
  >
    <CourseProgress />
  </Empty>
);
