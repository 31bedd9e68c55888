import { useState } from "preact/hooks";
import type { Count, ExamReport } from "../../bindings";
import { showCourses } from "../../state/courses";
import { exportReport } from "../../state/exam";
import { count, dateAndTime } from "../../text/format";
import { ErrorNotice } from "../common/ErrorNotice";
import { Icon } from "../common/Icon";
import { Meter } from "../common/Meter";
import { Notice } from "../common/Notice";
import { ScreenTitle } from "../common/ScreenTitle";
import { MarkTable } from "./MarkTable";

const FORMATS = ["html", "csv"] as const;

export function Report({ report: { attempt, endedMs, marks } }: { report: ExamReport }) {
  const [written, setWritten] = useState<string | null>(null);
  const minutes = (until: number) => Math.ceil((until - attempt.startedMs) / 60_000);
  const used = minutes(Math.min(endedMs, attempt.deadlineMs));
  return (
    <div class="sheet" data-testid="report">
      <div class="toolbar wrapping">
        <ScreenTitle text="Your report" />
        {FORMATS.map((format) => (
          <button
            type="button"
            class="button"
            data-testid={`export-${format}`}
            onClick={() => void exportReport(attempt.id, format).then(setWritten)}
          >
            <Icon name="download" />
            Save as {format.toUpperCase()}
          </button>
        ))}
        <button
          type="button"
          class="button primary"
          data-testid="close-report"
          onClick={() => showCourses(attempt.pack)}
        >
          Done
        </button>
      </div>
      <ErrorNotice />
      {written && <Notice tone="good" text={`Saved as ${written}`} testId="exported" />}
      <section class="card" aria-label="Totals">
        <div>
          <h2>{attempt.title}</h2>
          <small>
            {dateAndTime(attempt.startedMs)} · {used} of{" "}
            {count(minutes(attempt.deadlineMs), "minute")} used
          </small>
        </div>
        <div class="meters">
          <Total
            label="Hidden tests passed"
            counts={marks.map((mark) => mark.hidden)}
            testId="report-hidden"
          />
          <Total
            label="Buggy versions caught by your tests"
            counts={marks.map((mark) => mark.bugs)}
            testId="report-bugs"
          />
        </div>
      </section>
      <MarkTable marks={marks} />
    </div>
  );
}

function Total({ label, counts, testId }: { label: string; counts: Count[]; testId: string }) {
  const got = counts.reduce((sum, each) => sum + each.got, 0);
  const of = counts.reduce((sum, each) => sum + each.of, 0);
  return of > 0 ? (
    <Meter label={label} value={`${got} of ${of}`} fraction={got / of} testId={testId} />
  ) : null;
}
