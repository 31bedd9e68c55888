type Props = { label: string; on: boolean; testId: string; onChange: (on: boolean) => void };

export const Switch = ({ label, on, testId, onChange }: Props) => (
  <button
    type="button"
    class="switch"
    role="switch"
    aria-checked={on}
    data-testid={testId}
    onClick={() => onChange(!on)}
  >
    <span class="switch-track" />
    {label}
  </button>
);
