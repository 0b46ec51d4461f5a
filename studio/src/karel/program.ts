import type { Files } from "../engine/instance";
import { quickLane } from "../engine/lane";
import { attempt } from "../ui/notices";
import { coalesced, Signal } from "../ui/signal";
import type { Analysis, Dialect, Syntax } from "./protocol";
import { dialectOption, store } from "./work";

/** The code in the editor, and what the compiler makes of it. */
export class Program {
  readonly code = new Signal(store.value.code);
  /** It may lag behind the code for an instant. */
  readonly analysis = new Signal<Analysis | null>(null);
  /** The last that could be told. */
  syntax: Syntax = "pascal";
  private preferred: Dialect = "classic";

  readonly analyse = coalesced(async () => {
    const analysis = await quickLane.ask<Analysis>({
      args: ["studio", "code", "program", "--prefer", this.preferred, ...dialectOption()],
      files: [["program", this.code.value]],
    });
    this.syntax = analysis.syntax ?? this.syntax;
    this.analysis.set(analysis);
  });

  constructor() {
    this.code.watch(() => attempt(this.analyse));
  }

  get fileName(): string {
    return `${store.value.name}.${this.syntax === "java" ? "kj" : "kp"}`;
  }

  get file(): Files[number] {
    return [this.fileName, this.code.value];
  }

  edit(code: string, breakpoints: number[]): void {
    store.update({ code, breakpoints });
    if (code !== this.code.value) {
      this.code.set(code);
    }
  }

  setDialect(dialect: Dialect | "auto"): void {
    store.update({ dialect });
    this.code.set(this.code.value);
  }

  /** The world has a say when both dialects accept the program. */
  prefer(dialect: Dialect): void {
    if (dialect !== this.preferred) {
      this.preferred = dialect;
      attempt(this.analyse);
    }
  }

  async compiles(): Promise<boolean> {
    if (this.analysis.value?.text !== this.code.value) {
      await this.analyse();
    }
    return this.analysis.value?.errors.length === 0;
  }

  /** The code in the one layout; in another language, if one is given. */
  async rewritten(syntax?: Syntax): Promise<string> {
    const command = syntax ? ["translate", "--to", syntax] : ["format"];
    const request = { args: ["karel", ...command, this.fileName, ...dialectOption()], files: [this.file] };
    return (await quickLane.attempt(request)).stdout;
  }
}
