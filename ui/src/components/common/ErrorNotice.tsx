import { error } from "../../state/messages";
import { IconButton } from "./IconButton";
import { Notice } from "./Notice";

export function ErrorNotice() {
  if (!error.value) return null;
  return (
    <Notice tone="error" text={error.value} testId="error">
      <IconButton icon="cross" label="Dismiss" onClick={() => (error.value = null)} />
    </Notice>
  );
}
