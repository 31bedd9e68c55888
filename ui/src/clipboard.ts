/** Acts on the selection as its key would, so it can be undone. */
export const command = (name: "cut" | "copy" | "paste" | "insertText", text?: string) =>
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- it has no successor for that
  document.execCommand(name, false, text);

/** WebKit has the command, and Windows' web view only the clipboard API. */
export async function paste() {
  if (!command("paste")) command("insertText", await navigator.clipboard.readText());
}

export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

/** WebKitGTK withholds the clipboard API from some origins. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = command("copy");
  document.removeEventListener("copy", fill);
  return copied;
}
