// Keeps track of which tab shows, and the work in each.

import { Refusal } from "../engine/engine-worker";
import { h } from "../ui/dom";
import type { GivenFile } from "../ui/files";
import { announce, attempt, passingToasts, toast, toasts } from "../ui/notices";
import { Signal } from "../ui/signal";
import { t } from "../ui/words";
import { attach, attached } from "../work/attachments";
import { type Bundle, readBundle } from "../work/bundle";
import { fingerprint } from "../work/bytes";
import { eraseDatabase, forgetUnwritten } from "../work/database";
import { preferences } from "../work/preferences";
import { type Reason, archive } from "../work/archive";
import { eraseStorage, onErasedElsewhere, onSavedElsewhere, unsaved } from "../work/storage";
import { type AnyKind, essenceOf, type Origin, type Tab, type TabName } from "./tab";

type Works = [AnyKind, object][];

/** One rule holds here: work leaves a store, other than by an edit, only after it has been archived. */
export class TabHost {
  readonly element = h("main");
  /** Another window has saved other work in these tabs since this one did. */
  readonly overtaken = new Signal<AnyKind[]>([]);
  private readonly built = new Map<TabName, { tab: Tab; lifetime: AbortController }>();
  /** These are the fingerprints of work as it was opened. */
  private readonly opened = new Set<string>();

  constructor(readonly kinds: [AnyKind, ...AnyKind[]]) {
    for (const kind of kinds) {
      const { store } = kind;
      store.isEdit = (next) => essenceOf(kind, next) !== essenceOf(kind, store.value);
      store.rescue = (theirs) => this.keep(kind, "replaced", theirs);
      store.savings.watch(() => this.noteOvertaken(kind, false));
      let last = store.value;
      store.watch((work) => {
        const passing = passingToasts();
        if (passing.length > 0 && store.isEdit(last)) {
          passing.forEach((notice) => notice.remove());
        }
        last = work;
      });
    }
    onSavedElsewhere((name) => {
      const kind = this.kindNamed(name);
      const theirs = kind?.store.savedElsewhere();
      if (kind) {
        this.noteOvertaken(kind, theirs ? kind.store.isEdit(theirs) : false);
      }
    });
    onErasedElsewhere(() => attempt(() => this.forget()));
  }

  get kind(): AnyKind {
    return this.kindNamed(preferences.value.tab) ?? this.kinds[0];
  }

  get tab(): Tab {
    return this.tabOf(this.kind);
  }

  kindNamed(name: string): AnyKind | undefined {
    return this.kinds.find((kind) => kind.name === name);
  }

  show(name = this.kind.name): void {
    if (name !== this.kind.name) {
      toasts.replaceChildren();
      preferences.update({ tab: name });
    }
    const shown = this.tab;
    this.built.forEach(({ tab }) => (tab.element.hidden = tab !== shown));
  }

  /** Rebuilds every tab if none is named. */
  rebuild(name?: TabName): void {
    this.tearDown(name);
    this.show();
  }

  /** Resolves once every edit so far is in its store. */
  async settled(): Promise<void> {
    await Promise.all([...this.built.values()].map(async ({ tab }) => tab.settled?.()));
  }

  async bundle(kinds: AnyKind[] = this.kinds): Promise<Bundle> {
    await this.settled();
    const bundle: Bundle = { work: {}, attachments: [] };
    for (const { name, store, attachment } of kinds) {
      const work = (bundle.work[name] = store.value);
      const id = attachment?.idIn(work);
      const files = id === undefined ? undefined : await attached(id);
      if (id !== undefined && files) {
        bundle.attachments.push([id, files]);
      }
    }
    return bundle;
  }

  replace(works: Works, notice: string, origin: Origin = "opened", reason: Reason = "replaced"): void {
    const before = this.change(works, origin, reason);
    this.showAnew(works);
    this.offerUndo(before, notice);
  }

  /** Takes the work that another window saved for the tab that shows. */
  async takeSaved(): Promise<void> {
    await this.settled();
    const theirs = this.kind.store.savedElsewhere();
    if (theirs) {
      this.replace([[this.kind, theirs]], t("brought_here"), "own");
    }
  }

  /** Archives the work that the ordinary storage refused, since the larger one may take it. */
  keepUnsaved(): void {
    this.kinds.filter(({ name }) => unsaved.value.includes(name)).forEach((kind) => this.keep(kind, "replaced"));
  }

  /** Adopts all of the bundle or, with a message, none. */
  async adopt(read: () => Bundle | Promise<Bundle>, notice: string, damage: string): Promise<void> {
    let works: Works;
    let bundle: Bundle;
    try {
      bundle = await read();
      works = this.kinds
        .filter(({ name }) => name in bundle.work)
        .map((kind) => [kind, kind.store.shape(bundle.work[kind.name])]);
    } catch (error) {
      throw error instanceof Refusal ? error : Refusal.of(damage);
    }
    if (works.length === 0) {
      throw Refusal.of(damage);
    }
    await Promise.all(bundle.attachments.map(([id, files]) => attach(files, id)));
    await this.settled();
    this.replace(works, notice);
  }

