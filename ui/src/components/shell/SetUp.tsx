import { useState } from "preact/hooks";
import { missingModel, openModels } from "../../state/models";
import { startup } from "../../state/project";
import { IconButton } from "../common/IconButton";
import { Notice } from "../common/Notice";
import { MissingModel } from "../models/MissingModel";

/** What stands between this computer and a working Hunch, above every screen. */
export function SetUp() {
  const [dismissed, setDismissed] = useState<string | null>(null);
  const { problem, notice } = startup.value ?? {};
  const news = notice !== dismissed && notice;
  if (!problem && !news && !missingModel.value) return null;
  return (
    <section class="set-up" aria-label="Set-up" tabIndex={-1} data-pane>
      {missingModel.value && <MissingModel id={missingModel.value} />}
      {problem && (
        <Notice tone="warning" text={problem} testId="setup-problem">
          <button type="button" class="link" onClick={() => void openModels()}>
            Open Models
          </button>
        </Notice>
      )}
      {news && (
        <Notice text={news} testId="startup-notice">
          <IconButton
            icon="cross"
            label="Dismiss"
            testId="dismiss-notice"
            onClick={() => setDismissed(news)}
          />
        </Notice>
      )}
    </section>
  );
}
