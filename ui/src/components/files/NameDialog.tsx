import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../state/messages";
import { folderOf } from "../../text/format";
import { Dialog } from "../common/Dialog";
import { Notice } from "../common/Notice";
import { onSubmit } from "../common/onSubmit";

type Props = {
  title: string;
  action: string;
  initial: string;
  apply: (name: string) => Promise<void>;
  onClose: () => void;
};

export function NameDialog({ title, action, initial, apply, onClose }: Props) {
  const [typed, setTyped] = useState(initial);
  const [refusal, setRefusal] = useState<string | null>(null);
  const input = useRef<HTMLInputElement>(null);
  const name = typed.trim();

  useEffect(() => {
    input.current?.setSelectionRange(
      folderOf(initial).length,
      initial.replace(/\.java$/, "").length,
    );
  }, [initial]);

  const submit = () =>
    apply(name.endsWith(".java") ? name : `${name}.java`).then(onClose, (reason: unknown) =>
      setRefusal(messageOf(reason)),
    );

  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={onSubmit(submit)}>
        <label class="labelled">
          A Java file has the same name as its class
          <input
            ref={input}
            class="field mono"
            placeholder="Greeter.java"
            spellcheck={false}
            data-testid="file-name"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        {refusal && <Notice tone="error" text={refusal} testId="error" />}
        <div class="dialog-actions">
          <button type="button" class="button quiet" onClick={onClose}>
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
