import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { naming } from "../../state/file-steps";
import { messageOf } from "../../state/messages";
import { folderOf } from "../../text/format";
import { Dialog } from "../common/Dialog";
import { Message } from "../common/Message";
import { Notice } from "../common/Notice";
import { onSubmit } from "../common/onSubmit";

type Props = {
  title: string;
  action: string;
  initial: string;
  placeholder: string;
  /** What the name typed so far would do. */
  hint?: (name: string) => string;
  apply: (name: string) => Promise<unknown>;
  children?: ComponentChildren;
};

const close = () => (naming.value = null);

export function NameDialog({ title, action, initial, placeholder, hint, apply, children }: Props) {
  const [typed, setTyped] = useState(initial);
  const [refusal, setRefusal] = useState<string | null>(null);
  const isApplying = useRef(false);
  const input = useRef<HTMLInputElement>(null);
  const name = typed.trim();

  useLayoutEffect(() => {
    const stem = initial.replace(/\.[^./]*$/, "");
    input.current?.setSelectionRange(folderOf(initial).length, stem.length);
  }, [initial]);

  const submit = async () => {
    if (isApplying.current) return;
    isApplying.current = true;
    await apply(name).then(close, (reason: unknown) => setRefusal(messageOf(reason)));
    isApplying.current = false;
  };

  return (
    <Dialog title={title} onClose={close}>
      <form class="stack" onSubmit={onSubmit(submit)}>
        <label class="labelled">
          Name
          <input
            ref={input}
            class="field mono"
            placeholder={placeholder}
            spellcheck={false}
            autocomplete="off"
            data-testid="file-name"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          {hint && (
            <span data-testid="name-hint">
              <Message text={hint(name)} />
            </span>
          )}
        </label>
        {children}
        {refusal && <Notice tone="error" text={refusal} testId="error" />}
        <div class="dialog-actions">
          <button type="button" class="button quiet" onClick={close}>
            Cancel
          </button>
          <button class="button primary" disabled={name === initial || name === folderOf(name)}>
            {action}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
