import { openCourses } from "../../state/courses";
import { naming } from "../../state/file-steps";
import { language, setLanguage } from "../../state/language";
import { openSample, pick } from "../../state/navigation";
import { forgotten, opening, startup } from "../../state/project";
import { tourSeen } from "../../state/tour";
import { ErrorNotice } from "../common/ErrorNotice";
import { Icon } from "../common/Icon";
import { LanguageChoice } from "../common/LanguageChoice";
import { Logo } from "../common/Logo";
import { Notice } from "../common/Notice";
import { ScreenTitle } from "../common/ScreenTitle";
import { TourButton, TourOffer } from "../tour/TourOffer";
import { Recents } from "./Recents";

export function Welcome() {
  const samples = (startup.value?.samples ?? []).filter(
    (it) => it.language === language.value.name,
  );
  return (
    <main class="welcome" aria-busy={opening.value} tabIndex={-1} data-pane>
      <div class="hero">
        <Logo />
        <ScreenTitle text="Got a hunch about your code?" />
        <p>
          Say what you think your Java or Python does, in your own words. Hunch turns it into a real
          test and shows you what happens.
        </p>
        <div class="hero-actions">
          <button type="button" class="button primary large" onClick={() => void pick(true)}>
            <Icon name="folder" />
            Open a folder
          </button>
          <button type="button" class="button large" onClick={() => void pick(false)}>
            <Icon name="file" />
            Open a file
          </button>
          <button
            type="button"
            class="button large"
            data-testid="new-project"
            onClick={() => (naming.value = { kind: "project" })}
          >
            <Icon name="plus" />
            New project
          </button>
          <button
            type="button"
            class="button large"
            data-testid="welcome-courses"
            onClick={() => void openCourses()}
          >
            <Icon name="book" />
            Courses
          </button>
        </div>
        <small>
          Or drop a file or folder on this window. Your code never leaves this computer.
        </small>
        <ErrorNotice />
        {forgotten.value && <Notice tone="good" text={forgotten.value} testId="forgotten" />}
      </div>
      {!tourSeen.value && <TourOffer />}
      <Recents />
      {samples.length > 0 && (
        <section class="shelf" aria-label="Samples">
          <div class="toolbar">
            <h2 class="eyebrow">Try a sample</h2>
            <LanguageChoice onChoose={setLanguage} />
            <span class="grow" />
            {tourSeen.value && <TourButton look="button quiet small" label="Take the tour" />}
          </div>
          <div class="sample-tiles">
            {samples.map(({ id, title, about, beliefs }) => (
              <button
                type="button"
                class="sample"
                data-testid={`sample-${id}`}
                onClick={() => void openSample(id)}
              >
                <strong>{title}</strong>
                <span>{about}</span>
                {beliefs[0] && <q>{beliefs[0]}</q>}
              </button>
            ))}
          </div>
        </section>
      )}
    </main>
  );
}
