/** Splits a message at its `backticks`. One without a partner stays as it is. */
export const splitCode = (message: string) =>
  message
    .split(/`([^`]+)`/)
    .map((text, index) => ({ text, code: index % 2 === 1 }))
    .filter(({ text }) => text !== "");
