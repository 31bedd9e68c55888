import { render } from "preact";
import { App } from "./components/shell/App";
import { listenToDesktop } from "./desktop";
import { listenToShortcuts } from "./shortcuts";
import { recallRunOnSave } from "./state/changes";
import { start } from "./state/navigation";
import { applyTheme } from "./state/theme";
import "./styles/index.css";

applyTheme();
recallRunOnSave();
const root = document.getElementById("app");
if (root) render(<App />, root);
void start();
listenToShortcuts();
listenToDesktop();
