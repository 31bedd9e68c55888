import { cancelJobs, job } from "../../state/job";
import { ProgressLine } from "../common/ProgressLine";

export const CourseProgress = () =>
  job.value?.kind === "course" ? (
    <ProgressLine progress={job.value.progress} shortcut="Esc" onCancel={cancelJobs} />
  ) : null;
