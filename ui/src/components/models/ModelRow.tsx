import type { ModelInfo } from "../../bindings";
import { confirm } from "../../state/dialog";
import { chooseModel, interrupted, removeModel, transfer } from "../../state/models";
import { bytes } from "../../text/format";
import { Badge } from "../common/Badge";
import { Icon } from "../common/Icon";
import { IconButton } from "../common/IconButton";

async function choose({ id, title, fits, memoryBytes }: ModelInfo) {
  const text = `It needs ${bytes(memoryBytes)} of memory, which is more than this computer can spare. Hunch may be very slow, or the model may not start.`;
  if (fits || (await confirm(`Use ${title}?`, text, "Use it anyway"))) await chooseModel(id);
}

export function ModelRow({ model }: { model: ModelInfo }) {
  const inUse = model.selected && model.installed;
  const fetch = interrupted.value.includes(model.id) ? "Resume" : "Download";
  const action = transfer.value?.id === model.id ? "Working…" : model.installed ? "Use" : fetch;
  const facts = [
    model.installed ? "On this computer" : `${bytes(model.downloadBytes)} download`,
    model.memoryBytes > 0 && `needs ${bytes(model.memoryBytes)} of memory`,
    model.licence,
    !model.measured && "accuracy not measured",
  ];
  return (
    <li
      class={inUse ? "model in-use" : "model"}
      tabIndex={-1}
      data-testid="model"
      data-model={model.id}
    >
      <div class="grow">
        <div class="toolbar wrapping">
          <h3>{model.title}</h3>
          {model.recommended && <Badge label="Best for this computer" tone="good" icon="star" />}
          {!model.fits && <Badge label="Not enough memory" tone="warning" icon="warning" />}
        </div>
        <p>{model.about}</p>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </div>
      {inUse ? (
        <Badge label="In use" tone="accent" icon="check" />
      ) : (
        <button
          type="button"
          class={model.selected ? "button primary" : "button"}
          aria-label={`${action} ${model.title}`}
          data-testid="use-model"
          disabled={transfer.value !== null}
          onClick={() => void choose(model)}
        >
          {!model.installed && <Icon name="download" />}
          {action}
        </button>
      )}
      {model.removable && (
        <IconButton
          icon="trash"
          label={`Remove ${model.title} from this computer`}
          testId="remove-model"
          disabled={transfer.value !== null}
          onClick={() => void removeModel(model)}
        />
      )}
    </li>
  );
}
