import type { ComponentChildren } from "preact";
import type { CardView } from "../../bindings";

type Props = { card: CardView; badge: ComponentChildren; children?: ComponentChildren };

export const CardHead = ({ card, badge, children }: Props) => (
  <div class="card-head">
    {badge}
    <p class="card-belief">
      {card.origin === "console"
        ? "From a run in the console"
        : card.belief && <q>{card.belief}</q>}
    </p>
    {children}
  </div>
);
