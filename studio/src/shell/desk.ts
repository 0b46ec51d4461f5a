// The tabs: which one shows, and the work in each.

import { Refusal } from "../engine/lane";
import { h } from "../ui/dom";
import type { GivenFile } from "../ui/files";
import { attempt, toast } from "../ui/notices";
import { t } from "../ui/words";
import { type Bundle, readBundle } from "../work/bundle";
import { preferences } from "../work/preferences";
import { forgetShelf, shelve } from "../work/shelf";
import { eraseStorage, onSavedElsewhere } from "../work/storage";
import type { Tab, TabKind, TabName } from "./tab";

export type AnyKind = TabKind<object>;

function isSameWork(kind: AnyKind, one: object, other: object): boolean {
  const essence = (work: object): string => JSON.stringify(kind.store.shape({ ...work, ...kind.incidental }));
  return essence(one) === essence(other);
}

export class Desk {
  readonly element = h("main");
  private readonly built = new Map<TabName, { tab: Tab; lifetime: AbortController }>();

  constructor(readonly kinds: [AnyKind, ...AnyKind[]]) {
    // Otherwise the next edit here would overwrite that window's work with an older one.
    onSavedElsewhere((name, isErased) => {
      const kind = this.kindNamed(name);
      if (isErased && name === preferences.name) {
        attempt(() => this.forget());
      } else if (kind && !isSameWork(kind, kind.store.value, kind.store.saved())) {
        kind.store.reload();
        this.rebuild(kind.name);
      }
    });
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
      preferences.update({ tab: name });
    }
    const shown = this.tab;
    this.built.forEach(({ tab }) => (tab.element.hidden = tab !== shown));
  }

  /** Every tab, if none is named. */
  rebuild(name?: TabName): void {
    for (const [each, { tab, lifetime }] of [...this.built]) {
      if (each === (name ?? each)) {
        lifetime.abort();
        tab.element.remove();
        this.built.delete(each);
      }
    }
    this.show();
  }

  /** Once every edit so far is in its store. */
  async settled(): Promise<void> {
    await Promise.all([...this.built.values()].map(async ({ tab }) => tab.settled?.()));
  }

  bundle(kinds = this.kinds): Bundle {
    return Object.fromEntries(kinds.map(({ name, store }) => [name, store.value]));
  }

  replace(works: [AnyKind, object][], notice: string): void {
    const before = works.map(([kind]): [AnyKind, object] => [kind, kind.store.value]);
    for (const [kind, work] of works) {
      if (!kind.examples.some((example) => isSameWork(kind, kind.store.value, example.work()))) {
        shelve(kind.name, kind.store.value);
      }
      kind.store.set(work);
      this.rebuild(kind.name);
    }
    this.show(works.length === 1 ? works[0]?.[0].name : undefined);
    toast(notice, { undo: () => this.replace(before, t("work_restored")) });
  }

  /** All of it or, with a message, none. */
  async adopt(read: () => Bundle | Promise<Bundle>, notice: string, damage: string): Promise<void> {
    let works: [AnyKind, object][];
    try {
      const bundle = await read();
      works = this.kinds
        .filter(({ name }) => name in bundle)
        .map((kind) => [kind, kind.store.shape(bundle[kind.name])]);
    } catch (error) {
      throw error instanceof Refusal ? error : Refusal.of(damage);
    }
    if (works.length === 0) {
      throw Refusal.of(damage);
    }
    await this.settled();
    this.replace(works, notice);
  }

  async open(files: GivenFile[]): Promise<void> {
    const [first] = files;
    if (files.length === 1 && first?.name.toLowerCase().endsWith(".json")) {
      const read = (): Bundle => readBundle(new TextDecoder().decode(first.bytes));
      await this.adopt(read, t("opened_file", first.name), t("damaged_file", first.name));
    } else if (first) {
      const opener = this.tab.open ? this.kind : this.kinds[0];
      this.show(opener.name);
      await this.tab.open?.(files);
    }
  }

  async erase(): Promise<void> {
    const { language, tab } = preferences.value;
    await this.settled();
    // Other windows learn of the erasing from this key's removal, so it has to exist.
    preferences.update({});
    eraseStorage();
    preferences.reload();
    preferences.update({ language, tab });
    await this.forget();
  }

  /** All that this window holds and the storage no longer does. */
  private async forget(): Promise<void> {
    this.kinds.forEach((kind) => kind.store.reload());
    this.rebuild();
    await Promise.all([forgetShelf(), ...this.kinds.map(async (kind) => kind.erase?.())]);
    this.rebuild();
  }

  private tabOf(kind: AnyKind): Tab {
    let entry = this.built.get(kind.name);
    if (!entry) {
      const lifetime = new AbortController();
      const tab = kind.create({
        lifetime: lifetime.signal,
        replace: (work, notice) => this.replace([[kind, work]], notice),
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
