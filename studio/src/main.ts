import "./style/base.css";
import "./style/controls.css";
import "./style/layout.css";
import "./style/document.css";
import "./style/karel.css";
import "./style/karel-work.css";
import "./style/games.css";
import "./style/rules.css";
import "./style/course.css";
import "./style/phones.css";
import { courseOffer } from "./course/offer";
import { course } from "./course/tab";
import type { Reply, Request } from "./engine/instance";
import { EngineWorker } from "./engine/engine-worker";
import { frog } from "./frog/tab";
import { games } from "./games/tab";
import { karel } from "./karel/tab";
import { isWorldLink } from "./karel/world/links";
import { rebelde } from "./rebelde/tab";
import { otherWindowBanner, storageBanner } from "./shell/banners";
import { TabHost } from "./shell/tab-host";
import { header } from "./shell/header";
import type { AnyKind } from "./shell/tab";
import { h, refill } from "./ui/dom";
import { droppedFiles } from "./ui/files";
import { announcer, attempt, toast, toasts } from "./ui/notices";
import { t } from "./ui/words";
import { isLink, readLink } from "./work/bundle";
import { preferences } from "./work/preferences";
import { hasDamage, unsaved } from "./work/storage";

const host = new TabHost([karel, rebelde, frog, games, course] as unknown as [AnyKind, ...AnyKind[]]);
const top = h("div");
document.body.append(top, host.element, toasts, announcer);

let wording = new AbortController();
let shownLanguage = "";
preferences.watch(({ language }) => {
  if (language !== shownLanguage) {
    document.documentElement.lang = shownLanguage = language;
    document.body.dataset.drop = t("drop_here");
    wording.abort();
    wording = new AbortController();
    refill(top, ...[header, storageBanner, otherWindowBanner, courseOffer].map((part) => part(host, wording.signal)));
    toasts.replaceChildren();
    host.rebuild();
  }
});

hasDamage.watch((isSo) => {
  if (isSo) {
    toast(t("damaged_storage"), { isError: true });
  }
});

addEventListener("beforeunload", (event) => {
  if (unsaved.value.some((name) => name !== preferences.name)) {
    host.keepUnsaved();
    event.preventDefault();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Chrome 109 asks the user only when this is set.
    event.returnValue = true;
  }
});

/** The link leaves the address, so that reloading keeps the edits made since. */
function followLink(): void {
  const { hash } = location;
  if (isLink(hash) || isWorldLink(hash)) {
    history.replaceState(null, "", location.href.replace(/#.*/, ""));
    attempt(() =>
      isLink(hash) ? host.adopt(() => readLink(hash), t("opened_link"), t("damaged_link")) : host.openWorldLink(hash),
    );
  }
}
addEventListener("hashchange", followLink);
followLink();

function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (isWorldLink(text) && !document.querySelector("dialog[open]")) {
    event.preventDefault();
    event.stopPropagation();
    attempt(() => host.openWorldLink(text));
  }
}
addEventListener("paste", onPaste, { capture: true });

for (const type of ["dragover", "dragleave", "drop"] as const) {
  const listener = (event: DragEvent): void => {
    const transfer = event.dataTransfer;
    if (transfer?.types.includes("Files")) {
      event.preventDefault();
      event.stopPropagation();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") {
        attempt(async () => host.open(await droppedFiles(transfer)));
      }
    }
  };
  addEventListener(type, listener, { capture: true });
}

// This worker runs the command line for the browser's console and for scripts.
const consoleWorker = new EngineWorker();
Object.assign(window, { jugada: (request: Request): Promise<Reply> => consoleWorker.run(request) });
