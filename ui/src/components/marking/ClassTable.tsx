import type { Gradebook, Student } from "../../bindings";
import { flagsOf, openStudent, order, sortBy, students, type Column } from "../../state/marking";
import { Badge } from "../common/Badge";
import { Icon } from "../common/Icon";

export function ClassTable({ book }: { book: Gradebook }) {
  const exercises = book.students[0]?.marks ?? [];
  const hasIds = book.students.some(({ id }) => id !== null);
  const split = exercises.length > 1;
  return (
    <div class="card class-card">
      <table class="class-table" aria-label="Each student">
        <thead>
          <tr>
            <Head column="name" label="Name" />
            {hasIds && <Head column="id" label="ID" />}
            <Head column="status" label="Status" />
            <Head column="points" label={`Points of ${book.outOf}`} />
            {split && exercises.map(({ title }, at) => <Head column={at} label={title} />)}
          </tr>
        </thead>
        <tbody>
          {students.value.map((student) => (
            <tr key={student.submission} data-testid="student-row">
              <th scope="row">
                <button
                  type="button"
                  class="link"
                  data-testid="student"
                  onClick={() => (openStudent.value = student)}
                >
                  {student.name}
                </button>
              </th>
              {hasIds && <td class="muted">{student.id}</td>}
              <td>
                <Standing student={student} />
              </td>
              <td class="figure">
                <strong>{student.points}</strong>
              </td>
              {split &&
                student.marks.map(({ status, points }) => (
                  <td class="figure">{status === "missing" ? "–" : points}</td>
                ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Head({ column, label }: { column: Column; label: string }) {
  const direction = order.value.descending ? "descending" : "ascending";
  return (
    <th
      scope="col"
      class={typeof column === "number" || column === "points" ? "figure" : undefined}
      aria-sort={order.value.column === column ? direction : undefined}
    >
      <button type="button" data-testid={`sort-${column}`} onClick={() => sortBy(column)}>
        {label}
        <Icon name="chevron" />
      </button>
    </th>
  );
}

export function Standing({ student }: { student: Student }) {
  const flagged = flagsOf(student).length > 0;
  return (
    <span class="toolbar">
      {flagged && <Badge label="Needs a look" tone="warning" icon="warning" />}
      {student.status === "broken" && <Badge label="Broken" tone="bad" icon="cross" />}
      {student.status === "missing" && <Badge label="Missing" tone="plain" icon="skip" />}
      {student.status === "marked" && !flagged && <span class="muted">Marked</span>}
      {student.late && <Badge label="Late" tone="plain" icon="clock" />}
    </span>
  );
}
