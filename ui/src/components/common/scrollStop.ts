/** The tab index for a box that scrolls when its text is long, which the keyboard must then reach. */
export const scrollStop = (text: string) =>
  text.length > 200 || text.split("\n").length > 4 ? 0 : undefined;
