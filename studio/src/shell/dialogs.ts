import { store as course } from "../course/work";
import { button, Field, row, section } from "../ui/controls";
import { showDialog } from "../ui/dialog";
import { h } from "../ui/dom";
import { copyText, download } from "../ui/files";
import { attempt, toast } from "../ui/notices";
import { t } from "../ui/words";
import { type Bundle, bundleText, linkTo } from "../work/bundle";
import { unpacked } from "../work/packed";
import type { TabHost } from "./tab-host";
import type { AnyKind } from "./tab";

/** Chats and mail cut longer ones. */
const LONGEST_SAFE_LINK = 8000;

/** Files larger than this cannot shrink to a safe link, so they are not tried. */
const MOST_LINKED_BYTES = 1 << 20;

export async function saveAll(host: TabHost): Promise<void> {
  const parts = [
    "jugada",
    course.value.name.replace(/[^\p{L}\p{N}]+/gu, " ").trim(),
    new Date().toLocaleDateString("sv"),
  ];
  download(`${parts.filter(Boolean).join("-")}.json`, bundleText(await host.bundle()));
}

/** The link holds the work's attachment only if it stays short enough to be safe. */
async function linkFor(kind: AnyKind, bundle: Bundle): Promise<{ link: string; isWhole: boolean }> {
  const size = bundle.attachments.flatMap(([, files]) => files).reduce((sum, [, bytes]) => sum + bytes.length, 0);
  const link = size <= MOST_LINKED_BYTES ? await linkTo(bundle) : null;
  if (link !== null && (size === 0 || link.length <= LONGEST_SAFE_LINK)) {
    return { link, isWhole: true };
  }
  const work = { [kind.name]: kind.attachment?.without(kind.store.value) };
  return { link: await linkTo({ work, attachments: [] }), isWhole: false };
}

export async function showShare(host: TabHost): Promise<void> {
  const work = await host.bundle([host.kind]);
  const save = (): void => download(`jugada-${t(host.kind.label).toLowerCase()}.json`, bundleText(work));
  if (location.protocol === "file:") {
    showDialog(t("share"), h("p", {}, t("share_from_disk")), { accept: { label: t("download_file"), action: save } });
    return;
  }
  const { link, isWhole } = await linkFor(host.kind, work);
  const field = new Field(t("link"), link, undefined, { rows: 4 });
  field.input.readOnly = true;
  showDialog(
    t("share"),
    [
      h("p", {}, t(link.length > LONGEST_SAFE_LINK ? "share_long_link" : "share_link")),
      !isWhole && h("p", { class: "note limit" }, t("share_without_package")),
      field.element,
      row(button(t("download_file"), save)),
    ],
    { accept: { label: t("copy_link"), action: () => copyText(link) } },
  );
  field.input.select();
}

export function confirmErasing(host: TabHost): void {
  const action = async (): Promise<void> => {
    await host.erase();
    toast(t("erased"));
  };
  showDialog(t("erase_title"), [h("p", {}, t("erase_about")), row(button(t("save_all"), () => saveAll(host)))], {
    accept: { label: t("erase_confirm"), action, isDangerous: true },
  });
}

export function showHelp(host: TabHost): void {
  const licences = h("pre");
  attempt(async () => (licences.textContent = await unpacked("licences").text()));
  const about = section(t("about"), false, h("p", {}, t("about_text")), licences);
  const body = h(
    "div",
    { class: "document", tabindex: 0 },
    host.kind.help(),
    h("h3", {}, t("your_work")),
    h("p", {}, t("help_saving")),
    about,
  );
  showDialog(t("help_for", t(host.kind.label)), body, { isWide: true });
}
