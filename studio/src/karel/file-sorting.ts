// Sorts the files that the user gives. Each ends in exactly one list, so none is passed over in silence.

import { type EngineWorker, quickWorker, Refusal } from "../engine/engine-worker";
import { h } from "../ui/dom";
import { extensionOf, type GivenFile } from "../ui/files";
import { t } from "../ui/words";
import { type PackageFiles, readPackage } from "./cases/package";
import type { FileReading } from "./protocol";
import type { Package } from "./work";

export type ReadFile = GivenFile & FileReading;

export interface LeftOut {
  path: string;
  reason: string;
}

export type Problem = PackageFiles & { opened: Package };

export interface SortedFiles {
  problems: Problem[];
  programs: ReadFile[];
  /** These are the worlds, with their conditions and results. */
  data: ReadFile[];
  leftOut: LeftOut[];
}

const PROGRAMS = ["kp", "kj", "rk", "pas", "java"];
const WORLDS = ["in", "mdo"];
/** Pupils save their programs with these endings too, and so does whoever writes a note. */
const PLAIN_TEXTS = ["txt", ""];

export function isProgramName(name: string): boolean {
  return PROGRAMS.includes(extensionOf(name));
}

/** A file's ending tells what it is, whatever slip its text has. Failing that, its text does. */
export async function readFile(file: GivenFile): Promise<ReadFile> {
  const extension = extensionOf(file.name);
  if (WORLDS.includes(extension) || extension === "kec") {
    return { ...file, kind: extension === "kec" ? "conditions" : "world", text: "" };
  }
  const reading = await quickWorker.ask<FileReading>({
    args: ["studio", "file", "file"],
    files: [["file", file.bytes]],
  });
  return {
    ...file,
    ...reading,
    kind: isProgramName(file.name) ? "program" : extension === "out" ? "result" : reading.kind,
  };
}

/** Returns the outermost folders that hold a `cases` folder with worlds, and the zips that are in none of them. */
function packagePaths(files: GivenFile[]): string[] {
  const folders = files.flatMap(({ path }) => /^(.+?)\/cases\/.+\.in(\.txt)?$/i.exec(path)?.[1] ?? []);
  const paths = [...new Set(folders), ...files.flatMap(({ path }) => (extensionOf(path) === "zip" ? path : []))];
  return paths.filter((path) => !paths.some((other) => path.startsWith(`${other}/`)));
}

function isIn(path: string, file: GivenFile): boolean {
  return `${file.path}/`.startsWith(`${path}/`);
}

/** With `isClass`, the user has said that the files are a class's programs. */
export async function sortFiles(worker: EngineWorker, files: GivenFile[], isClass: boolean): Promise<SortedFiles> {
  const sorted: SortedFiles = { problems: [], programs: [], data: [], leftOut: [] };
  const refuse = (path: string) => (failure: unknown) => {
    if (!(failure instanceof Refusal)) {
      throw failure;
    }
    const { source, cause, message } = failure.complaint;
    sorted.leftOut.push({ path, reason: source === path ? cause : message });
    return [];
  };
  const paths = packagePaths(files);
  const problemAt = async (path: string): Promise<Problem[]> => {
    const packed: PackageFiles = {
      path,
      files: files.flatMap((file) => (isIn(path, file) ? [[file.path, file.bytes]] : [])),
    };
    return readPackage(worker, packed).then((opened) => [{ ...packed, opened }], refuse(path));
  };
  sorted.problems = (await Promise.all(paths.map(problemAt))).flat();

  const loose = files.filter((file) => !paths.some((path) => isIn(path, file)));
  const read = (await Promise.all(loose.map((file) => readFile(file).catch(refuse(file.path))))).flat();
  const isPlain = ({ kind, name }: ReadFile): boolean => kind === "other" && PLAIN_TEXTS.includes(extensionOf(name));
  const arePlainPrograms =
    isClass || read.some(({ kind }) => kind === "program") || (paths.length === 0 && read.every(isPlain));
  for (const file of read) {
    if (file.kind === "program" || (arePlainPrograms && isPlain(file))) {
      sorted.programs.push(file);
    } else if (file.kind === "other") {
      sorted.leftOut.push({ path: file.path, reason: t("not_of_karel") });
    } else {
      sorted.data.push(file);
    }
  }
  return sorted;
}

/** Lists the files under each reason. */
export function leftOutList(title: string, leftOut: LeftOut[]): HTMLElement {
  const item = (reason: string): Node => {
    const paths = leftOut.flatMap((each) => (each.reason === reason ? each.path : []));
    return h("li", {}, h("strong", {}, paths.join(", ")), `: ${reason}`);
  };
  const reasons = [...new Set(leftOut.map(({ reason }) => reason))];
  return h("div", { class: "note limit left-out", tabindex: 0 }, title, h("ul", {}, reasons.map(item)));
}
