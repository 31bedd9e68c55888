import { Icon, type IconName } from "./Icon";

type Props = {
  icon: IconName;
  label: string;
  onClick: () => void;
  testId?: string;
  disabled?: boolean;
  pressed?: boolean;
};

export const IconButton = ({ icon, label, onClick, testId, disabled, pressed }: Props) => (
  <button
    type="button"
    class="icon-button"
    title={label}
    aria-label={label}
    aria-pressed={pressed}
    data-testid={testId}
    disabled={disabled}
    onClick={onClick}
  >
    <Icon name={icon} />
  </button>
);
