import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { file } from "../../state/document";
import { createFile, naming, renameFile } from "../../state/file-steps";
import { isCode, language } from "../../state/language";
import { attempt } from "../../state/messages";
import { createProject } from "../../state/navigation";
import { files } from "../../state/project";
import { baseName, folderOf } from "../../text/format";
import { languageOf } from "../../text/languages";
import { NameDialog } from "./NameDialog";

function whatItMakes(name: string): string {
  const base = baseName(name);
  const meant = files.value.length === 0 ? (languageOf(base) ?? language.value) : language.value;
  const { unit, newName } = meant;
  if (base === "")
    return `A ${unit} such as \`${newName}\`, or a data file such as \`scores.csv\`.`;
  if (base.includes(".") && languageOf(base) !== meant) return "This makes an empty data file.";
  return `This makes the ${unit} \`${base.replace(/\.\w+$/, "")}\`.`;
}

const whatFollows = (name: string) =>
  isCode(name)
    ? `Its ${language.value.unit} gets the new name wherever it is used, and keeps its cards.`
    : "Where your code names this file, you change that yourself.";

export function NamingDialogs() {
  const wanted = naming.value;
  if (!wanted) return null;
  if (wanted.kind === "project") return <NewProject />;
  return wanted.kind === "file" ? (
    <NameDialog
      title="New file"
      action="Create"
      initial={folderOf(file.peek() ?? "")}
      placeholder={language.value.newName}
      hint={whatItMakes}
      apply={createFile}
    />
  ) : (
    <NameDialog
      title={`Rename ${baseName(wanted.file)}`}
      action="Rename"
      initial={wanted.file}
      placeholder={wanted.file}
      hint={() => whatFollows(wanted.file)}
      apply={(name) => renameFile(wanted.file, name)}
    />
  );
}

function NewProject() {
  const [place, setPlace] = useState("");
  const take = (found: string | null) => found && setPlace(found);
  useEffect(() => void attempt(backend.usualPlace()).then(take), []);
  return (
    <NameDialog
      title="New project"
      action="Create"
      initial=""
      placeholder="Week 1"
      apply={(name) => createProject(place.trim(), name)}
    >
      <div class="place">
        <label class="labelled grow">
          Make its folder in
          <input
            class="field"
            spellcheck={false}
            data-testid="project-place"
            value={place}
            onInput={(event) => setPlace(event.currentTarget.value)}
          />
        </label>
        <button
          type="button"
          class="button"
          onClick={() => void attempt(backend.pickPlace()).then(take)}
        >
          Choose…
        </button>
      </div>
    </NameDialog>
  );
}
