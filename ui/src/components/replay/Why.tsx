import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Chain, Link, LinkKind, Replay } from "../../bindings";
import { BELIEF_LIMIT } from "../../state/belief";
import { step } from "../../state/replay";
import { askWhy, backToEarlierAnswer, chain, chains, whyProblem } from "../../state/why";
import { count } from "../../text/format";
import { Badge } from "../common/Badge";
import { IconButton } from "../common/IconButton";
import { Code } from "../common/Code";
import { Message } from "../common/Message";
import { Notice } from "../common/Notice";
import { onSubmit } from "../common/onSubmit";
import { moveAmongButtons } from "./keys";
import { reveal } from "./Pane";
import { Place, placeName } from "./Place";

export function Why({ shown }: { shown: Replay }) {
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (body.current) reveal(body.current, body.current.querySelector("[aria-current]"));
  }, [step.value]);
  useLayoutEffect(() => {
    if (body.current) body.current.scrollTop = 0;
  }, [chain.value]);
  return (
    <>
      <div
        ref={body}
        class="explanation-body"
        role="group"
        aria-label="Why"
        tabIndex={0}
        data-testid="chain"
        onKeyDown={moveAmongButtons}
      >
        {chain.value ? (
          <Answer key={chains.value.length} shown={shown} answer={chain.value} now={step.value} />
        ) : (
          <p class="muted">
            Click any value, or ask below, to see the lines that made it. It all comes from this
            run.
          </p>
        )}
        {shown.question && !chains.value.some(({ question }) => question === shown.question) && (
          <button
            type="button"
            class="chip"
            data-testid="why-result"
            onClick={() => void askWhy({ kind: "result" })}
          >
            <Message text={shown.question} />
          </button>
        )}
      </div>
      {whyProblem.value && <Notice tone="error" text={whyProblem.value} testId="why-problem" />}
      <AskInWords />
    </>
  );
}

/** `now` comes from above, so that the current link is marked by the time that the list scrolls to it. */
const Answer = ({ shown, answer, now }: { shown: Replay; answer: Chain; now: number }) => (
  <>
    <div class="toolbar">
      {chains.value.length > 1 && (
        <IconButton
          icon="back"
          label="Back to the question before"
          testId="why-back"
          onClick={backToEarlierAnswer}
        />
      )}
      <h3 class="grow">
        <Message text={answer.question} />
      </h3>
    </div>
    {/* A fault may be far down a long chain. */}
    {answer.links.map(
      ({ fault, source, line, step: at }, index) =>
        fault &&
        index > 1 && (
          <p class="toolbar wrapping" data-testid="chain-fault">
            <Badge label={fault} tone="warning" icon="warning" />
            <Place name={`on ${placeName(shown, source, line, "line")}`} step={at} />
          </p>
        ),
    )}
    <ol class="chain">
      {answer.links.map((link) => (
        <ChainLink shown={shown} link={link} now={now} />
      ))}
    </ol>
    {answer.more > 0 && (
      <small>
        {count(answer.more, "earlier line")} also played a part. Click a value to follow it back.
      </small>
    )}
    {answer.notes.map((note) => (
      <small>
        <Message text={note} />
      </small>
    ))}
  </>
);

const ROLES: Record<LinkKind, string | null> = {
  value: null,
  condition: "let a line run",
  skipped: "kept a line from running",
  ended: "ended a loop",
};

function ChainLink({ shown, link, now }: { shown: Replay; link: Link; now: number }) {
  const about = [ROLES[link.kind], link.times > 1 && `the last of ${link.times} times`];
  return (
    <li
      aria-current={link.step === now ? "step" : undefined}
      data-kind={link.kind}
      data-testid="link"
    >
      <div class="toolbar wrapping">
        <Place name={placeName(shown, link.source, link.line)} step={link.step} />
        <small class="grow">{about.filter(Boolean).join(", ")}</small>
        {link.fault && <Badge label={link.fault} tone="warning" icon="warning" testId="fault" />}
      </div>
      <pre>
        <Code source={link.code} />
      </pre>
      {link.parts.length > 0 && (
        <ul class="parts">
          {link.parts.map(({ code, value, origin }) => (
            <li>
              <button
                type="button"
                tabIndex={-1}
                title="Why is it this?"
                data-testid="part"
                onClick={() => void askWhy({ kind: "value", origin })}
              >
                <span class="mono">{code}</span> <span class="muted">was</span>{" "}
                <span class="held">{value}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
      <p>
        <Message text={link.text} />
      </p>
    </li>
  );
}

function AskInWords() {
  const [text, setText] = useState("");
  const ask = async () => {
    if (text.trim() && (await askWhy({ kind: "words", text, step: step.value }))) setText("");
  };
  return (
    <form class="toolbar" onSubmit={onSubmit(ask)}>
      <input
        class="field grow"
        placeholder="A variable, or a value"
        aria-label="Ask why a variable or a value is what it is"
        maxLength={BELIEF_LIMIT}
        autocomplete="off"
        spellcheck={false}
        data-testid="why-words"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button class="button">Why?</button>
    </form>
  );
}
