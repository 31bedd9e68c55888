import { gradebook, report } from "../../state/courses";
import { marking } from "../../state/exam";
import { markingClass } from "../../state/marking";
import { opening } from "../../state/project";
import { Empty } from "../common/Empty";
import { ClassMarks } from "../marking/ClassMarks";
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
    <Content />
  </main>
);

function Content() {
  if (marking.value) return <Marking />;
  if (markingClass.value) return <MarkingClass />;
  if (report.value) return <Report report={report.value} />;
  return gradebook.value ? <ClassMarks book={gradebook.value} /> : <Packs />;
}

const MarkingClass = () => (
  <Empty
    icon="table"
    title="Marking the class"
    text="If you stop, marking the same download again goes on from where it got to."
  >
    <CourseProgress />
  </Empty>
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
