import { openCourses } from "../../state/courses";
import { openSample, pick } from "../../state/navigation";
import { opening, startup } from "../../state/project";
import { ErrorNotice } from "../common/ErrorNotice";
import { Icon } from "../common/Icon";
import { Logo } from "../common/Logo";

export function Welcome() {
  const samples = startup.value?.samples ?? [];
  return (
    <main class="welcome" aria-busy={opening.value}>
      <div class="hero">
        <Logo />
        <h1>Got a hunch about your code?</h1>
        <p>
          Say what you think your Java does, in your own words. Hunch turns it into a real JUnit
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
      </div>
      {samples.length > 0 && (
        <section class="samples">
          <h2 class="eyebrow">Try a sample</h2>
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
