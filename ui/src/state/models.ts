import { computed, signal } from "@preact/signals";
import { backend, type OnProgress } from "../backend";
import type { ModelInfo, Progress, Reply } from "../bindings";
import { confirm } from "./dialog";
import { file } from "./document";
import { inspect } from "./inspection";
import { announce, attempt, error, messageOf } from "./messages";
import { startup } from "./project";
import { examine, settingsOpen } from "./settings";

export const modelsOpen = signal(false);
export const models = signal<ModelInfo[] | null>(null);
export const modelError = signal<string | null>(null);
/** A null id is an import. A download goes on while the dialog is closed. */
export const transfer = signal<{ id: string | null; progress: Progress } | null>(null);
/** The models whose download was cut short. The engine goes on from where each stopped. */
export const interrupted = signal<string[]>([]);

/** The id of the selected model, while it is not on this computer. */
export const missingModel = computed(() => startup.value?.missing ?? null);

export async function loadModels() {
  modelError.value = null;
  try {
    models.value = await backend.models();
  } catch (reason) {
    modelError.value = messageOf(reason);
  }
}

export async function openModels() {
  modelsOpen.value = true;
  await loadModels();
}

async function install(id: string | null, call: (on: OnProgress) => Promise<Reply<ModelInfo[]>>) {
  if (transfer.value) return;
  modelError.value = null;
  transfer.value = { id, progress: { stage: "Getting ready", fraction: null } };
  const others = interrupted.value.filter((each) => each !== id);
  try {
    const reply = await call((progress) => {
      if (!transfer.value) return;
      transfer.value = { id, progress };
      if (id && progress.fraction && !interrupted.value.includes(id)) {
        interrupted.value = [...others, id];
      }
    });
    if (reply.kind === "done") {
      interrupted.value = others;
      error.value = null;
      await showChange(reply.value, "The model is ready.");
      if (file.value) void inspect(file.value);
    } else announce("Cancelled.");
  } catch (reason) {
    (modelsOpen.value || missingModel.value ? modelError : error).value = messageOf(reason);
  } finally {
    transfer.value = null;
  }
}

async function showChange(list: ModelInfo[], news: string) {
  models.value = list;
  announce(news);
  // What is missing, and what else stands in the way, may have changed with it.
  startup.value = await backend.startup();
  if (settingsOpen.value) void examine();
}

export async function removeModel({ id, title, selected }: ModelInfo) {
  const text = selected
    ? "This is the model in use. Hunch cannot read beliefs until you choose another, or get this one again."
    : "This frees its space on the disk. To use it later, you will need to download or import it again.";
  if (!(await confirm(`Remove ${title}?`, text, "Remove the model"))) return;
  modelError.value = null;
  try {
    await showChange(await backend.removeModel(id), `Removed ${title}.`);
    interrupted.value = interrupted.value.filter((each) => each !== id);
  } catch (reason) {
    modelError.value = messageOf(reason);
  }
}

export const chooseModel = (id: string) => install(id, (on) => backend.useModel(id, on));
export const importModel = () => install(null, backend.importModel);
export const cancelTransfer = () => attempt(backend.cancelDownload());
