import packedLicences from "packed:licences";
import { button, Field, row, section } from "../ui/controls";
import { showDialog } from "../ui/dialog";
import { h } from "../ui/dom";
import { copyText, download } from "../ui/files";
import { attempt, toast } from "../ui/notices";
import { language, t } from "../ui/words";
import { bundleText, linkTo } from "../work/bundle";
import { fromBase64, inflate } from "../work/bytes";
import { shelved } from "../work/shelf";
import type { Desk } from "./desk";

/** Chats and mail cut longer ones. */
const LONGEST_SAFE_LINK = 8000;

export function saveAll(desk: Desk): void {
  download(`jugada-${new Date().toLocaleDateString("sv")}.json`, bundleText(desk.bundle()));
}

export async function showShare(desk: Desk): Promise<void> {
  const work = desk.bundle([desk.kind]);
  const save = (): void => download(`jugada-${t(desk.kind.label).toLowerCase()}.json`, bundleText(work));
  if (location.protocol === "file:") {
    showDialog(t("share"), h("p", {}, t("share_from_disk")), { accept: { label: t("download_file"), action: save } });
    return;
  }
  const link = await linkTo(work);
  const field = new Field(t("link"), link, undefined, { rows: 4 });
  field.input.readOnly = true;
  showDialog(
    t("share"),
    [
      h("p", {}, t(link.length > LONGEST_SAFE_LINK ? "share_long_link" : "share_link")),
      field.element,
      row(button(t("download_file"), save)),
    ],
    { accept: { label: t("copy_link"), action: () => copyText(link) } },
  );
  field.input.select();
}

export async function showShelf(desk: Desk): Promise<void> {
  const entries = (await shelved()).flatMap(({ tab, time, work }) => {
    const kind = desk.kindNamed(tab);
    try {
      return kind ? [{ kind, time, work: kind.store.shape(work) }] : [];
    } catch {
      return [];
    }
  });
  const entry = ({ kind, time, work }: (typeof entries)[number]): HTMLElement => {
    const when = new Date(time).toLocaleString(language() === "es" ? "es-MX" : "en", {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const restore = (): void => {
      dialog.close();
      desk.replace([[kind, work]], t("work_restored"));
    };
    return button(
      [h("strong", {}, t(kind.label)), ` ${kind.describe(work).slice(0, 60)} `, h("small", {}, when)],
      restore,
      { class: "entry" },
    );
  };
  const dialog = showDialog(t("earlier_work"), [
    h("p", {}, t(entries.length > 0 ? "shelf_about" : "shelf_empty")),
    entries.map(entry),
  ]);
}

export function confirmErasing(desk: Desk): void {
  const action = async (): Promise<void> => {
    await desk.erase();
    toast(t("erased"));
  };
  showDialog(t("erase_title"), [h("p", {}, t("erase_about")), row(button(t("save_all"), () => saveAll(desk)))], {
    accept: { label: t("erase_confirm"), action, isDangerous: true },
  });
}

export function showHelp(desk: Desk): void {
  const licences = h("pre");
  attempt(
    async () => (licences.textContent = new TextDecoder().decode(await inflate(fromBase64(packedLicences), "gzip"))),
  );
  const about = section(t("about"), false, h("p", {}, t("about_text")), licences);
  const body = h(
    "div",
    { class: "document", tabindex: 0 },
    desk.kind.help(),
    h("h3", {}, t("your_work")),
    h("p", {}, t("help_saving")),
    about,
  );
  showDialog(t("help_for", t(desk.kind.label)), body, { isWide: true });
}
