import { Icon, type IconName } from "./Icon";

export type Tone = "good" | "bad" | "warning" | "accent" | "plain";
export type BadgeProps = { label: string; tone: Tone; icon?: IconName; testId?: string };

export const Badge = ({ label, tone, icon, testId }: BadgeProps) => (
  <span class={`badge ${tone}`} data-testid={testId}>
    {icon && <Icon name={icon} />}
    {label}
  </span>
);
