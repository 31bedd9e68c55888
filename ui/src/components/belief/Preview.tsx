import { useEffect } from "preact/hooks";
import { followTyping, preview, previewNeedsSave } from "../../state/preview";
import { scrollStop } from "../common/scrollStop";

export function Preview() {
  useEffect(followTyping, []);
  const shown = preview.value;
  const fade = shown?.isOutdated ? " outdated" : "";
  return (
    <div class="preview" role="status">
      {previewNeedsSave.value && (
        <span data-testid="preview-needs-save">Save your code to see how Hunch reads this.</span>
      )}
      {shown && (
        <>
          <span class={fade}>Reads as</span>
          <span
            class={`preview-reading${fade}`}
            tabIndex={scrollStop(shown.reading)}
            data-testid={shown.isOutdated ? undefined : "preview"}
          >
            {shown.reading}
          </span>
        </>
      )}
    </div>
  );
}
