import { useState } from "preact/hooks";
import type { Student } from "../../bindings";
import { flagsOf, openStudent, students } from "../../state/marking";
import { count } from "../../text/format";
import { Dialog } from "../common/Dialog";
import { Fold } from "../common/Fold";
import { IconButton } from "../common/IconButton";
import { Message } from "../common/Message";
import { Notice } from "../common/Notice";
import { Losses } from "../courses/Feedback";
import { Standing } from "./ClassTable";
import { FileList } from "./FileList";
import { StudentCode, type Spot } from "./StudentCode";

export function StudentDialog({ student, outOf }: { student: Student; outOf: number }) {
  const at = students.value.indexOf(student);
  const step = (by: number) => (openStudent.value = students.value[at + by] ?? student);
  return (
    <Dialog title={student.name} size="full" onClose={() => (openStudent.value = null)}>
      <div class="toolbar wrapping">
        <strong>
          {student.points} of {outOf}
        </strong>
        <Standing student={student} />
        <small class="grow">
          {student.id && `ID ${student.id}`}
          {student.attempts > 1 && ` · the last of ${student.attempts} attempts`}
        </small>
        <IconButton icon="back" label="Previous student" onClick={() => step(-1)} />
        <small>
          {at + 1} of {students.value.length}
        </small>
        <IconButton icon="on" label="Next student" testId="next-student" onClick={() => step(1)} />
      </div>
      <Work key={student.submission} student={student} />
    </Dialog>
  );
}

function Work({ student }: { student: Student }) {
  const first = student.marks.find(({ points, outOf, files }) => points < outOf && files[0]);
  const file = (first ?? student.marks[0])?.files[0] ?? "";
  const [spot, setSpot] = useState<Spot>({ file, line: null });
  return (
    <div class="student-work">
      <StudentCode submission={student.submission} spot={spot} onSpot={setSpot} />
      <div class="student-marks" role="group" aria-label="Marks" tabIndex={0}>
        {flagsOf(student).map((flag) => (
          <Notice tone="warning" text={flag} testId="flag" />
        ))}
        {student.marks.map((mark) => (
          <section>
            <h3>
              {mark.title}: {mark.points} of {mark.outOf}
            </h3>
            {mark.note && (
              <p class="muted">
                <Message text={mark.note} />
              </p>
            )}
            <Losses mark={mark} onLine={(file, line) => setSpot({ file, line })} />
            {mark.ownTests > 0 && (
              <small>
                {count(mark.ownTests, "own test")} caught {mark.bugs.got} of{" "}
                {count(mark.bugs.of, "faulty version")}.
              </small>
            )}
          </section>
        ))}
        <Fold label={count(student.files.length, "file")} testId="show-files">
          <FileList files={student.files} />
        </Fold>
      </div>
    </div>
  );
}
