import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ConsoleEnd } from "../../bindings";
import { keepRun } from "../../state/console";
import { busy } from "../../state/job";
import { Message } from "../common/Message";
import { onSubmit } from "../common/onSubmit";
import { ReplayConsoleButton } from "../replay/Entrances";
import { WrittenFiles } from "./WrittenFiles";

type Props = { end: ConsoleEnd; screen: RefObject<HTMLElement | null> };

export function ConsoleEnding({ end, screen }: Props) {
  const [expected, setExpected] = useState(end.suggested);

  useEffect(() => {
    const takeSelection = () => {
      const selection = document.getSelection();
      if (!selection || selection.rangeCount === 0) return;
      const inside = screen.current?.contains(selection.getRangeAt(0).commonAncestorContainer);
      const text = selection.toString().trim();
      if (inside && text) setExpected(text);
    };
    document.addEventListener("selectionchange", takeSelection);
    return () => document.removeEventListener("selectionchange", takeSelection);
  }, [screen]);

  return (
    <div class="console-foot">
      <div class="toolbar">
        <p class="muted grow">
          <Message text={end.summary} />
        </p>
        <ReplayConsoleButton />
      </div>
      {end.files.length > 0 && <WrittenFiles files={end.files} />}
      {end.canKeep && (
        <form class="console-keep" onSubmit={onSubmit(() => keepRun(expected))}>
          <label class="labelled grow">
            It should print (edit this, or select text above)
            <textarea
              class="field mono"
              rows={Math.min(3, expected.split("\n").length)}
              spellcheck={false}
              data-testid="console-expected"
              value={expected}
              onInput={(event) => setExpected(event.currentTarget.value)}
            />
          </label>
          <button
            class="button primary"
            data-testid="console-keep"
            disabled={busy.value || expected.trim() === ""}
          >
            Make this a test
          </button>
        </form>
      )}
    </div>
  );
}
