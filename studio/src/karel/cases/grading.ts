import { operands } from "../../engine/command";
import type { Files, Request } from "../../engine/instance";
import { EngineWorker, Refusal } from "../../engine/engine-worker";
import { showDialog } from "../../ui/dialog";
import { h } from "../../ui/dom";
import type { Question } from "../../ui/exports";
import { download } from "../../ui/files";
import { announce, attempt } from "../../ui/notices";
import type { Progress } from "../../ui/progress";
import { Signal } from "../../ui/signal";
import { t } from "../../ui/words";
import type { Attachment } from "../../work/attachments";
import type { Timeline } from "../debugger/timeline";
import type { Program } from "../program";
import type { Comparison, Standings, Verdict } from "../protocol";
import { dialectOption, type OwnCase, type Work } from "../work";
import { type Cases, type Source, worldFile } from "./cases";
import { filesOf, type PackageFiles, shownPackage } from "./package";

/** Holds how the program did on one case. */
export interface Mark {
  source: Source;
  /** It is null if the program ended well and nothing here can tell whether it is right. */
  verdict: Verdict | null;
  reason: string;
}

export interface Report {
  marks: Mark[];
  /** Only a package has these two. */
  standings?: Standings;
  question?: Question;
}

export interface Judged {
  standings: Standings;
  question: Question;
}

export function compareRequest(
  world: Files[number],
  expected: string | null,
  program: Files[number] | null,
  dialect: string[],
): Request {
  const files: Files = [world, ["expected", expected ?? ""], ["program", program?.[1] ?? ""]];
  const options = [expected === null ? [] : ["--expected", "expected"], program ? ["--program", "program"] : []];
  return { args: ["studio", "compare", world[0], ...options.flat(), ...dialect], files };
}

/** Judges the program: on the open case, on all of them, or beside those of a whole class. */
export class Grading {
  /** It is about the open case, and has a verdict only when the debugger is at the end of the run. */
  readonly comparison = new Signal<Comparison | null>(null);
  /** It is null once the program or the cases have changed. */
  readonly report = new Signal<Report | null>(null);
  readonly worker: EngineWorker;
  private readonly compareWorker: EngineWorker;
  private compared: unknown[] = [];
  private edition = 0;

  constructor(
    private readonly program: Program,
    private readonly cases: Cases,
    private readonly timeline: Timeline,
    private readonly progress: Progress,
    lifetime: AbortSignal,
  ) {
    this.worker = new EngineWorker(lifetime);
    this.compareWorker = new EngineWorker(lifetime);
    let judged: unknown[] = [];
    program.workspace.store.watch((work) => {
      const inputs = [work.code, work.dialect, shownPackage(work) ?? work.cases];
      if (inputs.some((input, at) => input !== judged[at])) {
        judged = inputs;
        this.edition++;
        if (this.report.value) {
          this.report.set(null);
        }
      }
    }, lifetime);
    [cases.scene, timeline.frame].forEach((signal) => signal.watch(() => attempt(() => this.compare())));
  }

  private get work(): Work {
    return this.program.workspace.store.value;
  }

  private get dialect(): string[] {
    return dialectOption(this.work);
  }

  stop(): void {
    this.worker.stop();
    this.compareWorker.stop();
  }

  async judgeAll(): Promise<void> {
    await this.cases.settled();
    const [{ edition }, opened] = [this, shownPackage(this.work)];
    await this.worker.clear();
    const report = await this.progress.during(
      opened ? this.judgePackage(await filesOf(opened)) : this.judgeOwn(this.work.cases),
    );
    if (edition === this.edition) {
      this.report.set(report);
      announce(summaryOf(report));
    }
  }

  async pack(): Promise<void> {
    const { path, files } = await this.ownPackage();
    // The command would refuse too, but in terms of files that the user never sees.
    const { marks } = await this.progress.during(this.judgeOwn(this.work.cases));
    const failed = marks.find(({ verdict }) => verdict && verdict.letters !== "AC");
    if (failed) {
      throw Refusal.of(t("solution_fails", failed.source.name, failed.reason));
    }
    const args = ["karel", "pack", path, "-o", `${path}.zip`, ...this.dialect];
    const reply = await this.progress.during(this.worker.attempt({ args, files }, []));
    reply.files.forEach(([name, bytes]) => download(name, bytes));
    // The values for the upload form must stay in sight while the user fills it in.
    const lines = `${reply.stdout}\n${reply.stderr}`.split("\n").filter(Boolean);
    showDialog(
      t("packed", `${path}.zip`),
      lines.map((line) => h("p", {}, line)),
    );
  }

