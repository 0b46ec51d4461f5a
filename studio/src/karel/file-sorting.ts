// Sorts the files that the user gives. Each ends in exactly one list, so none is passed over in silence.

import { type EngineWorker, quickWorker, Refusal } from "../engine/engine-worker";
import { h } from "../ui/dom";
import { byPath, extensionOf, type GivenFile, MOST_MEBIBYTES, stemOf } from "../ui/files";
import { t } from "../ui/words";
import { type PackageFiles, readPackage } from "./cases/package";
import type { FileReading, ZipListing } from "./protocol";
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
const WORLDS = ["in", "mundo", "mdo"];
/** Pupils save their programs with these endings too, and so does whoever writes a note. */
const PLAIN_TEXTS = ["txt", ""];
const PACKAGE_PART = /\/(cases\/|casos\/|statements\/|testplan$|settings\.json$)/i;
/** A class's zip may hold a zip from each pupil. */
const MOST_NESTED_ZIPS = 3;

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
  const folders = files.flatMap(({ path }) => /^(.+?)\/cases\/.+\.(in|mundo)(\.txt)?$/i.exec(path)?.[1] ?? []);
  const paths = [...new Set(folders), ...files.flatMap(({ path }) => (extensionOf(path) === "zip" ? path : []))];
  return paths.filter((path) => !paths.some((other) => path.startsWith(`${other}/`)));
}

function isIn(path: string, file: GivenFile): boolean {
  return `${file.path}/`.startsWith(`${path}/`);
}

/** Returns a zip's files as a folder of its name, and those that cannot be read. */
export async function unzip(worker: EngineWorker, zip: GivenFile): Promise<[GivenFile[], LeftOut[]]> {
  const reply = await worker.attempt({ args: ["studio", "unzip", "zip"], files: [["zip", zip.bytes]] });
  const { files } = JSON.parse(reply.stdout) as ZipListing;
  const contents = new Map(reply.files);
  const wrapper = `${stemOf(zip.name)}/`;
  const skipped = files.every(({ path }) => path.startsWith(wrapper)) ? wrapper.length : 0;
  const [given, leftOut]: [GivenFile[], LeftOut[]] = [[], []];
  files.forEach(({ path: inner, unreadable = "" }, at) => {
    const [path, bytes] = [`${stemOf(zip.path)}/${inner.slice(skipped)}`, contents.get(String(at))];
    if (bytes) {
      given.push({ path, name: path.replace(/.*\//, ""), bytes });
    } else {
      leftOut.push({ path, reason: unreadable });
    }
  });
  return [given.sort(byPath), leftOut];
}

/** A zip with a part that only a package has is a faulty package, and its programs are no pupils'. */
async function holdsPrograms(files: GivenFile[], unread: LeftOut[], isClass: boolean): Promise<boolean> {
  const paths = [...files, ...unread].map(({ path }) => path);
  if (paths.some((path) => PACKAGE_PART.test(path))) {
    return false;
  }
  if (isClass || paths.some((path) => isProgramName(path) || extensionOf(path) === "zip")) {
    return paths.length > 0;
  }
  const plain = files.filter(({ name }) => PLAIN_TEXTS.includes(extensionOf(name)));
  return (await Promise.all(plain.map(readFile))).some(({ kind }) => kind === "program");
}

/** With `isClass`, the user has said that the files are a class's programs. */
export async function sortFiles(worker: EngineWorker, files: GivenFile[], isClass: boolean): Promise<SortedFiles> {
  const sorted: SortedFiles = { problems: [], programs: [], data: [], leftOut: [] };
  const refuse = (path: string) => (failure: unknown) => {
    if (!(failure instanceof Refusal)) {
      throw failure;
    }
    const { source, cause, message } = failure.complaint;
    sorted.leftOut.push({ path, reason: source === path || source === "zip" ? cause : message });
    return [];
  };
  let unzippedBytes = 0;
  /** Returns the files of a zip of programs. Of anything else, it throws why that is no package. */
  const programsIn = async (zip: GivenFile | undefined, failure: unknown): Promise<GivenFile[]> => {
    if (zip && failure instanceof Refusal) {
      if (unzippedBytes > MOST_MEBIBYTES << 20) {
        throw Refusal.of(t("files_too_large", MOST_MEBIBYTES));
      }
      const [inner, unread] = await unzip(worker, zip);
      unzippedBytes += inner.reduce((size, { bytes }) => size + bytes.length, 0);
      if (await holdsPrograms(inner, unread, isClass)) {
        sorted.leftOut.push(...unread);
        return inner;
      }
    }
    throw failure;
  };
  /** Takes the packages out of the files, and returns the rest, with the contents of each zip of programs. */
  const withoutPackages = async (given: GivenFile[], depth: number): Promise<GivenFile[]> => {
    const paths = packagePaths(given);
    let rest = given.filter((file) => !paths.some((path) => isIn(path, file)));
    for (const path of paths) {
      const inside = given.filter((file) => isIn(path, file));
      const packed: PackageFiles = { path, files: inside.map((file) => [file.path, file.bytes]) };
      try {
        sorted.problems.push({ ...packed, opened: await readPackage(worker, packed) });
      } catch (failure) {
        const zip = inside.find((file) => file.path === path && depth < MOST_NESTED_ZIPS);
        rest = rest.concat(await withoutPackages(await programsIn(zip, failure).catch(refuse(path)), depth + 1));
      }
    }
    return rest;
  };

  const loose = await withoutPackages(files, 0);
  const read = (await Promise.all(loose.map((file) => readFile(file).catch(refuse(file.path))))).flat();
  const isPlain = ({ kind, name }: ReadFile): boolean => kind === "other" && PLAIN_TEXTS.includes(extensionOf(name));
  const arePlainPrograms =
    isClass || read.some(({ kind }) => kind === "program") || (packagePaths(files).length === 0 && read.every(isPlain));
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
