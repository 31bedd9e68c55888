import { gradingSheet, withFlagged } from "../../state/marking";
import { baseName } from "../../text/format";
import { IconButton } from "../common/IconButton";
import { Switch } from "../common/Switch";

export function SheetOptions() {
  const sheet = gradingSheet.value;
  if (!sheet) return null;
  return (
    <section class="card" aria-label="Grading sheet">
      <div class="toolbar wrapping">
        <label class="toolbar grow">
          <span>
            Fill in a copy of <strong>{baseName(sheet.path.replace(/\\/g, "/"))}</strong>, in
          </span>
          <select
            class="field sheet-column"
            data-testid="sheet-column"
            value={sheet.column}
            onChange={({ currentTarget }) => {
              gradingSheet.value = { ...sheet, column: currentTarget.value };
            }}
          >
            {sheet.columns.length > 1 && <option value="">Choose a column</option>}
            {sheet.columns.map((column) => (
              <option value={column}>{column}</option>
            ))}
          </select>
        </label>
        <Switch
          label="Also the marks that need a look"
          on={withFlagged.value}
          testId="with-flagged"
          onChange={(on) => (withFlagged.value = on)}
        />
        <IconButton
          icon="cross"
          label="Save without a grading sheet"
          onClick={() => (gradingSheet.value = null)}
        />
      </div>
    </section>
  );
}
