import type { Hunt } from "../../bindings";
import { board } from "../../state/board";
import { hunt, huntAgain, huntIsStale } from "../../state/hunt";
import { busy } from "../../state/job";
import { Empty } from "../common/Empty";
import { Icon } from "../common/Icon";
import { Bar } from "../common/Meter";
import { Notice } from "../common/Notice";
import { SideList } from "../common/SideList";
import { BugList } from "./BugList";
import { LastTry } from "./LastTry";

export const HuntPanel = () => (
  <>
    {hunt.value && <Score hunt={hunt.value} />}
    <SideList label="The bugs">
      <LastTry />
      {hunt.value ? <BugList hunt={hunt.value} /> : <Invitation />}
    </SideList>
  </>
);

const Score = ({ hunt: { caught, total } }: { hunt: Hunt }) => (
  <div class="side-head">
    <div class="toolbar">
      <h2 class="grow" data-testid="hunt-score">
        Your tests caught {caught} of {total}
      </h2>
      <button
        type="button"
        class="button"
        data-testid="hunt-start"
        disabled={busy.value}
        onClick={() => void huntAgain()}
      >
        <Icon name="again" />
        Hunt again
      </button>
    </div>
    <Bar label="Bugs caught" fraction={total > 0 ? caught / total : 0} />
    {huntIsStale.value && <Notice text="Your code has changed since this hunt." />}
  </div>
);

const Invitation = () => (
  <Empty
    icon="bug"
    title="Would your tests notice a mistake?"
    text="Hunch plants small bugs in a copy of your code, one at a time, and sees which ones your tests catch. Your own file is never changed."
  >
    <button
      type="button"
      class="button primary large"
      data-testid="hunt-start"
      disabled={busy.value}
      onClick={() => void huntAgain()}
    >
      Start the hunt
    </button>
    {board.value?.cards.length === 0 && board.value.ownTests.length === 0 && (
      <small data-testid="hunt-needs-tests">
        This file has no cards yet. Say a belief or two in the box below, so that there is something
        to catch bugs with.
      </small>
    )}
  </Empty>
);
