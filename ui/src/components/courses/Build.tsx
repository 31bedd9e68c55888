import { addPack, build, buildPack } from "../../state/courses";
import { courseBusy } from "../../state/job";
import { count } from "../../text/format";
import { Message } from "../common/Message";
import { Notice } from "../common/Notice";

export const BuildButton = () => (
  <button
    type="button"
    class="button quiet"
    title="Choose a folder of exercises. Hunch checks each one, and writes the pack beside the folder."
    data-testid="build-pack"
    disabled={courseBusy.value}
    onClick={() => void buildPack()}
  >
    For lecturers: Build a pack
  </button>
);

export function BuildResult() {
  const result = build.value;
  if (!result) return null;
  if (result.kind === "refused") {
    return (
      <section class="card" aria-label="The pack’s problems" data-testid="build-refused">
        <Notice tone="error" text="No pack was written. Put this right, then build it again." />
        <Lines lines={result.problems} testId="build-problem" />
      </section>
    );
  }
  const { path, title, exercises, warnings } = result.built;
  return (
    <section class="card" aria-label="The pack that was built" data-testid="built">
      <Notice tone="good" text={`Built ${title}, with ${count(exercises, "exercise")}.`}>
        <button
          type="button"
          class="link"
          data-testid="open-built"
          onClick={() => void addPack(path)}
        >
          Try it as a student
        </button>
      </Notice>
      <p>
        Give your class this file: <code>{path}</code>
      </p>
      {warnings.length > 0 && (
        <>
          <h2 class="eyebrow">{count(warnings.length, "warning")}</h2>
          <Lines lines={warnings} testId="build-warning" />
        </>
      )}
    </section>
  );
}

const Lines = ({ lines, testId }: { lines: string[]; testId: string }) => (
  <ul class="bullets">
    {lines.map((line) => (
      <li data-testid={testId}>
        <Message text={line} />
      </li>
    ))}
  </ul>
);
