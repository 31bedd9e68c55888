import {
  cancelTransfer,
  importModel,
  modelError,
  models,
  modelsOpen,
  transfer,
} from "../../state/models";
import { Dialog } from "../common/Dialog";
import { Icon } from "../common/Icon";
import { Notice } from "../common/Notice";
import { ProgressLine } from "../common/ProgressLine";
import { ModelRow } from "./ModelRow";

export const ModelsDialog = () => (
  <Dialog title="Models" size="broad" onClose={() => (modelsOpen.value = false)}>
    <p class="muted">
      A model reads your beliefs. It runs on this computer, so only the download needs the internet.
    </p>
    {!models.value && !modelError.value && <p role="status">Looking for models…</p>}
    <ul class="models" aria-label="Models" tabIndex={0}>
      {models.value?.map((model) => (
        <ModelRow key={model.id} model={model} />
      ))}
    </ul>
    {modelError.value && <Notice tone="error" text={modelError.value} testId="error" />}
    {transfer.value && (
      <ProgressLine progress={transfer.value.progress} onCancel={() => void cancelTransfer()} />
    )}
    <div class="toolbar">
      <p class="muted grow">Have a model on a USB stick?</p>
      <button
        type="button"
        class="button"
        data-testid="import-model"
        disabled={transfer.value !== null}
        onClick={() => void importModel()}
      >
        <Icon name="file" />
        Import a GGUF file
      </button>
    </div>
  </Dialog>
);
