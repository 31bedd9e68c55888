import type { Piece, PieceKind } from "../../bindings";

const TITLES: Record<PieceKind, string | undefined> = {
  out: undefined,
  err: "Printed as an error",
  typed: "Typed in",
  dialog: "Shown in a dialog",
};

/** Typed lines and dialogs come without a line break, and a match splits one dialog into several. */
function endsLine(piece: Piece, next: Piece | undefined): boolean {
  if (piece.kind !== "dialog") return piece.kind === "typed";
  return next?.kind !== "dialog" || piece.matched === next.matched;
}

export const Pieces = ({ pieces }: { pieces: Piece[] }) => (
  <>
    {pieces.map((piece, index) => (
      <>
        <span class={`piece-${piece.kind}`} title={TITLES[piece.kind]}>
          {piece.matched ? <mark title="This matches your belief">{piece.text}</mark> : piece.text}
        </span>
        {endsLine(piece, pieces[index + 1]) && <span>{"\n"}</span>}
      </>
    ))}
  </>
);

export const Transcript = ({ pieces }: { pieces: Piece[] }) => (
  <div class="terminal" role="group" aria-label="The run, as a console showed it" tabIndex={0}>
    <Pieces pieces={pieces} />
  </div>
);
