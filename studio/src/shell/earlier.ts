// Builds the dialog of earlier work.

import { button } from "../ui/controls";
import { showDialog } from "../ui/dialog";
import { type Child, h } from "../ui/dom";
import { type Label, language, t } from "../ui/words";
import { type Reason, REASONS, archivedWork } from "../work/archive";
import type { TabHost } from "./tab-host";
import { type AnyKind, essenceOf } from "./tab";

const SHOWN_AT_ONCE = 20;
const TITLES: Record<Reason, Label> = { replaced: "shelf_replaced", undone: "shelf_undone", viewed: "shelf_viewed" };

interface Earlier {
  kind: AnyKind;
  time: string;
  work: object;
}

/** Returns each piece of work once, under the first of its reasons, and leaves out what is on the screen. */
async function earlierByReason(host: TabHost): Promise<[Reason, Earlier[]][]> {
  const entries = await archivedWork();
  const seen = new Set(host.kinds.map((kind) => essenceOf(kind, kind.store.value)));
  const unseen = ({ tab, time, work }: (typeof entries)[number]): Earlier[] => {
    const kind = host.kindNamed(tab);
    try {
      const count = seen.size;
      return kind && seen.add(essenceOf(kind, work)).size > count ? [{ kind, time, work: kind.store.shape(work) }] : [];
    } catch {
      return [];
    }
  };
  return REASONS.map((reason) => [reason, entries.filter((entry) => entry.reason === reason).flatMap(unseen)]);
}

function list(entries: Earlier[], choose: (entry: Earlier) => unknown): Child {
  const choice = (entry: Earlier): HTMLElement => {
    const { kind, time, work } = entry;
    const when = new Date(time).toLocaleString(language() === "es" ? "es-MX" : "en", {
      dateStyle: "medium",
      timeStyle: "medium",
    });
    const label = [h("strong", {}, t(kind.label)), ` ${kind.describe(work).slice(0, 160)} `, h("small", {}, when)];
    return button(label, () => choose(entry), { class: "entry" });
  };
  const waiting = entries.slice(SHOWN_AT_ONCE);
  const more = button(t("shelf_more"), () => {
    const added = waiting.splice(0, SHOWN_AT_ONCE).map(choice);
    more.before(...added);
    added[0]?.focus();
    if (waiting.length === 0) {
      more.remove();
    }
  });
  return [entries.slice(0, SHOWN_AT_ONCE).map(choice), waiting.length > 0 && more];
}

export async function showEarlierWork(host: TabHost): Promise<void> {
  const groups = (await earlierByReason(host)).filter(([, entries]) => entries.length > 0);
  const restore = ({ kind, work }: Earlier): void => {
    dialog.close();
    host.replace([[kind, work]], t("work_restored"), "own");
  };
  const dialog = showDialog(t("earlier_work"), [
    h("p", {}, t(groups.length > 0 ? "shelf_about" : "shelf_empty")),
    groups.map(([reason, entries]) => [h("h3", {}, t(TITLES[reason])), list(entries, restore)]),
  ]);
}
