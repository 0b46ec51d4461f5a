import type { Child } from "../ui/dom";
import type { GivenFile } from "../ui/files";
import type { MenuItem } from "../ui/menu";
import type { Label } from "../ui/words";
import type { Store } from "../work/storage";

export type TabName = "karel" | "rebelde" | "frog" | "games" | "course";

/** Work is the user's `own`, or it is `opened` from a file, a link or an example. */
export type Origin = "own" | "opened";

/** Defines what a tab may ask of the page around it. */
export interface Context<Work> {
  /** It ends when the tab is torn down: for other work, or another language. */
  lifetime: AbortSignal;
  /** Archives the current work, and builds the tab again on this one. */
  replace: (work: Work, notice: string) => void;
  /** Archives the current work and changes it, for a tab that follows its store and so need not be built again. */
  change: (work: Work, origin: Origin, notice?: string) => void;
  /** Archives the current work, before an undo or a deletion takes part of it away. */
  keep: () => void;
  /** Shows another tab, built again from its store. */
  goTo: (name: TabName) => void;
}

export interface Tab {
  element: HTMLElement;
  open?(files: GivenFile[]): Promise<void>;
  /** Adds the world of another program's link. */
  openLink?(link: string): Promise<void>;
  /** Resolves once its edits are in the store, if they take a moment to get there. */
  settled?(): Promise<unknown>;
  /** Returns its entries in the menus Open and Save. */
  openers?(): MenuItem[];
  savers?(): MenuItem[];
}

export interface Example<Work> {
  label: Label;
  work: () => Work;
}

export interface TabKind<Work extends object> {
  name: TabName;
  label: Label;
  store: Store<Work>;
  examples: Example<Work>[];
  /** Lists the fields that only say what is being looked at, each with any value. */
  incidental?: Partial<Work>;
  /** Returns a few words that tell one piece of work from another. */
  describe(work: Work): string;
  help(): Child;
  create(context: Context<Work>): Tab;
  /** Returns whether files are this tab's, even when another tab that opens files is showing. Of two, the later wins. */
  claims?(files: GivenFile[]): boolean;
  /** Work may refer to files that are kept apart from it. */
  attachment?: { idIn(work: Work): string | undefined; without(work: Work): Work };
  /** Forgets what it keeps outside its store. */
  erase?(): unknown;
}

export type AnyKind = TabKind<object>;

/** Returns a text that two pieces of work share when they differ only in what is being looked at. */
export function essenceOf(kind: AnyKind, work: object): string {
  return kind.name + JSON.stringify(kind.store.shape({ ...work, ...kind.incidental }));
}
