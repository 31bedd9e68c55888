import type { PackView } from "../../bindings";
import { chooseDownload } from "../../state/marking";
import { Icon } from "../common/Icon";

export const MarkClass = ({ pack }: { pack: PackView }) => (
  <section class="card" aria-label="Mark a class">
    <h2>For lecturers: Mark a class</h2>
    <p class="muted">Drop the download from Moodle, Canvas or Blackboard here, just as it came.</p>
    <div class="toolbar wrapping">
      {[false, true].map((folder) => (
        <button
          type="button"
          class="button"
          data-testid={folder ? "mark-folder" : "mark-zip"}
          onClick={() => void chooseDownload(pack.id, folder)}
        >
          <Icon name={folder ? "folder" : "file"} />
          {folder ? "Choose a folder" : "Choose a zip"}
        </button>
      ))}
    </div>
  </section>
);
