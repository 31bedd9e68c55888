import type { Fate, HandedFile } from "../../bindings";

const WORDS = {
  marked: "marked",
  test: "run as the student’s own test",
  data: "given to the code as data",
  unused: "not needed",
  receipt: "the platform’s receipt",
  earlierAttempt: "from an earlier attempt",
  leftByATool: "left by an editor or a file manager",
  notRead: "not read",
} satisfies Record<Fate["kind"], string>;

export const FileList = ({ files }: { files: HandedFile[] }) => (
  <ul class="bullets handed-files">
    {files.map(({ path, fate }) => (
      <li data-testid="handed-file">
        <code>{path}</code> {WORDS[fate.kind]}
        {fate.kind === "notRead" && `: ${fate.why}`}
      </li>
    ))}
  </ul>
);
