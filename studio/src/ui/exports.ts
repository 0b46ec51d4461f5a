import { commandLine } from "../engine/command";
import type { Request } from "../engine/instance";
import { EngineWorker } from "../engine/engine-worker";
import { button } from "./controls";
import { h } from "./dom";
import { copyText, download } from "./files";
import { menuButton, type MenuItem } from "./menu";
import { Progress } from "./progress";
import { t } from "./words";

export interface Question extends Request {
  /** Holds the stem of an exported file's name. */
  title: string;
  hasPicture?: boolean;
}

const FORMATS = [
  ["text", "txt", "export_text"],
  ["markdown", "md", "export_markdown"],
  ["latex", "tex", "export_latex"],
  ["svg", "svg", "export_svg"],
] as const;

export async function exportAs(
  worker: EngineWorker,
  question: Question,
  format: string,
  extension: string,
): Promise<void> {
  download(`${question.title}.${extension}`, (await worker.attempt(question, ["--format", format])).stdout);
}

/** Returns the command that gives an answer, and its exports, which ask again in another format. */
export function commandBar(question: Question, canExport = true): HTMLElement {
  const worker = new EngineWorker();
  const progress = new Progress(() => worker.stop());
  const line = commandLine(question.args);
  const items = (): MenuItem[] =>
    FORMATS.filter(([format]) => format !== "svg" || question.hasPicture).map(([format, extension, label]) => ({
      label: t(label),
      action: () => progress.during(exportAs(worker, question, format, extension)).finally(() => worker.stop()),
    }));
  return h(
    "div",
    { class: "command" },
    h("code", { title: line }, line),
    progress.element,
    button(t("copy"), () => copyText(line), { title: t("copy_command") }),
    canExport && menuButton(t("export"), items),
  );
}
