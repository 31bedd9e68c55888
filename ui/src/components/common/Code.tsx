import { useMemo } from "preact/hooks";
import { tokensOf } from "../../editor/syntax";
import { language } from "../../state/language";
import { languageOf } from "../../text/languages";

/** `file` tells the language of code that may not be the open project's. */
export function Code({ source, file }: { source: string; file?: string }) {
  const written = languageOf(file) ?? language.value;
  const tokens = useMemo(() => tokensOf(source, written), [source, written]);
  return (
    <>{tokens.map(({ text, classes }) => (classes ? <span class={classes}>{text}</span> : text))}</>
  );
}
