import type { Files } from "../engine/instance";
import { EngineWorker, quickWorker } from "../engine/engine-worker";
import { extensionOf } from "../ui/files";
import { attempt } from "../ui/notices";
import { coalesced, Signal } from "../ui/signal";
import { shownPackage } from "./cases/package";
import type { Analysis, Dialect, Syntax } from "./protocol";
import { dialectOption, type Workspace } from "./work";

/** In a longer program the search for fixes would hold up a keystroke, so it waits for a pause in the typing. */
const LONGEST_MENDED_AT_ONCE = 3000;
const PAUSE_MILLISECONDS = 400;

const SYNTAX_BY_ENDING = new Map<string, Syntax>([
  ["kp", "pascal"],
  ["pas", "pascal"],
  ["kj", "java"],
  ["java", "java"],
]);

/** The editor's line ends are all LF, and the engine's places must be in the editor's text. */
function withLineFeeds(code: string): string {
  return code.replace(/\r\n?/g, "\n");
}

/** Holds the code in the store, and what the compiler makes of it. */
export class Program {
  /** It is also set when the dialect changes. */
  readonly code: Signal<string>;
  /** It may lag behind the code for an instant. */
  readonly analysis = new Signal<Analysis | null>(null);
  /** This is the last syntax that could be told: by the text or, failing that, by its file's ending. */
  syntax: Syntax = "pascal";
  private preferred: Dialect = "classic";
  private readonly mendingWorker: EngineWorker;
  private pause: number | undefined;
  private analysed = "";

  readonly analyse = coalesced(async () => {
    const [code, options] = [this.code.value, this.options()];
    const isDraft = code.length > LONGEST_MENDED_AT_ONCE;
    clearTimeout(this.pause);
    const analysis = await this.analysisOf(code, isDraft);
    if (analysis.syntax && code === this.code.value) {
      this.syntax = analysis.syntax;
    }
    this.analysed = options.join();
    this.analysis.set(analysis);
    if (isDraft && analysis.errors.length > 0) {
      this.pause = window.setTimeout(() => attempt(() => this.mend(analysis)), PAUSE_MILLISECONDS);
    }
  });

  constructor(
    readonly workspace: Workspace,
    lifetime: AbortSignal,
  ) {
    const { store } = workspace;
    this.code = new Signal(withLineFeeds(store.value.code));
    this.mendingWorker = new EngineWorker(lifetime);
    lifetime.addEventListener("abort", () => clearTimeout(this.pause));
    const inputs = (): unknown[] => [store.value.code, store.value.dialect, shownPackage(store.value)?.dialect];
    let known = inputs();
    store.watch(({ code }) => {
      if (inputs().some((input, at) => input !== known[at])) {
        known = inputs();
        this.code.set(withLineFeeds(code));
      }
    }, lifetime);
    this.code.watch(() => attempt(this.analyse));
  }

  get fileName(): string {
    return `${this.workspace.store.value.name}.${this.syntax === "java" ? "kj" : "kp"}`;
  }

  get file(): Files[number] {
    return [this.fileName, this.code.value];
  }

  /** Returns the analysis, if it is of the code as it is now. */
  get current(): Analysis | null {
    const analysis = this.analysis.value;
    return analysis?.text === this.code.value && this.analysed === this.options().join() ? analysis : null;
  }

  /** Takes the name of the file that the code was just read from. */
  cameFrom(name: string): void {
    this.syntax = SYNTAX_BY_ENDING.get(extensionOf(name)) ?? this.syntax;
    attempt(this.analyse);
  }

  /** The world has a say when both dialects accept the program. */
  prefer(dialect: Dialect): void {
    if (dialect !== this.preferred) {
      this.preferred = dialect;
      attempt(this.analyse);
    }
  }

  async compiles(): Promise<boolean> {
    if (!this.current) {
      await this.analyse();
    }
    return this.analysis.value?.errors.length === 0;
  }

  /** A draft has no fixes. On a package's case, the code is held to the dialect that the judge would hold it to. */
  async analysisOf(text: string, isDraft: boolean, worker = quickWorker): Promise<Analysis> {
    const args = ["studio", "code", "program", ...this.options(), ...(isDraft ? ["--draft"] : [])];
    return { ...(await worker.ask<Omit<Analysis, "text">>({ args, files: [["program", text]] })), text };
  }

  /** Returns the code in the one layout; in another language, if one is given. */
  async rewritten(syntax?: Syntax): Promise<string> {
    const command = syntax ? ["translate", "--to", syntax] : ["format"];
    const request = {
      args: ["karel", ...command, this.fileName, ...dialectOption(this.workspace.store.value)],
      files: [this.file],
    };
    return (await quickWorker.attempt(request)).stdout;
  }

  private options(): string[] {
    const problem = shownPackage(this.workspace.store.value)?.dialect;
    return [
      "--prefer",
      this.preferred,
      ...(problem ? ["--problem", problem] : []),
      ...dialectOption(this.workspace.store.value),
    ];
  }

  private async mend(draft: Analysis): Promise<void> {
    const analysis = this.current === draft && (await this.analysisOf(draft.text, false, this.mendingWorker));
    if (analysis && this.current === draft) {
      this.analysis.set(analysis);
    }
  }
}
