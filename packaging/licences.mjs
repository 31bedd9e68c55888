// Writes a package's `licences` folder: one file for each kind of part, with every part and its licence's text.
// Usage: node licences.mjs FOLDER CACHE [cargo tree's options]
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const [out, cache, ...cargoOptions] = process.argv.slice(2);
const root = path.resolve(import.meta.dirname, "..");
const NOTICE = /^(un)?licen[cs]e|^copying|^copyright|^notice|^about\.html$/i;
const SOURCE_CODE = /\.(rs|js|class|cmake|py|spdx)$/;

// By Maven group. A jar from any other group stops the build until it is listed here.
const JAR_LICENCES = {
  "com.google.code.gson": { licence: "Apache-2.0" },
  "com.google.googlejavaformat": { licence: "Apache-2.0" },
  "org.jacoco": { licence: "EPL-2.0" },
  "org.junit.platform": { licence: "EPL-2.0" },
  "org.ow2.asm": { licence: "BSD-3-Clause", file: "ASM" },
};

const read = (...parts) => fs.readFileSync(path.join(...parts), "utf8").replaceAll("\r\n", "\n").trim();
const run = (program, args, cwd = root) =>
  execFileSync(program, args, { cwd, encoding: "utf8", maxBuffer: 1 << 28, stdio: ["ignore", "pipe", "inherit"] });

/** Also those of code that the folder has vendored. */
function noticesIn(folder) {
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      if (entry.isDirectory()) return entry.name === "node_modules" ? [] : noticesIn(path.join(folder, entry.name));
      return NOTICE.test(entry.name) && !SOURCE_CODE.test(entry.name) ? [read(folder, entry.name)] : [];
    });
}

/** For a part that names its licence and does not carry the text. */
function standardTexts(name, licence) {
  const folder = path.join(root, "packaging", "licences");
  const ids = (licence ?? "").split(/[\s/()]+/).filter((id) => id && id !== "OR" && id !== "AND");
  const known = ids.filter((id) => fs.existsSync(path.join(folder, `${id}.txt`)));
  if (!known.length || (licence.includes(" AND ") && known.length < ids.length)) {
    throw new Error(`${name} carries no text of its licence (${licence}). Add that to packaging/licences.`);
  }
  return known.map((id) => read(folder, `${id}.txt`));
}

function textsOf(name, licence, folder) {
  const own = fs.readdirSync(folder).some((file) => NOTICE.test(file) && !/^notice/i.test(file));
  const notices = noticesIn(folder);
  return own && notices.length ? notices : [...standardTexts(name, licence), ...notices];
}

function crates() {
  // Only `cargo tree` leaves out the optional dependencies that this build does not turn on.
  const tree = ["tree", "--locked", "--workspace", "--edges=normal", "--prefix=none", ...cargoOptions];
  const used = new Set(run("cargo", tree).split("\n").map((line) => line.split(" ", 2).join(" ")));
  const host = process.env.CARGO_BUILD_TARGET ?? run("rustc", ["--print", "host-tuple"]).trim();
  const metadata = ["metadata", "--locked", "--format-version=1", "--filter-platform", host, ...cargoOptions];
  return JSON.parse(run("cargo", metadata))
    .packages.filter(({ name, version, source }) => source && used.has(`${name} v${version}`))
    .map(({ name, version, license, authors, manifest_path }) => ({
      name: `${name} ${version}`,
      licence: license,
      authors: authors.join(", "),
      source: `https://crates.io/crates/${name}/${version}`,
      folder: path.dirname(manifest_path),
      texts: textsOf(name, license, path.dirname(manifest_path)),
    }));
}

function llama(crateParts) {
  const crate = crateParts.find(({ name }) => name.startsWith("llama-cpp-sys-2 "));
  const texts = noticesIn(path.join(crate.folder, "llama.cpp"));
  return [{ name: "llama.cpp and ggml", licence: "MIT", source: crate.source, texts }];
}

function windowPackages() {
  return Object.entries(JSON.parse(read(root, "ui", "package-lock.json")).packages)
    .filter(([folder, { dev, devOptional }]) => folder && !dev && !devOptional)
    .map(([folder, { version, license }]) => {
      const name = folder.split("node_modules/").at(-1);
      return {
        name: `${name} ${version}`,
        licence: license,
        source: `https://www.npmjs.com/package/${name}/v/${version}`,
        texts: textsOf(name, license, path.join(root, "ui", folder)),
      };
    });
}

