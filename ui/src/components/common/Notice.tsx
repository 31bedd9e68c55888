import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";
import { Message } from "./Message";
import { scrollStop } from "./scrollStop";

const ICONS = {
  info: "info",
  good: "check",
  warning: "warning",
  error: "warning",
} satisfies Record<string, IconName>;

type Props = {
  text: string;
  tone?: keyof typeof ICONS;
  testId?: string;
  children?: ComponentChildren;
};

export const Notice = ({ text, tone = "info", testId, children }: Props) => (
  <div class={`notice ${tone}`} role={tone === "error" ? "alert" : undefined} data-testid={testId}>
    <Icon name={ICONS[tone]} />
    <p tabIndex={scrollStop(text)}>
      <Message text={text} />
    </p>
    {children}
  </div>
);
