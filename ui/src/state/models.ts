import { signal } from "@preact/signals";
import { backend, type OnProgress } from "../backend";
import type { ModelInfo, Progress, Reply } from "../bindings";
import { file } from "./document";
import { inspect } from "./inspection";
import { announce, attempt, error, messageOf } from "./messages";
import { startup } from "./project";

export const modelsOpen = signal(false);
export const models = signal<ModelInfo[] | null>(null);
export const modelError = signal<string | null>(null);
/** A null id is an import. A download goes on while the dialog is closed. */
export const transfer = signal<{ id: string | null; progress: Progress } | null>(null);

export async function openModels() {
  modelsOpen.value = true;
  modelError.value = null;
  try {
    models.value = await backend.models();
  } catch (reason) {
    modelError.value = messageOf(reason);
  }
}

async function install(id: string | null, call: (on: OnProgress) => Promise<Reply<ModelInfo[]>>) {
  if (transfer.value) return;
  modelError.value = null;
  transfer.value = { id, progress: { stage: "Getting ready", fraction: null } };
  try {
    const reply = await call((progress) => {
      if (transfer.value) transfer.value = { id, progress };
    });
    if (reply.kind === "done") await showInstalled(reply.value);
  } catch (reason) {
    (modelsOpen.value ? modelError : error).value = messageOf(reason);
  } finally {
    transfer.value = null;
  }
}

async function showInstalled(list: ModelInfo[]) {
  models.value = list;
  error.value = null;
  announce("The model is ready.");
  if (file.value) void inspect(file.value);
  // The model may not have been the only set-up problem.
  if (startup.value?.problem) startup.value = await backend.startup();
}

export const chooseModel = (id: string) => install(id, (on) => backend.useModel(id, on));
export const importModel = () => install(null, backend.importModel);
export const cancelTransfer = () => attempt(backend.cancelDownload());
