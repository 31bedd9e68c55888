import { file } from "../../state/document";
import { describeExport, exported, exporting, exportWork } from "../../state/export";
import { Icon } from "../common/Icon";
import { IconButton } from "../common/IconButton";
import { Notice } from "../common/Notice";

export const ExportButton = () => (
  <button
    type="button"
    class="button export"
    title="Save this project’s code, data and tests with a report in one zip file, to hand in (Ctrl+E)"
    data-testid="export-work"
    disabled={!file.value || exporting.value}
    onClick={() => void exportWork()}
  >
    <Icon name="export" />
    <span class="unless-narrow">Export</span>
  </button>
);

export const ExportNotice = () =>
  exported.value === null ? null : (
    <Notice
      tone={exported.value.ready ? "good" : "warning"}
      text={describeExport(exported.value)}
      testId="exported-work"
    >
      <IconButton icon="cross" label="Dismiss" onClick={() => (exported.value = null)} />
    </Notice>
  );
