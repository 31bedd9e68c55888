import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";
import { Message } from "./Message";

type Props = { icon: IconName; title: string; text: string; children?: ComponentChildren };

export const Empty = ({ icon, title, text, children }: Props) => (
  <div class="empty" data-testid="empty">
    <span class="medal">
      <Icon name={icon} />
    </span>
    <h2>{title}</h2>
    <p>
      <Message text={text} />
    </p>
    {children}
  </div>
);
