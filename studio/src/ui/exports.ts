import { commandLine } from "../engine/command";
import type { Request } from "../engine/instance";
import { Lane } from "../engine/lane";
import { button } from "./controls";
import { h } from "./dom";
import { copyText, download } from "./files";
import { menuButton, type MenuItem } from "./menu";
import { Progress } from "./progress";
import { t } from "./words";

export interface Question extends Request {
  /** The stem of an exported file's name. */
  title: string;
  hasPicture?: boolean;
}

const FORMATS = [
  ["text", "txt", "export_text"],
  ["markdown", "md", "export_markdown"],
  ["latex", "tex", "export_latex"],
  ["svg", "svg", "export_svg"],
] as const;

export async function exportAs(lane: Lane, question: Question, format: string, extension: string): Promise<void> {
  download(`${question.title}.${extension}`, (await lane.attempt(question, ["--format", format])).stdout);
}

/** The command that gives an answer, and its exports, which ask again in another format. */
export function commandBar(question: Question, canExport = true): HTMLElement {
  const lane = new Lane();
  const progress = new Progress(() => lane.stop());
  const line = commandLine(question.args);
  const items = (): MenuItem[] =>
    FORMATS.filter(([format]) => format !== "svg" || question.hasPicture).map(([format, extension, label]) => ({
      label: t(label),
      action: () => progress.during(exportAs(lane, question, format, extension)).finally(() => lane.stop()),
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
