import type { GameCard } from "../../bindings";
import { giveUp, hint } from "../../state/game";
import { busy } from "../../state/job";
import { Badge } from "../common/Badge";
import { Icon } from "../common/Icon";
import { Message } from "../common/Message";

export const HiddenCard = ({ entry, number }: { entry: GameCard; number: number }) => (
  <article
    class="card hidden-card"
    aria-label={`Hidden case ${number}`}
    tabIndex={-1}
    data-testid="game-card"
    data-state={entry.state}
  >
    <div class="toolbar">
      <Badge label={`Case ${number}`} tone="plain" icon="lock" />
      <span class="grow" />
      <button
        type="button"
        class="button quiet small"
        data-testid="give-up"
        disabled={busy.value}
        onClick={() => void giveUp(entry.id)}
      >
        Give up
      </button>
      {entry.moreHints && (
        <button
          type="button"
          class="button small"
          data-testid="hint"
          disabled={busy.value}
          onClick={() => void hint(entry.id)}
        >
          <Icon name="bulb" />
          {entry.hints.length > 0 ? "Another hint" : "Hint"}
        </button>
      )}
    </div>
    <div class="blur" aria-hidden="true">
      {[0, 1, 2, 3].map((word) => (
        <span style={{ width: `${9 + ((number * 7 + word * 11) % 17)}%` }} />
      ))}
    </div>
    {entry.hints.length > 0 && (
      <ol class="hints">
        {entry.hints.map((text) => (
          <li class="arriving">
            <Icon name="bulb" />
            <p>
              <Message text={text} />
            </p>
          </li>
        ))}
      </ol>
    )}
  </article>
);
