import { useState } from "preact/hooks";
import { createFile, pick } from "../../state/navigation";
import { files } from "../../state/project";
import { Empty } from "../common/Empty";
import { ErrorNotice } from "../common/ErrorNotice";
import { NameDialog } from "../files/NameDialog";

export function NoFile() {
  const [naming, setNaming] = useState(false);
  if (files.value.length > 0) {
    return (
      <Empty icon="file" title="Choose a file" text="Pick one from the list to see its code.">
        <ErrorNotice />
      </Empty>
    );
  }
  return (
    <Empty
      icon="file"
      title="No Java files here yet"
      text="Start a new class here, or open the folder that holds your `.java` files."
    >
      <div class="hero-actions">
        <button
          type="button"
          class="button primary"
          data-testid="first-file"
          onClick={() => setNaming(true)}
        >
          Make a file
        </button>
        <button type="button" class="button" onClick={() => void pick(true)}>
          Open another folder
        </button>
      </div>
      <ErrorNotice />
      {naming && (
        <NameDialog
          title="New file"
          action="Create"
          initial=""
          apply={createFile}
          onClose={() => setNaming(false)}
        />
      )}
    </Empty>
  );
}