  async open(files: GivenFile[]): Promise<void> {
    const [first] = files;
    if (files.length === 1 && first?.name.toLowerCase().endsWith(".json")) {
      const read = (): Bundle => readBundle(new TextDecoder().decode(first.bytes));
      await this.adopt(read, t("opened_file", first.name), t("damaged_file", first.name));
    } else if (first) {
      const opener =
        this.kinds.findLast((kind) => kind.claims?.(files)) ??
        (this.tab.open && !this.kind.claims ? this.kind : this.kinds[0]);
      this.show(opener.name);
      await this.tab.open?.(files);
    }
  }

  async openWorldLink(link: string): Promise<void> {
    this.show("karel");
    await this.tab.openLink?.(link);
  }

  async erase(): Promise<void> {
    const { language, tab } = preferences.value;
    await this.settled();
    eraseStorage();
    preferences.forget();
    preferences.update({ language, tab });
    await Promise.all([this.forget(), eraseDatabase()]);
  }

  /** Drops all that this window holds of the user's work, on the screen or behind it. */
  private async forget(): Promise<void> {
    this.tearDown();
    this.kinds.forEach((kind) => kind.store.forget());
    const erasing = this.kinds.map((kind) => Promise.resolve(kind.erase?.()));
    forgetUnwritten();
    unsaved.set([]);
    this.opened.clear();
    this.overtaken.set([]);
    document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
    toasts.replaceChildren();
    announce("");
    this.show();
    await Promise.all(erasing);
  }

  /** An example needs no keeping, and nor does undoing what was opened and not edited. */
  private keep(kind: AnyKind, reason: Reason, work = kind.store.value): void {
    const essence = essenceOf(kind, work);
    const isAsOpened = this.opened.has(fingerprint(essence));
    const isExample = kind.examples.some((example) => essenceOf(kind, example.work()) === essence);
    if (!isExample && !(isAsOpened && reason === "undone")) {
      archive(kind.name, work, isAsOpened ? "viewed" : reason);
    }
  }

  /** Returns the work as it was. */
  private change(works: Works, origin: Origin, reason: Reason = "replaced"): Works {
    const before: Works = works.map(([kind]) => [kind, kind.store.value]);
    for (const [kind, work] of works) {
      this.keep(kind, reason);
      if (origin === "opened") {
        this.opened.add(fingerprint(essenceOf(kind, work)));
      }
      kind.store.set(work);
    }
    return before;
  }

  /** The offer ends at the next edit, which it would otherwise take back too. That edit may still be on its way. */
  private offerUndo(before: Works, notice: string): void {
    const after: Works = before.map(([kind]) => [kind, kind.store.value]);
    const undo = async (): Promise<void> => {
      await this.settled();
      if (!after.some(([kind, work]) => kind.store.isEdit(work))) {
        this.replace(before, t("work_restored"), "own", "undone");
      }
    };
    toast(notice, { untilEdit: true, undo: () => attempt(undo) });
  }

  private showAnew(works: Works): void {
    works.forEach(([kind]) => this.tearDown(kind.name));
    this.show(works.length === 1 ? works[0]?.[0].name : undefined);
  }

  /** Work that the storage no longer holds is archived, so that closing this window cannot lose it. */
  private noteOvertaken(kind: AnyKind, isSo: boolean): void {
    const others = this.overtaken.value.filter((other) => other !== kind);
    if (isSo !== this.overtaken.value.includes(kind)) {
      this.overtaken.set(isSo ? [...others, kind] : others);
      if (isSo) {
        this.keep(kind, "replaced");
      }
    }
  }

  private tearDown(name?: TabName): void {
    for (const [each, { tab, lifetime }] of [...this.built]) {
      if (each === (name ?? each)) {
        lifetime.abort();
        tab.element.remove();
        this.built.delete(each);
      }
    }
  }

  private tabOf(kind: AnyKind): Tab {
    let entry = this.built.get(kind.name);
    if (!entry) {
      const lifetime = new AbortController();
      const tab = kind.create({
        lifetime: lifetime.signal,
        replace: (work, notice) => this.replace([[kind, work]], notice),
        change: (work, origin, notice) => {
          const before = this.change([[kind, work]], origin);
          if (notice !== undefined) {
            this.offerUndo(before, notice);
          }
        },
        keep: () => this.keep(kind, "undone"),
        goTo: (name) => {
          this.rebuild(name);
          this.show(name);
        },
      });
      entry = { tab, lifetime };
      this.built.set(kind.name, entry);
      this.element.append(tab.element);
    }
    return entry.tab;
  }
}
