import type { ComponentProps } from "preact";
import { useMemo } from "preact/hooks";
import { Card } from "./Card";

/** Each reply brings every card anew. Of hundreds, only those that differ are drawn again. */
export const SteadyCard = (props: ComponentProps<typeof Card>) =>
  useMemo(() => <Card {...props} />, [JSON.stringify(props)]);
