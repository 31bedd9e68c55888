import { helpOpen } from "../../state/help";
import { Dialog } from "../common/Dialog";
import { TourButton } from "../tour/TourOffer";

const SHORTCUTS: Record<string, [keys: string[], does: string][]> = {
  "Getting around": [
    [["F6", "Shift+F6"], "Next or previous part of the window"],
    [["Ctrl+L"], "Go to the belief box"],
    [["Ctrl+1", "2", "3", "4"], "Test, Discover, Bug hunt, Plan"],
    [["↑", "↓", "Home", "End"], "Move among cards or files"],
    [["Ctrl+O"], "Open a folder"],
    [["←", "→"], "Resize, on the bar between two parts"],
  ],
  Files: [
    [["Ctrl+N"], "New file (on the first screen, new project)"],
    [["F2"], "Rename the file, and its class or module"],
    [["Delete", "Ctrl+Z"], "In the list: delete, undo"],
    [["Ctrl+Tab", "Ctrl+PgDn"], "Next tab"],
    [["Ctrl+Shift+Tab", "Ctrl+PgUp"], "Previous tab"],
    [["Ctrl+W"], "Close the tab"],
  ],
  "Beliefs and tests": [
    [["Enter"], "Send the belief"],
    [["↑"], "Bring back an earlier belief"],
    [["Ctrl+R"], "Run all the cards again"],
    [["Ctrl+E"], "Export your work to hand in"],
    [["Esc"], "Cancel, or close"],
  ],
  "In the editor": [
    [["Ctrl+S"], "Save"],
    [["F5"], "Run the program"],
    [["Ctrl+Space"], "Complete a name"],
    [["F12", "Ctrl+click"], "Go to where a name is defined"],
    [["F8"], "Next problem"],
    [["Ctrl+Shift+F"], "Format"],
    [["Ctrl+F"], "Find and replace"],
    [["Tab", "Shift+Tab"], "Indent more or less"],
    [["F6", "Esc then Tab"], "Leave the editor"],
  ],
  "In a replay": [
    [["←", "→"], "Step back or on"],
    [["Shift+←", "Shift+→"], "Step over a call"],
    [["Home", "End"], "First or last step"],
    [["↑", "↓", "Enter"], "Choose a value, and ask why"],
  ],
  "The window": [
    [["Ctrl++", "Ctrl+−"], "Zoom in or out"],
    [["Ctrl+0"], "Back to the usual size"],
    [["Ctrl+,"], "Settings"],
    [["F1"], "This sheet"],
  ],
};

export const HelpDialog = () => (
  <Dialog title="Keyboard shortcuts" size="broad" onClose={() => (helpOpen.value = false)}>
    <div
      class="dialog-body shortcuts"
      role="group"
      aria-label="Shortcuts"
      tabIndex={0}
      data-testid="shortcuts"
    >
      {Object.entries(SHORTCUTS).map(([title, rows]) => (
        <section>
          <h3 class="eyebrow">{title}</h3>
          <dl>
            {rows.map(([keys, does]) => (
              <div>
                <dt>{does}</dt>
                <dd>
                  {keys.map((key) => (
                    <kbd>{key}</kbd>
                  ))}
                </dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
    <div class="toolbar">
      <small class="grow">On a Mac, Command works in place of Ctrl.</small>
      <TourButton look="button" label="Take the tour" />
    </div>
  </Dialog>
);
