import {
  cancelTransfer,
  chooseModel,
  interrupted,
  modelError,
  models,
  modelsOpen,
  openModels,
  transfer,
} from "../../state/models";
import { bytes } from "../../text/format";
import { Icon } from "../common/Icon";
import { Notice } from "../common/Notice";
import { ProgressLine } from "../common/ProgressLine";

export function MissingModel({ id }: { id: string }) {
  const model = models.value?.find((each) => each.id === id);
  const resumes = interrupted.value.includes(id);
  // The dialog shows the same progress and the same error.
  const onTop = !modelsOpen.value;
  return (
    <div class="missing-model" data-testid="missing-model">
      <div class="toolbar wrapping">
        <p class="grow">
          <strong>Hunch needs a model to read your beliefs.</strong>{" "}
          {resumes && !transfer.value
            ? "The download stopped. It goes on from where it was."
            : `Download ${model?.title ?? id} once, and Hunch works without the internet.`}
          {model?.fits === false && " This computer may have too little memory for it."}
        </p>
        {!transfer.value && (
          <>
            <button
              type="button"
              class="link"
              data-testid="other-model"
              onClick={() => void openModels()}
            >
              Other models, or a USB stick
            </button>
            <button
              type="button"
              class="button primary"
              data-testid="download-model"
              onClick={() => void chooseModel(id)}
            >
              <Icon name="download" />
              {resumes
                ? "Resume the download"
                : `Download${model ? ` (${bytes(model.downloadBytes)})` : ""}`}
            </button>
          </>
        )}
      </div>
      {onTop && transfer.value && (
        <ProgressLine progress={transfer.value.progress} onCancel={() => void cancelTransfer()} />
      )}
      {onTop && modelError.value && <Notice tone="error" text={modelError.value} testId="error" />}
    </div>
  );
}
