import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  args,
  closeConsole,
  ending,
  pieces,
  running,
  runProgram,
  typeLine,
  waiting,
} from "../../state/console";
import { cancelJobs } from "../../state/job";
import { paneStyle } from "../../state/panes";
import { Pieces } from "../cards/Transcript";
import { Icon } from "../common/Icon";
import { IconButton } from "../common/IconButton";
import { onSubmit } from "../common/onSubmit";
import { ConsoleEnding } from "./ConsoleEnding";

export function Console() {
  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (screen.current) screen.current.scrollTop = screen.current.scrollHeight;
  }, [pieces.value, waiting.value, ending.value]);

  return (
    <section
      class="console"
      style={paneStyle("console")}
      aria-label="Console"
      tabIndex={-1}
      data-testid="console"
      data-pane=".console-foot input"
    >
      <form class="pane-head" onSubmit={onSubmit(runProgram)}>
        <h3 class="eyebrow">Console</h3>
        <input
          class="field grow"
          placeholder="Arguments (optional)"
          aria-label="Command-line arguments for the next run"
          spellcheck={false}
          data-testid="console-args"
          value={args.value}
          onInput={(event) => (args.value = event.currentTarget.value)}
        />
        {running.value ? (
          <button
            key="stop"
            type="button"
            class="button"
            data-testid="console-stop"
            onClick={cancelJobs}
          >
            <Icon name="stop" />
            Stop
          </button>
        ) : (
          <button key="again" class="button">
            <Icon name="again" />
            Run again
          </button>
        )}
        <IconButton icon="cross" label="Close the console" onClick={closeConsole} />
      </form>
      <div
        class="terminal"
        ref={screen}
        role="log"
        aria-label="What the program printed"
        tabIndex={0}
      >
        <Pieces pieces={pieces.value} />
        {running.value && pieces.value.length === 0 && !waiting.value && (
          <span class="terminal-note">Running…</span>
        )}
      </div>
      {waiting.value && <InputLine />}
      {ending.value && <ConsoleEnding end={ending.value} screen={screen} />}
    </section>
  );
}

function InputLine() {
  const [line, setLine] = useState("");
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);
  const submit = () => {
    setLine("");
    void typeLine(line);
  };
  return (
    <form class="console-foot" onSubmit={onSubmit(submit)}>
      <input
        ref={input}
        class="field mono"
        placeholder="Your program is waiting. Type, then press Enter"
        aria-label="Input for your program"
        spellcheck={false}
        autocomplete="off"
        data-testid="console-input"
        value={line}
        onInput={(event) => setLine(event.currentTarget.value)}
      />
    </form>
  );
}
