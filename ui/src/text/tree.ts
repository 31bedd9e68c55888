export type Row =
  | { kind: "folder"; path: string; name: string; depth: number; open: boolean }
  | { kind: "file"; path: string; name: string; depth: number };

type Folder = { path: string; folders: Map<string, Folder>; files: Map<string, string> };

const collator = new Intl.Collator("en", { numeric: true });
const byName = <V>(entries: Map<string, V>) =>
  [...entries].sort(([a], [b]) => collator.compare(a, b));
const emptyFolder = (path: string): Folder => ({ path, folders: new Map(), files: new Map() });

function buildTree(files: string[]): Folder {
  const root = emptyFolder("");
  for (const file of files) {
    const names = file.split("/");
    const fileName = names.pop() ?? file;
    let folder = root;
    for (const name of names) {
      const child = folder.folders.get(name) ?? emptyFolder(`${folder.path}${name}/`);
      folder.folders.set(name, child);
      folder = child;
    }
    folder.files.set(fileName, file);
  }
  return root;
}

/** A chain such as src/main/java takes one row, since the list is narrow. */
function joinChain(name: string, folder: Folder): [string, Folder] {
  const [only] = folder.folders;
  return only && folder.folders.size === 1 && folder.files.size === 0
    ? joinChain(`${name}/${only[0]}`, only[1])
    : [name, folder];
}

/** The visible rows of the file list. A folder's path ends with a slash. */
export function treeRows(files: string[], isOpen: (folder: string) => boolean): Row[] {
  const rows: Row[] = [];
  const addRows = (parent: Folder, depth: number) => {
    for (const entry of byName(parent.folders)) {
      const [name, folder] = joinChain(...entry);
      const open = isOpen(folder.path);
      rows.push({ kind: "folder", path: folder.path, name, depth, open });
      if (open) addRows(folder, depth + 1);
    }
    for (const [name, path] of byName(parent.files)) rows.push({ kind: "file", path, name, depth });
  };
  addRows(buildTree(files), 0);
  return rows;
}
