import type { Game } from "../../bindings";
import { discover, game, gameIsStale, searched } from "../../state/game";
import { discovering } from "../../state/job";
import { Empty } from "../common/Empty";
import { Notice } from "../common/Notice";
import { SideList } from "../common/SideList";
import { GameDone } from "./GameDone";
import { GameHead } from "./GameHead";
import { GuessResult } from "./GuessResult";
import { MethodGroups } from "./MethodGroups";

export function DiscoverPanel() {
  const current = game.value;
  if (!current || current.cards.length === 0) return <NoCases note={current?.note ?? null} />;
  return (
    <>
      <div class="side-head">
        <GameHead game={current} />
        {!discovering.value && <SearchAgain />}
      </div>
      <Cases game={current} />
      <GuessResult />
    </>
  );
}

function Cases({ game }: { game: Game }) {
  const hidden = game.cards.filter(({ state }) => state === "hidden").length;
  return (
    <SideList label="The cases">
      {hidden === 0 && searched.value && <GameDone game={game} />}
      {game.note && <Notice text={game.note} />}
      {hidden === game.cards.length && (
        <p class="muted">
          Each card hides one thing that this code does. Read the code, then describe a case to
          uncover it. Any values that take the same path will do.
        </p>
      )}
      <MethodGroups cards={game.cards} />
    </SideList>
  );
}

function SearchAgain() {
  if (searched.value && !gameIsStale.value) return null;
  return (
    <Notice
      text={
        gameIsStale.value
          ? "Your code has changed since these cards were made."
          : "The search stopped early, so there may be more cases."
      }
    >
      <button type="button" class="link" onClick={() => void discover()}>
        Search again
      </button>
    </Notice>
  );
}

const INVITATION = {
  title: "Discover what this code does",
  text: "Hunch finds the cases that matter and hides them. You uncover each one by describing it.",
};
const NOTHING_FOUND = {
  title: "No cases to uncover here",
  text: "Discover needs code that returns or prints something, and does the same each time. Add some, or open another file.",
};

function NoCases({ note }: { note: string | null }) {
  const over = searched.value && !discovering.value;
  return (
    <SideList label="The cases">
      <Empty icon="compass" {...(over ? NOTHING_FOUND : INVITATION)}>
        {note && <Notice text={note} />}
        {!discovering.value && (
          <button type="button" class="button primary large" onClick={() => void discover()}>
            {over ? "Look again" : "Look for cases"}
          </button>
        )}
      </Empty>
    </SideList>
  );
}
