// The two ways to select a card: its button, and a click anywhere that does nothing else.
import { toggleCard } from "../../state/focus";
import { IconButton } from "../common/IconButton";

const CONTROLS = "button, input, textarea, form, pre, .terminal";

export const SelectButton = ({ id, selected }: { id: string; selected: boolean }) => (
  <IconButton
    icon="target"
    label="Follow up on this card"
    testId="select-card"
    pressed={selected}
    onClick={() => toggleCard(id)}
  />
);

export const selectOnClick = (id: string) => (event: MouseEvent) => {
  const onControl = event.target instanceof Element && event.target.closest(CONTROLS);
  // Dragging over text to copy it ends in a click too.
  if (!onControl && !document.getSelection()?.toString()) toggleCard(id);
};
