import type { Piece } from "../../bindings";
import { Pieces } from "../cards/Transcript";
import { Pane } from "./Pane";

const MOST_PIECES = 500;

export const Output = ({ pieces, count }: { pieces: Piece[]; count: number }) => (
  <Pane name="output" title="Output so far" follow=".output-end" at={count}>
    {count === 0 && <small>Nothing yet.</small>}
    {count > MOST_PIECES && <small>Step back to see what came before this.</small>}
    <pre>
      <Pieces pieces={pieces.slice(Math.max(0, count - MOST_PIECES), count)} />
    </pre>
    <div class="output-end" />
  </Pane>
);
