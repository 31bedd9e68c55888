import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CardView } from "../../bindings";
import { editTest } from "../../state/board";
import { file } from "../../state/document";
import { draftOf, dropDraft, keepDraft } from "../../state/drafts";
import { complaint } from "../../state/job";
import { Notice } from "../common/Notice";
import { onSubmit } from "../common/onSubmit";

const MOST_ROWS = 14;

export function TestEditor({ card, onClose }: { card: CardView; onClose: () => void }) {
  const [name, field] = [file.peek() ?? "", `test ${card.id}`];
  const [source, setSource] = useState(draftOf(name, field)?.text ?? card.test);
  const [pending, setPending] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    // One that opens by itself, to show a draft, leaves the keyboard where it is.
    if (!draftOf(name, field)) box.current?.focus();
  }, [name, field]);

  const type = (text: string) => {
    setSource(text);
    keepDraft(name, field, text);
  };
  const close = () => {
    dropDraft(name, field);
    onClose();
  };

  const submit = async () => {
    setPending(true);
    const result = await editTest(card.id, source);
    setPending(false);
    if (result.kind === "done") close();
    else setRefusal(complaint(result));
  };

  return (
    <form class="stack test-editor" onSubmit={onSubmit(submit)}>
      <label class="labelled">
        Hunch keeps this test just as you write it
        <textarea
          ref={box}
          class="field mono"
          rows={Math.min(MOST_ROWS, source.split("\n").length + 1)}
          wrap="off"
          spellcheck={false}
          readOnly={pending}
          data-testid="test-editor"
          value={source}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      {refusal && <Notice tone="error" text={refusal} testId="error" />}
      <div class="toolbar">
        <button
          class="button primary"
          data-testid="save-test"
          disabled={pending || source === card.test || source.trim() === ""}
        >
          Save and run
        </button>
        <button type="button" class="button quiet" data-testid="cancel-edit" onClick={close}>
          Cancel
        </button>
      </div>
    </form>
  );
}
