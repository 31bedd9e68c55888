import type { Piece, PieceKind } from "../../bindings";

const TITLES: Record<PieceKind, string | undefined> = {
  out: undefined,
  err: "Printed as an error",
  typed: "Typed in",
  dialog: "Shown in a dialog",
};

export const Pieces = ({ pieces }: { pieces: Piece[] }) => (
  <>
    {pieces.map(({ kind, text, matched }) => (
      <span class={`piece-${kind}`} title={TITLES[kind]}>
        {matched ? <mark title="This matches your belief">{text}</mark> : text}
      </span>
    ))}
  </>
);

export const Transcript = ({ pieces }: { pieces: Piece[] }) => (
  <div class="terminal" role="group" aria-label="The run, as a console showed it" tabIndex={0}>
    <Pieces pieces={pieces} />
  </div>
);
