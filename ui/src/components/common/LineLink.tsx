import { showLine } from "../../state/document";

export const LineLink = ({ line }: { line: number }) => (
  <button type="button" class="link" onClick={() => showLine(line)}>
    Go to line {line}
  </button>
);
