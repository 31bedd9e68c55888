import { added, board, boardIsStale, selectedCard } from "../../state/board";
import { conversation } from "../../state/bookmark";
import { plan } from "../../state/plan";
import { Notice } from "../common/Notice";
import { SideList } from "../common/SideList";
import { SimilarProblem } from "../library/SimilarProblem";
import { BoardFoot } from "./BoardFoot";
import { BoardHead } from "./BoardHead";
import { FirstBelief } from "./FirstBelief";
import { FixedNotice } from "./FixedNotice";
import { OwnTests } from "./OwnTests";
import { SteadyCard } from "./SteadyCard";
import { LateUndo } from "./Undo";
import { WhatNext } from "./WhatNext";

export function BoardPanel() {
  if (!board.value) return <div class="side-list" />;
  const { cards, notice, ownTests, testFile, undo } = board.value;
  const newest = cards[cards.length - 1];
  const hasTests = cards.length + ownTests.length > 0;
  const hasAnything = cards.length + conversation.value.length > 0 || undo !== null || !!plan.value;
  return (
    <>
      {hasTests && (
        <div class="side-head">
          <BoardHead board={board.value} />
          <SimilarProblem board={board.value} />
          {boardIsStale.value && <Notice text="Your code has changed since these tests ran." />}
          <FixedNotice cards={cards} />
        </div>
      )}
      <SideList label="Your cards">
        {notice && <Notice text={notice} testId="notice" />}
        {ownTests.length > 0 && <OwnTests tests={ownTests} />}
        {cards.length === 0 && <FirstBelief />}
        {cards.map((card) => (
          <SteadyCard
            key={card.id}
            card={card}
            testOpen={card === newest}
            fresh={card.id === added.value[0]}
            selected={card.id === selectedCard.value}
          />
        ))}
        {cards.length > 0 && <WhatNext />}
        {hasAnything && <BoardFoot testFile={testFile} />}
        <LateUndo />
      </SideList>
    </>
  );
}
