// Reads the files that the user gives, and writes those that the user takes.

import { Refusal } from "../engine/engine-worker";
import type { Bytes } from "../work/bytes";
import { h } from "./dom";
import { toast } from "./notices";
import { t } from "./words";

export interface GivenFile {
  /** It starts from the folder that was given, if there was one, and includes its name. */
  path: string;
  name: string;
  bytes: Bytes;
}

export const MOST_MEBIBYTES = 512;

/** A folder's hidden files are left out, as the user's own view of it leaves them out. */
async function readAll(files: [path: string, file: File][]): Promise<GivenFile[]> {
  const visible = files.filter(([path]) => !/\/\.|(^|\/)__MACOSX\//.test(path));
  if (visible.reduce((size, [, file]) => size + file.size, 0) > MOST_MEBIBYTES << 20) {
    throw Refusal.of(t("files_too_large", MOST_MEBIBYTES), "size_limit");
  }
  const read = async ([path, file]: [string, File]): Promise<GivenFile> => {
    try {
      return { path, name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
    } catch {
      throw Refusal.of(t("cannot_read", path));
    }
  };
  const given = await Promise.all(visible.map(read));
  return withDistinctPaths(given.sort(byPath));
}

export function byPath(a: GivenFile, b: GivenFile): number {
  return a.path.localeCompare(b.path, "en", { numeric: true });
}

/** A file whose path is an earlier one's, or is `taken`, gets a number: `a.kp`, `a (2).kp`. */
export function withDistinctPaths(files: GivenFile[], taken: string[] = []): GivenFile[] {
  const used = new Set(taken);
  const given = new Set(files.map(({ path }) => path));
  return files.map((file) => {
    let { path } = file;
    const stem = stemOf(path);
    for (let number = 2; used.has(path) || (path !== file.path && given.has(path)); number++) {
      path = `${stem} (${number})${file.path.slice(stem.length)}`;
    }
    used.add(path);
    return { ...file, path, name: path.replace(/.*\//, "") };
  });
}

/** Returns no files if the user cancels. */
export function pickFiles(kind: "files" | "folder" = "files"): Promise<GivenFile[]> {
  return new Promise((resolve) => {
    const input = h("input", {
      type: "file",
      multiple: true,
      webkitdirectory: kind === "folder",
      onchange: () =>
        resolve(readAll([...(input.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]))),
      oncancel: () => resolve([]),
    });
    input.click();
  });
}

async function filesUnder(entry: FileSystemEntry): Promise<[string, File][]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: [string, File][] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) {
      return found;
    }
    found.push(...(await Promise.all(batch.filter(({ name }) => !name.startsWith(".")).map(filesUnder))).flat());
  }
}

/** Must be called during the drop. */
export async function droppedFiles(transfer: DataTransfer): Promise<GivenFile[]> {
  const found = [...transfer.items].map(async (item): Promise<[string, File][]> => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) {
      // Chromium does not list a dropped folder for a page that was opened from disk.
      return filesUnder(entry).catch(() => Promise.reject(Refusal.of(t("cannot_drop_folder", entry.name))));
    }
    return file ? [[file.name, file]] : [];
  });
  return readAll((await Promise.all(found)).flat());
}

export function stemOf(name: string): string {
  return name.replace(/(?<=.)\.[^./]*$/, "");
}

export function extensionOf(name: string): string {
  return name.slice(stemOf(name).length + 1).toLowerCase();
}

export function download(name: string, contents: string | Bytes): void {
  const url = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(t("copied"));
  } catch {
    toast(t("cannot_copy"), { isError: true });
  }
}
