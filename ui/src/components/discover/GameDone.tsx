import type { Game } from "../../bindings";
import { count, percent } from "../../text/format";
import { Icon } from "../common/Icon";
import { useReveal } from "../common/useReveal";

export function GameDone({ game }: { game: Game }) {
  const ref = useReveal<HTMLDivElement>(true);
  const bonus = game.cards.filter(({ state }) => state === "bonus").length;
  return (
    <div ref={ref} class="triumph arriving" data-testid="game-done">
      <span class="medal">
        <Icon name="star" />
      </span>
      <div>
        <h3>{game.found >= game.total ? "You found every case!" : "Every card is uncovered"}</h3>
        <p>
          You found {game.found} of {game.total}
          {bonus > 0 && `, and ${count(bonus, "bonus card")}`}. The full set covers{" "}
          {percent(game.fullLine)} of the lines and {percent(game.fullBranch)} of the branches. Keep
          them as tests, then try the bug hunt.
        </p>
      </div>
    </div>
  );
}
