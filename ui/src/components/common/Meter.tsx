type Props = { label: string; value: string; fraction: number };

export const Bar = ({ label, fraction }: Omit<Props, "value">) => (
  <div class="bar" role="progressbar" aria-label={label} aria-valuenow={Math.round(fraction * 100)}>
    <div style={{ width: `${Math.min(1, Math.max(0, fraction)) * 100}%` }} />
  </div>
);

export const Meter = ({ label, value, fraction, testId }: Props & { testId?: string }) => (
  <div class="meter">
    <span>{label}</span>
    <strong data-testid={testId}>{value}</strong>
    <Bar label={label} fraction={fraction} />
  </div>
);
