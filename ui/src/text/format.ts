export const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

/** Never rounds up to 100%, which would say that nothing is left. */
export const percent = (fraction: number) =>
  `${fraction < 1 ? Math.min(99, Math.round(fraction * 100)) : 100}%`;

export const bytes = (n: number) =>
  n >= 1e9 ? `${(n / 1e9).toFixed(1)} GB` : `${Math.max(1, Math.round(n / 1e6))} MB`;

/** For a file of the student's, which may be tiny. */
export const fileSize = (n: number) =>
  n < 1e3 ? count(n, "byte") : n < 1e6 ? `${Math.round(n / 1e3)} kB` : bytes(n);

export const baseName = (file: string) => file.slice(file.lastIndexOf("/") + 1);

/** A runner puts `$` before a class that is inside a module or another class. */
export const testName = (name: string) => name.replaceAll("$", ".");

export const folderOf = (file: string) => file.slice(0, file.lastIndexOf("/") + 1);

/** `[2, 3, 4, 7]` becomes "2–4, 7". */
export function lineRanges(lines: number[]): string {
  const ranges: [number, number][] = [];
  for (const line of [...lines].sort((a, b) => a - b)) {
    const last = ranges[ranges.length - 1];
    if (last && line <= last[1] + 1) last[1] = line;
    else ranges.push([line, line]);
  }
  return ranges.map(([from, to]) => (from === to ? `${from}` : `${from}–${to}`)).join(", ");
}

/** Rounds up, so that it reads 0:00 only once the time has gone. */
export function clock(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const two = (n: number) => String(n % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const start = minutes >= 60 ? `${Math.floor(minutes / 60)}:${two(minutes)}` : `${minutes}`;
  return `${start}:${two(seconds)}`;
}

export const dateAndTime = (ms: number) =>
  new Date(ms).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
