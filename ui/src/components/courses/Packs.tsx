import { adding, addPack, addSamplePack, chosenPack, shelf, shownPack } from "../../state/courses";
import { count } from "../../text/format";
import { LANGUAGES } from "../../text/languages";
import { Empty } from "../common/Empty";
import { ErrorNotice } from "../common/ErrorNotice";
import { Icon } from "../common/Icon";
import { Notice } from "../common/Notice";
import { ScreenTitle } from "../common/ScreenTitle";
import { BuildButton, BuildResult } from "./Build";
import { CourseProgress } from "./CourseProgress";
import { Pack } from "./Pack";

export function Packs() {
  const packs = shelf.value?.packs ?? [];
  const shown = shownPack.value;
  return (
    <div class="sheet">
      <div class="toolbar wrapping">
        <ScreenTitle text="Courses" />
        {shown && <AddButtons look="button" />}
        <BuildButton />
      </div>
      <ErrorNotice />
      <CourseProgress />
      <BuildResult />
      {shelf.value?.problems.map((problem) => (
        <Notice tone="warning" text={problem} testId="shelf-problem" />
      ))}
      {packs.length > 1 && (
        <div class="toolbar wrapping" role="group" aria-label="Your packs">
          {packs.map(({ id, title, exercises }) => (
            <button
              key={id}
              type="button"
              class="chip"
              aria-pressed={id === shown?.id}
              data-testid="choose-pack"
              data-pack={id}
              onClick={() => (chosenPack.value = id)}
            >
              {title} <small>{count(exercises.length, "exercise")}</small>
            </button>
          ))}
        </div>
      )}
      {shown && <Pack key={shown.id} pack={shown} />}
      {shelf.value && !shown && (
        <Empty
          icon="book"
          title="No packs yet"
          text="A pack is one file that holds a course’s exercises. Open the one from your lecturer, or drop it on this window."
        >
          <div class="hero-actions">
            <AddButtons look="button large" primary />
          </div>
        </Empty>
      )}
    </div>
  );
}

const AddButtons = ({ look, primary }: { look: string; primary?: boolean }) => (
  <>
    <button
      type="button"
      class={primary ? `${look} primary` : look}
      data-testid="add-pack"
      disabled={adding.value}
      onClick={() => void addPack(null)}
    >
      <Icon name="file" />
      Open a pack file
    </button>
    {LANGUAGES.map(({ name }) => (
      <button
        type="button"
        class={look}
        data-testid="add-sample-pack"
        data-language={name}
        disabled={adding.value}
        onClick={() => void addSamplePack(name)}
      >
        {name} sample
      </button>
    ))}
  </>
);
