import { naming } from "../../state/file-steps";
import { language } from "../../state/language";
import { pick, switchLanguage } from "../../state/navigation";
import { startFromSheet, startingFromSheet } from "../../state/plan-start";
import { files } from "../../state/project";
import { Empty } from "../common/Empty";
import { ErrorNotice } from "../common/ErrorNotice";
import { LanguageChoice } from "../common/LanguageChoice";
import { SheetForm } from "../plan/SheetForm";

export function NoFile() {
  if (files.value.length > 0) {
    return (
      <Empty icon="file" title="Choose a file" text="Pick one from the list to see its code.">
        <ErrorNotice />
      </Empty>
    );
  }
  if (startingFromSheet.value) {
    return (
      <div class="stack sheet-start">
        <SheetForm hasCode={false} onSheet={startFromSheet} />
        <ErrorNotice />
        <button
          type="button"
          class="button quiet"
          onClick={() => (startingFromSheet.value = false)}
        >
          Back
        </button>
      </div>
    );
  }
  const { name, unit, ending } = language.value;
  return (
    <Empty
      icon="file"
      title={`No ${name} files here yet`}
      text={`Start a new ${unit} here, or open the folder that holds your \`${ending}\` files.`}
    >
      <LanguageChoice onChoose={switchLanguage} />
      <div class="hero-actions">
        <button
          type="button"
          class="button primary"
          data-testid="first-file"
          onClick={() => (naming.value = { kind: "file" })}
        >
          Make a file (Ctrl+N)
        </button>
        <button
          type="button"
          class="button"
          data-testid="start-from-sheet"
          onClick={() => (startingFromSheet.value = true)}
        >
          Start from the sheet
        </button>
        <button type="button" class="button" onClick={() => void pick(true)}>
          Open another folder
        </button>
      </div>
      <ErrorNotice />
    </Empty>
  );
}
