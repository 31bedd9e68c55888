import { openModels, transfer } from "../../state/models";
import { closeProject } from "../../state/navigation";
import { project } from "../../state/project";
import { theme, toggleTheme } from "../../state/theme";
import { percent } from "../../text/format";
import { Icon } from "../common/Icon";
import { IconButton } from "../common/IconButton";
import { Logo } from "../common/Logo";
import { ModeSwitch } from "./ModeSwitch";

export function TopBar() {
  const opened = project.value;
  const dark = theme.value === "dark";
  const downloaded = transfer.value?.progress.fraction ?? null;
  return (
    <header class={opened ? "top-bar" : "top-bar bare"}>
      <div class="top-start">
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
              Hunch
            </button>
            <Icon name="chevron" />
            <h1 title={opened.root}>{opened.name}</h1>
          </>
        )}
      </div>
      {opened && <ModeSwitch />}
      <div class="top-end">
        <button
          type="button"
          class="button quiet"
          data-testid="models"
          onClick={() => void openModels()}
        >
          <Icon name="chip" />
          Models{downloaded !== null && ` · ${percent(downloaded)}`}
        </button>
        <IconButton
          icon={dark ? "sun" : "moon"}
          label={dark ? "Use the light theme" : "Use the dark theme"}
          testId="theme"
          onClick={toggleTheme}
        />
      </div>
    </header>
  );
}
