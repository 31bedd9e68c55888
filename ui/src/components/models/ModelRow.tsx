import type { ModelInfo } from "../../bindings";
import { chooseModel, transfer } from "../../state/models";
import { bytes } from "../../text/format";
import { Badge } from "../common/Badge";
import { Icon } from "../common/Icon";

export function ModelRow({ model }: { model: ModelInfo }) {
  const inUse = model.selected && model.installed;
  const action = model.installed ? "Use" : "Download";
  const facts = [
    model.installed ? "On this computer" : `${bytes(model.downloadBytes)} download`,
    model.memoryBytes > 0 && `needs ${bytes(model.memoryBytes)} of memory`,
    model.licence,
  ];
  return (
    <li class={inUse ? "model in-use" : "model"} data-testid="model">
      <div class="grow">
        <h3>
          {model.title}
          {!model.measured && (
            <span title="How well this model reads beliefs has not been measured">
              <Badge label="Not measured" tone="plain" />
            </span>
          )}
        </h3>
        <p class="muted">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      {inUse ? (
        <Badge label="In use" tone="accent" icon="check" />
      ) : (
        <button
          type="button"
          class={model.selected ? "button primary" : "button"}
          aria-label={`${action} ${model.title}`}
          disabled={transfer.value !== null}
          onClick={() => void chooseModel(model.id)}
        >
          {!model.installed && <Icon name="download" />}
          {transfer.value?.id === model.id ? "Working…" : action}
        </button>
      )}
    </li>
  );
}
