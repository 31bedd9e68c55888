import type { Game } from "../../bindings";
import { keep, newGame } from "../../state/game";
import { job } from "../../state/job";
import { percent } from "../../text/format";
import { Meter } from "../common/Meter";

export function GameHead({ game }: { game: Game }) {
  const covered = game.coverage?.line ?? 0;
  const keepable = game.cards.some(({ card, kept }) => card && !kept);
  const working = job.value !== null;
  return (
    <>
      <div class="toolbar">
        <h2 class="grow">Uncover the cases</h2>
        <button
          type="button"
          class="button quiet"
          data-testid="new-game"
          disabled={working}
          onClick={() => void newGame()}
        >
          New game
        </button>
        <button
          type="button"
          class="button"
          title="Keep every uncovered card as a test"
          data-testid="keep-all"
          disabled={working || !keepable}
          onClick={() => void keep(null)}
        >
          Keep all
        </button>
      </div>
      <div class="meters">
        <Meter
          label="Cases found"
          value={`${game.found} of ${game.total}`}
          fraction={game.total > 0 ? game.found / game.total : 0}
          testId="game-found"
        />
        <Meter label="Code covered" value={percent(covered)} fraction={covered} />
      </div>
    </>
  );
}