  /** Returns the user's worlds as a package, with the editor's program as its solution. */
  async ownPackage(): Promise<PackageFiles> {
    // The analysis tells the program's language, which its file's ending has to agree with.
    await Promise.all([this.cases.settled(), this.program.compiles()]);
    const path = t("package_name", this.work.name);
    const file = (name: string, text: string): Attachment => [[`${path}/${name}`, new TextEncoder().encode(text)]];
    const caseFiles = ({ name, xml, expected }: OwnCase): Attachment => [
      ...file(`cases/${name}.in`, xml),
      ...(expected === null ? [] : file(`cases/${name}.out`, expected)),
    ];
    const [solution, code] = [`solutions/solution${this.program.fileName.slice(-3)}`, this.program.code.value];
    const tests = JSON.stringify({ solutions: [{ filename: `../${solution}`, verdict: "AC" }] });
    return {
      path,
      files: [...file(solution, code), ...file("tests/tests.json", tests), ...this.work.cases.flatMap(caseFiles)],
    };
  }

  async judge({ path, files }: PackageFiles, solutions: Files, options = this.dialect): Promise<Judged> {
    const args = [...options, ...operands(path, ...solutions.map(([name]) => name))];
    const all = [...files, ...solutions];
    const standings = await this.worker.ask<Standings>({ args: ["studio", "judge", ...args], files: all });
    return { standings, question: { title: t("scores_name"), args: ["karel", "judge", ...args], files: all } };
  }

  private async judgePackage(opened: PackageFiles): Promise<Report> {
    const { standings, question } = await this.judge(opened, [this.program.file]);
    const marks = (standings.solutions[0]?.cases ?? []).map((mark, at): Mark => ({
      ...mark,
      source: { kind: "package", name: standings.cases[at] ?? "" },
    }));
    return { marks, standings, question };
  }

  private async judgeOwn(cases: OwnCase[]): Promise<Report> {
    const program = this.program.file;
    const markOf = async ({ name, xml, expected }: OwnCase): Promise<Mark> => {
      const { verdict, differences, ending } = await this.worker.ask<Comparison>(
        compareRequest([`${name}.in`, xml], expected, program, this.dialect),
      );
      return { source: { kind: "own", name }, verdict, reason: ending ?? differences[0]?.message ?? "" };
    };
    return { marks: await Promise.all(cases.map(markOf)) };
  }

  private async compare(): Promise<void> {
    const [scene, frame] = [this.cases.scene.value, this.timeline.frame.value];
    const code = frame?.ending ? this.program.code.value : null;
    const inputs = [scene?.source, scene?.xml, scene?.expected, code];
    if (inputs.every((input, at) => input === this.compared[at])) {
      return;
    }
    const expected = inputs[0] === this.compared[0] ? this.comparison.value?.expected : null;
    this.compared = inputs;
    this.comparison.set(expected ? { expected, verdict: null, differences: [] } : null);
    if (scene && scene.expected !== null) {
      const request = compareRequest(
        worldFile(scene),
        scene.expected,
        code === null ? null : this.program.file,
        this.dialect,
      );
      const comparison = await this.progress.during(this.compareWorker.ask<Comparison>(request));
      if (this.compared === inputs) {
        this.comparison.set(comparison);
      }
    }
  }
}

export function summaryOf({ marks, standings }: Report): string {
  const score = standings?.solutions[0]?.score;
  if (standings) {
    return score ? t("score", score.verdict.words, score.points) : t("no_score");
  }
  const failed = marks.filter(({ verdict }) => verdict && verdict.letters !== "AC").length;
  const open = marks.filter(({ verdict }) => !verdict).length;
  return [failed > 0 ? t("own_failed", failed, marks.length) : t("own_passed"), open > 0 && t("own_unchecked", open)]
    .filter(Boolean)
    .join(" ");
}
