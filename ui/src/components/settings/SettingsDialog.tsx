import { runOnSave, setRunOnSave } from "../../state/changes";
import { settingsOpen } from "../../state/settings";
import { chooseTheme, chosenTheme, type Theme } from "../../state/theme";
import { nextZoom, setZoom, stepZoom, zoom } from "../../state/zoom";
import { Dialog } from "../common/Dialog";
import { IconButton } from "../common/IconButton";
import { Switch } from "../common/Switch";
import { ForgetSetting } from "../privacy/ForgetSetting";
import { TourButton } from "../tour/TourOffer";
import { InUse } from "./InUse";

const THEMES: [Theme | null, string][] = [
  [null, "System"],
  ["light", "Light"],
  ["dark", "Dark"],
];

export const SettingsDialog = () => (
  <Dialog title="Settings" size="wide" onClose={() => (settingsOpen.value = false)}>
    <div class="dialog-body" data-testid="settings-screen">
      <div class="setting" role="group" aria-label="Theme">
        <strong class="grow">Theme</strong>
        <div class="modes">
          {THEMES.map(([theme, label]) => (
            <button
              type="button"
              aria-pressed={chosenTheme.value === theme}
              data-testid={`theme-${theme ?? "system"}`}
              onClick={() => chooseTheme(theme)}
            >
              {label}
            </button>
          ))}
        </div>
      </div>
      <Zoom />
      <div class="setting">
        <Switch
          label="Test on save"
          on={runOnSave.value}
          testId="setting-run-on-save"
          onChange={setRunOnSave}
        />
        <span class="grow" />
        <TourButton look="button" label="Take the tour" />
      </div>
      <ForgetSetting />
      <InUse />
    </div>
  </Dialog>
);

const Zoom = () => (
  <div class="setting" role="group" aria-label="Zoom">
    <strong class="grow">Zoom</strong>
    <button
      type="button"
      class="button quiet"
      title="Ctrl+0"
      data-testid="zoom-reset"
      disabled={zoom.value === 100}
      onClick={() => setZoom(100)}
    >
      Reset
    </button>
    <IconButton
      icon="skip"
      label="Zoom out"
      testId="zoom-out"
      disabled={!nextZoom(-1)}
      onClick={() => stepZoom(-1)}
    />
    <span class="zoom-level" data-testid="zoom-level">
      {zoom.value}%
    </span>
    <IconButton
      icon="plus"
      label="Zoom in"
      testId="zoom-in"
      disabled={!nextZoom(1)}
      onClick={() => stepZoom(1)}
    />
  </div>
);
