import type { Gradebook } from "../../bindings";
import { chooseSheet, closeClass, openStudent, saved, saveMarks } from "../../state/marking";
import { count } from "../../text/format";
import { ErrorNotice } from "../common/ErrorNotice";
import { Fold } from "../common/Fold";
import { Icon } from "../common/Icon";
import { Notice } from "../common/Notice";
import { ScreenTitle } from "../common/ScreenTitle";
import { ClassTable } from "./ClassTable";
import { FileList } from "./FileList";
import { SheetOptions } from "./SheetOptions";
import { StudentDialog } from "./StudentDialog";

export const ClassMarks = ({ book }: { book: Gradebook }) => (
  <div class="sheet" data-testid="gradebook">
    <div class="toolbar wrapping">
      <ScreenTitle text={book.title} />
      <button
        type="button"
        class="button"
        title="The sheet of grades that your platform exports. Hunch fills in a copy as it saves."
        data-testid="choose-sheet"
        onClick={() => void chooseSheet(null)}
      >
        <Icon name="table" />
        Add a grading sheet
      </button>
      <button
        type="button"
        class="button primary"
        data-testid="save-marks"
        onClick={() => void saveMarks()}
      >
        <Icon name="download" />
        Save marks and feedback
      </button>
      <button type="button" class="button" data-testid="close-class" onClick={closeClass}>
        Done
      </button>
    </div>
    <ErrorNotice />
    <SheetOptions />
    {saved.value && (
      <Notice
        tone="good"
        testId="marks-saved"
        text={`Saved ${saved.value.csv}. The gradebook, the feedback and any filled-in sheet are in ${saved.value.report}.`}
      />
    )}
    {[...book.warnings, ...(saved.value?.notices ?? [])].map((text) => (
      <Notice tone="warning" text={text} />
    ))}
    <Summary book={book} />
    <ClassTable book={book} />
    {openStudent.value && <StudentDialog student={openStudent.value} outOf={book.outOf} />}
  </div>
);

function Summary({ book: { summary, others, platform, students } }: { book: Gradebook }) {
  const unread = others.filter(({ fate }) => fate.kind === "notRead");
  const counts = [
    [summary.marked, "marked"],
    [summary.missing, "missing"],
    [summary.broken, "broken"],
    [summary.flagged, "in need of a look"],
  ] as const;
  return (
    <section class="card" aria-label="Summary" data-testid="class-summary">
      <div class="class-counts">
        <p class="grow muted">
          {count(students.length, "submission")}
          {platform && ` from ${platform}`}
        </p>
        {counts.map(([number, label]) => (
          <p>
            <strong>{number}</strong> {label}
          </p>
        ))}
      </div>
      {unread.length > 0 && (
        <Fold label={`${count(unread.length, "file")} belonged to no student`} open>
          <FileList files={unread} />
        </Fold>
      )}
      {summary.hardest.length > 0 && (
        <Fold label="The tests that most failed" testId="show-hardest">
          <ul class="bullets">
            {summary.hardest.map(({ exercise, title, failed, of }) => (
              <li data-testid="hard-test">
                {failed} of {of} failed <strong>{title}</strong> in {exercise}
              </li>
            ))}
          </ul>
        </Fold>
      )}
    </section>
  );
}
