import { assignment } from "../../state/assignment";
import { coursesOpen, openCourses } from "../../state/courses";
import { helpOpen } from "../../state/help";
import { openLibrary } from "../../state/library";
import { openModels, transfer } from "../../state/models";
import { closeProject, leaveCourses } from "../../state/navigation";
import { project } from "../../state/project";
import { openSettings } from "../../state/settings";
import { theme, toggleTheme } from "../../state/theme";
import { percent } from "../../text/format";
import { Icon, type IconName } from "../common/Icon";
import { IconButton } from "../common/IconButton";
import { Logo } from "../common/Logo";
import { ExportButton } from "./Export";
import { ModeSwitch } from "./ModeSwitch";

export function TopBar() {
  const opened = coursesOpen.value ? null : project.value;
  const dark = theme.value === "dark";
  const downloaded = transfer.value?.progress.fraction ?? null;
  return (
    <header
      class={opened ? "top-bar" : "top-bar bare"}
      tabIndex={-1}
      data-pane="[aria-pressed=true]"
    >
      <div class="top-start">
        {coursesOpen.value && (
          <button
            type="button"
            class="button quiet"
            data-testid="leave-courses"
            onClick={leaveCourses}
          >
            <Icon name="back" />
            {project.value ? "Back to your code" : "Back"}
          </button>
        )}
        {opened && (
          <>
            <button
              type="button"
              class="brand"
              title="Open something else"
              aria-label="Hunch: open something else"
              data-testid="home"
              onClick={() => void closeProject()}
            >
              <Logo />
              <span class="unless-narrow">Hunch</span>
            </button>
            <Icon name="chevron" />
            <h1 title={opened.root}>{assignment.value?.title ?? opened.name}</h1>
            <ExportButton />
          </>
        )}
      </div>
      {opened && <ModeSwitch />}
      <div class="top-end">
        <Destination icon="book" label="Courses" testId="courses" open={openCourses} />
        <Destination icon="shelf" label="Library" testId="library" open={openLibrary} />
        <Destination
          icon="chip"
          label={downloaded === null ? "Models" : `Models · ${percent(downloaded)}`}
          testId="models"
          open={openModels}
        />
        <IconButton
          icon={dark ? "sun" : "moon"}
          label={dark ? "Use the light theme" : "Use the dark theme"}
          testId="theme"
          onClick={toggleTheme}
        />
        <IconButton
          icon="sliders"
          label="Settings"
          testId="settings"
          onClick={() => void openSettings()}
        />
        <IconButton
          icon="help"
          label="Shortcuts and the tour (F1)"
          testId="help"
          onClick={() => (helpOpen.value = true)}
        />
      </div>
    </header>
  );
}

type Props = { icon: IconName; label: string; testId: string; open: () => Promise<void> };

const Destination = ({ icon, label, testId, open }: Props) => (
  <button
    type="button"
    class="button quiet"
    title={label}
    aria-label={label}
    data-testid={testId}
    onClick={() => void open()}
  >
    <Icon name={icon} />
    <span class="when-wide">{label}</span>
  </button>
);
