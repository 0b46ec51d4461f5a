// The files that the Karel tab takes.

import type { Files } from "../engine/instance";
import { quickLane, Refusal } from "../engine/lane";
import type { Context } from "../shell/tab";
import { askFor } from "../ui/dialog";
import { type GivenFile, pickFiles, stemOf } from "../ui/files";
import type { MenuItem } from "../ui/menu";
import { toast } from "../ui/notices";
import { t } from "../ui/words";
import type { Bench } from "./bench";
import { readWorld } from "./cases/cases";
import { compareRequest } from "./cases/grading";
import { showClass } from "./cases/scores";
import type { Analysis, Comparison } from "./protocol";
import { freeName, newCase, type OwnCase, store, type Work } from "./work";

type Kind = "program" | "world" | "result" | "other";

interface Reading extends GivenFile {
  kind: Kind;
  text: string;
}

const BY_EXTENSION: Partial<Record<string, Kind>> = {
  kp: "program",
  kj: "program",
  rk: "program",
  in: "world",
  mdo: "world",
  out: "result",
  kec: "other",
};

function extensionOf(name: string): string {
  return name.slice(stemOf(name).length + 1).toLowerCase();
}

function asFiles(files: GivenFile[]): Files {
  return files.map(({ path, bytes }) => [path, bytes]);
}

/** The engine reads every encoding that editors save in. A file with no known extension is told by its text. */
async function read(file: GivenFile): Promise<Reading> {
  const named = BY_EXTENSION[extensionOf(file.name)];
  if (named === "world" || named === "other") {
    return { ...file, kind: named, text: "" };
  }
  const { text, syntax } = await quickLane.ask<Analysis>({
    args: ["studio", "code", "file"],
    files: [["file", file.bytes]],
  });
  const told = syntax
    ? "program"
    : text.includes("<ejecucion")
      ? "world"
      : text.includes("<resultados")
        ? "result"
        : "other";
  return { ...file, kind: named ?? told, text: text.replace(/^\uFEFF/, "") };
}

/** The folder nearest the top that holds a `cases` folder. */
function packageRoot(files: GivenFile[]): string | undefined {
  const roots = files.flatMap(({ path }) => /^(.+?)\/cases\/[^/]+\.in$/.exec(path)?.[1] ?? []);
  return roots.sort((a, b) => a.length - b.length)[0];
}

/** The files that have a world's name, and this extension. */
function beside(files: Reading[], world: GivenFile, extension: string): Reading[] {
  return files.filter(
    ({ path }) => stemOf(path).toLowerCase() === stemOf(world.path).toLowerCase() && extensionOf(path) === extension,
  );
}

async function casesIn(files: Reading[]): Promise<OwnCase[]> {
  const caseOf = async (world: Reading): Promise<OwnCase> => {
    const { xml, warnings } = await readWorld(
      ...asFiles([world, ...(extensionOf(world.name) === "mdo" ? beside(files, world, "kec") : [])]),
    );
    warnings.forEach(({ message }) => toast(`${world.name}: ${message}`));
    const [result] = beside(files, world, "out");
    if (result) {
      await checkResult(result.name, xml, result.text);
    }
    return newCase(stemOf(world.name), xml, result?.text);
  };
  return Promise.all(files.filter(({ kind }) => kind === "world").map(caseOf));
}

async function judgeClass(bench: Bench, programs: GivenFile[]): Promise<void> {
  if (programs.length > 0) {
    showClass(await bench.grading.judgeClass(asFiles(programs)));
  }
}

async function openPackage(bench: Bench, path: string, files: GivenFile[]): Promise<void> {
  await bench.grading.openPackage(path, asFiles(files));
  toast(t("opened_package", path));
}

function isText({ text }: Reading): boolean {
  return text.trim() !== "" && !text.includes("\0");
}

/** Each goes to the user's world of its name; a single one with no such world, to the current world. */
async function resultsIn(files: Reading[]): Promise<Map<string, string>> {
  const { cases, current } = store.value;
  const paired = files.flatMap((file) => (file.kind === "world" ? beside(files, file, "out") : []));
  const loose = files.filter((file) => file.kind === "result" && !paired.includes(file));
  const results = new Map<string, string>();
  for (const { name, text } of loose) {
    const named = cases.find((each) => each.name.toLowerCase() === freeName(stemOf(name), []).toLowerCase());
    const world = named ?? (files.length === 1 ? cases[current] : undefined);
    if (!world) {
      throw Refusal.of(t("result_without_world", name));
    }
    await checkResult(name, world.xml, text);
    results.set(world.name, text);
  }
  return results;
}

async function checkResult(name: string, xml: string, text: string): Promise<void> {
  if (!(await quickLane.ask<Comparison>(compareRequest(["world", xml], text, null))).expected) {
    throw Refusal.of(t("not_a_result", name));
  }
}

/** Everything is read before anything changes, so a damaged file leaves the work as it was. */
export async function openFiles(bench: Bench, context: Context<Work>, given: GivenFile[]): Promise<void> {
  const path =
    given.find(({ path: name }) => extensionOf(name) === "zip" && !name.includes("/"))?.path ?? packageRoot(given);
  const isPacked = (file: GivenFile): boolean => path !== undefined && `${file.path}/`.startsWith(`${path}/`);
  const files = await Promise.all(given.filter((file) => !isPacked(file)).map(read));
  await bench.cases.settled();
  const cases = await casesIn(files);
  const results = await resultsIn(files);
  // Beside other programs, a text that starts like none is still a pupil's attempt.
  const hasProgram = files.some(({ kind }) => kind === "program");
  const programs = files.filter(
    (file) => file.kind === "program" || (hasProgram && file.kind === "other" && extensionOf(file.name) === "txt"),
  );
  const program = programs.length === 1 && path === undefined ? programs[0] : undefined;
  if ((path === undefined && programs.length + cases.length + results.size === 0) || (program && !isText(program))) {
    throw Refusal.of(t("not_a_karel_file", (program ?? given[0])?.name ?? ""));
  }
  const skipped = files.filter(
    (file) => file.kind === "other" && !programs.includes(file) && extensionOf(file.name) !== "kec",
  );
  if (skipped.length > 0) {
    toast(t("skipped_files", skipped.map(({ name }) => name).join(", ")), { isError: true });
  }

  if (results.size > 0) {
    await bench.cases.expect(results, t("opened_result", results.size, [...results.keys()].join(", ")));
  }
  if (cases.length > 0) {
    await bench.cases.add(cases);
  }
  if (path !== undefined) {
    await openPackage(bench, path, given.filter(isPacked));
  }
  if (program) {
    const dialect = extensionOf(program.name) === "rk" ? "rekarel" : store.value.dialect;
    const name = freeName(stemOf(program.name), []);
    const work: Work = { ...store.value, name, dialect, code: program.text, breakpoints: [] };
    context.replace(work, t("opened_file", program.name));
  } else if (programs.length > 0) {
    await judgeClass(bench, programs);
  } else if (path !== undefined && (await bench.program.compiles())) {
    await bench.judgeAll();
  }
}

export function openers(bench: Bench): MenuItem[] {
  const addPasted = async (text: string): Promise<void> =>
    bench.cases.add([newCase("1", (await readWorld(["XML", text])).xml)]);
  return [
    { label: `${t("paste_xml")}…`, action: () => askFor(t("paste_xml"), "XML", "", addPasted, { rows: 10 }) },
    { label: t("judge_class"), action: async () => judgeClass(bench, await pickFiles()) },
  ];
}
