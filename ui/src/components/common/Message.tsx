import { splitCode } from "../../text/inline";

/** A message from the engine, with its `backticks` as inline code. */
export const Message = ({ text }: { text: string }) => (
  <>{splitCode(text).map((part) => (part.code ? <code>{part.text}</code> : part.text))}</>
);
