import type { Doctor, ModelInfo, Sample } from "../src/bindings";

export const model = (id: string, changes: Partial<ModelInfo> = {}): ModelInfo => ({
  id,
  title: `Model ${id}`,
  licence: "Apache-2.0",
  downloadBytes: 3.4e9,
  memoryBytes: 1.5e9,
  measured: true,
  installed: false,
  selected: false,
  about: "Reads beliefs well.",
  recommended: false,
  fits: true,
  removable: false,
  ...changes,
});

export const doctor = (changes: Partial<Doctor> = {}): Doctor => ({
  ok: true,
  model: "Model small",
  adapter: null,
  writer: null,
  backend: "Vulkan (NVIDIA T400), 24 of 24 layers",
  cpu_features: ["AVX2", "FMA"],
  java: "25.0.1",
  python: "3.14.0",
  containment: "Landlock",
  notices: [],
  problems: [],
  ...changes,
});

export const sample: Sample = {
  id: "factorial",
  language: "Java",
  title: "Factorial",
  about: "One method with a loop.",
  beliefs: ["i think 5 should give 100"],
};
