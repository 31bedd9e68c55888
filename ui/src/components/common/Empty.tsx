import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

type Props = { icon: IconName; title: string; text: string; children?: ComponentChildren };

export const Empty = ({ icon, title, text, children }: Props) => (
  <div class="empty">
    <span class="medal">
      <Icon name={icon} />
    </span>
    <h2>{title}</h2>
    <p>{text}</p>
    {children}
  </div>
);
