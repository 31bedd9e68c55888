import { asked } from "../../state/belief";
import { cancelJobs, job } from "../../state/job";
import { UndoOffer } from "../cards/Undo";
import { ErrorNotice } from "../common/ErrorNotice";
import { ProgressLine } from "../common/ProgressLine";
import { ExportNotice } from "../shell/Export";
import { BeliefBox } from "./BeliefBox";
import { Conversation } from "./Conversation";
import { FocusChips } from "./FocusChips";
import { Preview } from "./Preview";
import { QuestionBox } from "./QuestionBox";

export const Composer = () => (
  <div class="composer" data-pane=".choice, .question input, textarea">
    <ExportNotice />
    <UndoOffer />
    {!asked.value && <Conversation />}
    {asked.value && (
      <QuestionBox
        key={asked.value.answers.length}
        question={asked.value.question}
        typed={asked.value.typed}
        canStepBack={asked.value.earlier.length > 0}
      />
    )}
    <ErrorNotice />
    {job.value && job.value.kind !== "console" && (
      <ProgressLine progress={job.value.progress} shortcut="Esc" onCancel={cancelJobs} />
    )}
    <FocusChips />
    <BeliefBox />
    <Preview />
  </div>
);
