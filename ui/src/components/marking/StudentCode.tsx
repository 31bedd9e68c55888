import { useEffect, useRef, useState } from "preact/hooks";
import { backend } from "../../backend";
import { messageOf } from "../../state/messages";
import { Code } from "../common/Code";
import { Notice } from "../common/Notice";

export type Spot = { file: string; line: number | null };
type Props = { submission: string; spot: Spot; onSpot: (spot: Spot) => void };

export function StudentCode({ submission, spot, onSpot }: Props) {
  const [files, setFiles] = useState<[string, string][] | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const marked = useRef<HTMLDivElement>(null);
  useEffect(() => {
    backend.studentCode(submission).then(setFiles, (why: unknown) => setProblem(messageOf(why)));
  }, [submission]);
  useEffect(() => marked.current?.scrollIntoView({ block: "center" }), [spot, files]);
  const [path, text] = files?.find(([name]) => name === spot.file) ?? files?.[0] ?? [];
  return (
    <div class="student-code">
      {problem && <Notice tone="error" text={problem} />}
      {files?.length === 0 && <Notice text="Hunch found no code in this submission." />}
      {files && text !== undefined && (
        <>
          <select
            class="field"
            aria-label="File"
            value={path}
            onChange={({ currentTarget }) => onSpot({ file: currentTarget.value, line: null })}
          >
            {files.map(([name]) => (
              <option value={name}>{name}</option>
            ))}
          </select>
          <div class="handed-code" role="group" aria-label="Code" tabIndex={0}>
            <div aria-hidden="true" class="handed-numbers">
              {text.split("\n").map((_, at) => (
                <div
                  ref={at + 1 === spot.line ? marked : null}
                  class={at + 1 === spot.line ? "here" : undefined}
                >
                  {at + 1}
                </div>
              ))}
            </div>
            <pre data-testid="student-code">
              <Code source={text} file={spot.file} />
            </pre>
          </div>
        </>
      )}
    </div>
  );
}