function noticesInJar(file) {
  const jar = path.join(cache, "jdk", "bin", "jar");
  const entries = run(jar, ["--list", "--file", file])
    .split(/\r?\n/)
    .filter((entry) => NOTICE.test(path.basename(entry)) && !SOURCE_CODE.test(entry));
  if (!entries.length) return [];
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "hunch-jar-"));
  try {
    run(jar, ["--extract", "--file", file, ...entries], folder);
    return noticesIn(folder);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

function jars() {
  return read(root, "src-tauri", "runner", "jars.txt")
    .split("\n")
    .filter((line) => !line.startsWith("#"))
    .map((line) => {
      const [, name, coordinates] = line.split(" ");
      const [group, artifact, version] = coordinates.split(":");
      if (!JAR_LICENCES[group]) throw new Error(`Add the licence of ${coordinates} to packaging/licences.mjs.`);
      const { licence, file = licence } = JAR_LICENCES[group];
      return {
        name: `${artifact} ${version} (${name})`,
        licence,
        source: `https://repo1.maven.org/maven2/${group.replaceAll(".", "/")}/${artifact}/${version}/`,
        texts: [...standardTexts(name, file), ...noticesInJar(path.join(cache, "jars", name))],
      };
    });
}

function jdk() {
  const field = (name) => read(out, "..", "jdk", "release").match(new RegExp(`^${name}="(.*)"`, "m"))?.[1];
  const version = field("JAVA_RUNTIME_VERSION") ?? field("JAVA_VERSION");
  const legal = (name) => read(out, "..", "jdk", "legal", "java.base", name);
  return [
    {
      name: `OpenJDK ${version}. The notices of its own parts are in jdk/legal`,
      licence: "GPL-2.0-only WITH Classpath-exception-2.0",
      source: field("SOURCE_REPO") ?? "https://github.com/openjdk/jdk25u",
      texts: ["LICENSE", "ASSEMBLY_EXCEPTION", "ADDITIONAL_LICENSE_INFO"].map(legal),
    },
  ];
}

/** From the runtime in the package, in which set-up has kept the licences of every part. */
function python() {
  const home = path.join(out, "..", "python");
  const library = ["Lib", "lib/python3.14"].find((folder) => fs.existsSync(path.join(home, folder, "os.py")));
  const packages = path.join(home, library, "site-packages");
  const wheels = fs.readdirSync(packages).filter((name) => name.endsWith(".dist-info"));
  const part = (name, source, folder) => {
    const texts = noticesIn(folder);
    if (!texts.length) throw new Error(`${name} carries no text of its licence in ${folder}.`);
    return { name, source, texts };
  };
  return [
    ...fs.readdirSync(path.join(home, "licences")).map((build) => {
      const [name, version] = build.split("-");
      return part(`${name} ${version}`, `https://anaconda.org/conda-forge/${name}`, path.join(home, "licences", build));
    }),
    { name: "SQLite", licence: "public domain", source: "https://sqlite.org/copyright.html", texts: [] },
    ...wheels.map((folder) => {
      const [name, version] = folder.replace(".dist-info", "").split("-");
      return part(`${name} ${version}`, `https://pypi.org/project/${name}/${version}/`, path.join(packages, folder));
    }),
  ];
}

function models() {
  const catalogue = JSON.parse(read(root, "models", "catalogue.json"));
  return [catalogue.embedder, ...catalogue.models].map((model) => {
    const origin = model.base ? catalogue.models.find(({ id }) => id === model.base) : model;
    const change = model.base ? `, an adapter for ${origin.title}` : model.convert ? ", converted and quantised" : "";
    return {
      name: model.title + change,
      licence: model.licence,
      source: `https://huggingface.co/${origin.repository}/tree/${origin.revision}`,
      texts: standardTexts(model.title, model.licence),
    };
  });
}

/** Parts that share a text refer to one copy of it. */
function write(file, title, parts) {
  const numbers = new Map();
  const numberOf = (text) => numbers.get(text) ?? numbers.set(text, numbers.size + 1).get(text);
  const entries = parts.map(({ name, licence, authors, source, texts }) =>
    [
      name,
      `  Licence: ${licence ?? "as in its text"}`,
      ...(authors ? [`  Authors: ${authors}`] : []),
      `  Source: ${source}`,
      `  Texts: ${[...new Set(texts.map(numberOf))].join(", ")}`,
    ].join("\n"),
  );
  const texts = [...numbers].map(([text, number]) => `${"=".repeat(30)} Text ${number} ${"=".repeat(30)}\n\n${text}`);
  fs.writeFileSync(path.join(out, file), `${[title, ...entries, ...texts].join("\n\n")}\n`);
}

fs.mkdirSync(out, { recursive: true });
fs.copyFileSync(path.join(root, "LICENSE"), path.join(out, "hunch.txt"));
const crateParts = crates();
write("rust.txt", "The Rust crates that Hunch is built from", crateParts);
write("llama.cpp.txt", "What runs the language model", llama(crateParts));
write("window.txt", "The npm packages and fonts in Hunch's window", windowPackages());
write("java.txt", "The JDK and the jars", [...jdk(), ...jars()]);
write("python.txt", "Python, its libraries and its tools", python());
write("models.txt", "The models that Hunch includes or can download", models());
