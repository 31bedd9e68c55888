import { useEffect, useRef } from "preact/hooks";
import { dirty, file, shown } from "../../state/document";
import { closeTab, openFile, stepTab } from "../../state/navigation";
import { tabs } from "../../state/tabs";
import { baseName } from "../../text/format";
import { Icon } from "../common/Icon";

export function Tabs() {
  const strip = useRef<HTMLDivElement>(null);
  const current = shown.value;

  useEffect(() => {
    const tab = strip.current?.querySelector<HTMLElement>("[aria-current=true]");
    tab?.parentElement?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (strip.current?.contains(document.activeElement)) tab?.focus();
  }, [current, tabs.value.length]);

  const labelOf = (name: string) =>
    tabs.value.some((other) => other !== name && baseName(other) === baseName(name))
      ? name
      : baseName(name);

  return (
    <div
      class="file-tabs"
      role="group"
      aria-label="Open files"
      ref={strip}
      onKeyDown={({ key }) => {
        if (key === "ArrowLeft" || key === "ArrowRight") void stepTab(key === "ArrowLeft" ? -1 : 1);
      }}
      onWheel={(event) => (event.currentTarget.scrollLeft += event.deltaY)}
    >
      {tabs.value.map((name) => (
        <div key={name} class={name === file.value ? "file-tab has-cards" : "file-tab"}>
          <button
            type="button"
            title={name}
            tabIndex={name === current ? 0 : -1}
            aria-current={name === current}
            data-testid="tab"
            onClick={() => void openFile(name)}
            onAuxClick={({ button }) => button === 1 && void closeTab(name)}
          >
            {labelOf(name)}
          </button>
          <button
            type="button"
            class={name === current && dirty.value ? "close-tab unsaved" : "close-tab"}
            title="Close (Ctrl+W)"
            aria-label={`Close ${labelOf(name)}`}
            tabIndex={-1}
            data-testid="close-tab"
            onClick={() => void closeTab(name)}
          >
            <Icon name="cross" />
          </button>
        </div>
      ))}
    </div>
  );
}
