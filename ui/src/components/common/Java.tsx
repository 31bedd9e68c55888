import { useMemo } from "preact/hooks";
import { javaTokens } from "../../editor/syntax";

export function Java({ source }: { source: string }) {
  const tokens = useMemo(() => javaTokens(source), [source]);
  return (
    <>{tokens.map(({ text, classes }) => (classes ? <span class={classes}>{text}</span> : text))}</>
  );
}
