import { expect, test } from "vitest";
import { done } from "./fixtures";
import { doctor, model } from "./setup-fixtures";
import { all, click, emit, later, one, openWindow, shows, started } from "./window";

test("a missing model is fetched only when asked for, and a cancelled download resumes", async () => {
  const { reply, release } = later();
  const replies = [reply, done([model("small", { installed: true, selected: true })])];
  const calls = await openWindow({
    startup: () => started({ opened: null, missing: replies.length > 0 ? "small" : null }),
    models: () => [model("small", { selected: true })],
    use_model: () => replies.shift(),
    cancel_download: () => release({ kind: "cancelled" }),
  });
  await shows("download-model", "Download (3.4 GB)");
  expect(calls("use_model")).toEqual([]);
  await click("download-model");
  emit(calls("use_model")[0]?.progress, { stage: "Downloading", fraction: 0.4 });
  await shows("missing-model", "40%");
  await click("cancel");
  await shows("download-model", "Resume");
  await click("download-model");
  expect(calls("use_model").map(({ id }) => id)).toEqual(["small", "small"]);
  expect(all("missing-model")).toEqual([]);
});

test("a download that fails says why, beside the button to try again", async () => {
  await openWindow({
    startup: () => started({ missing: "small" }),
    models: () => [model("small")],
    use_model: () => Promise.reject(new Error("There is no network")),
  });
  await click("download-model");
  await shows("missing-model", "There is no network");
  expect(all("download-model")).toHaveLength(1);
});

test("removing a model, or choosing one that is too large, is asked about first", async () => {
  const large = model("large", { fits: false });
  const calls = await openWindow({
    models: () => [large, model("spare", { installed: true, removable: true })],
    remove_model: () => [large],
    use_model: () => done([large]),
  });
  await click("models");
  await shows("model", "Not enough memory");
  await click("remove-model");
  expect(calls("remove_model")).toEqual([]);
  await click("decide");
  expect([calls("remove_model"), all("model").length]).toEqual([[{ id: "spare" }], 1]);
  await click("use-model");
  expect(calls("use_model")).toEqual([]);
  await click("decide");
  expect(calls("use_model")).toHaveLength(1);
});

test("a notice at the start is no error, and can be dismissed", async () => {
  await openWindow({ startup: () => started({ notice: "The GPU failed" }) });
  await shows("startup-notice", "The GPU failed");
  expect(one("startup-notice").getAttribute("role")).toBeNull();
  await click("dismiss-notice");
  expect(all("startup-notice")).toEqual([]);
});

test("settings show what is in use, after a check that can be repeated", async () => {
  let failed = false;
  await openWindow({
    doctor: () => {
      if (failed) return doctor({ ok: false, java: null, problems: ["Install <b>Java</b>"] });
      failed = true;
      return Promise.reject(new Error("The check timed out"));
    },
  });
  await click("settings");
  await shows("error", "The check timed out");
  await click("check-again");
  await shows("doctor", "Vulkan (NVIDIA T400)");
  await shows("doctor", "JavaNot found");
  await shows("doctor-problem", "Install <b>Java</b>");
  expect(one("doctor").textContent).not.toContain("Adapter");
});
