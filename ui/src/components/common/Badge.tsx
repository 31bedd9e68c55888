import { Icon, type IconName } from "./Icon";

export type Tone = "good" | "bad" | "warning" | "accent" | "plain";
export type BadgeProps = { label: string; tone: Tone; icon?: IconName };

export const Badge = ({ label, tone, icon }: BadgeProps) => (
  <span class={`badge ${tone}`}>
    {icon && <Icon name={icon} />}
    {label}
  </span>
);
