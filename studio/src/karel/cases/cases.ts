import { operands } from "../../engine/command";
import type { Files } from "../../engine/instance";
import { Lane, quickLane, Refusal } from "../../engine/lane";
import { attempt, toast } from "../../ui/notices";
import { Signal } from "../../ui/signal";
import { t } from "../../ui/words";
import type { Dialect, WorldReading } from "../protocol";
import { dialectOption, freeName, newCase, type OwnCase, store } from "../work";
import { listsOf, type World, worldOf } from "../world/model";
import { openPackage, packageIsLoaded, shownCase } from "./package";

export interface Source {
  kind: "own" | "package";
  name: string;
}

/** The case on the screen. */
export interface Scene {
  /** The same object for as long as the case stays open. */
  source: Source;
  world: World;
  /** Of `world`, once the edits have settled. */
  xml: string;
  expected: string | null;
  dialect: Dialect;
}

type Edition = Pick<Scene, "world" | "expected">;

const MOST_UNDOS = 200;

/** All that decides a program's result, if it ends well. */
function essenceOf(world: World): string {
  return JSON.stringify({ ...listsOf(world), limits: null });
}

export function readWorld(...files: Files): Promise<WorldReading> {
  return quickLane.ask({ args: ["studio", "world", ...operands(...files.map(([name]) => name))], files });
}

/** Throws a `Refusal` unless the judges would take the world. */
export function written(world: World): Promise<WorldReading> {
  return quickLane.ask({ args: ["studio", "world"], stdin: JSON.stringify(listsOf(world)) });
}

export function worldFile({ source, xml }: Scene): Files[number] {
  return [`${freeName(source.name, [])}.in`, xml];
}

/** The user's worlds and the package's, and the one that is open. */
export class Cases {
  readonly scene = new Signal<Scene | null>(null);
  /** Counts the changes to any of the user's worlds or expected results. */
  readonly revision = new Signal(0);
  /** A package's expected result may take a run of its solution. */
  readonly lane: Lane;
  private histories = new Map<string, Record<"undo" | "redo", Edition[]>>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly lifetime: AbortSignal) {
    this.lane = new Lane(lifetime);
    attempt(() => this.inTurn(() => this.resume()));
  }

  /** Once every change asked for so far is done. */
  async settled(): Promise<Scene | null> {
    for (let queue; queue !== this.queue;) {
      await (queue = this.queue);
    }
    return this.scene.value;
  }

  open(source: Source): Promise<void> {
    return this.inTurn(() => this.load({ ...source }));
  }

  openOwn(index: number): Promise<void> {
    const { cases } = store.value;
    return this.open({ kind: "own", name: (cases[index] ?? cases.at(-1))?.name ?? "" });
  }

  /** Shows the change at once. It is saved when the engine has written the world, or taken back if it refuses. */
  edit(change: (world: World) => World): void {
    const scene = this.scene.value;
    if (scene?.source.kind === "package") {
      throw Refusal.of(t("package_is_read_only"));
    }
    if (scene) {
      const world = change(scene.world);
      const isOutdated = scene.expected !== null && essenceOf(world) !== essenceOf(scene.world);
      this.histories.set(scene.source.name, {
        undo: [...this.history(scene).undo.slice(-MOST_UNDOS), scene],
        redo: [],
      });
      this.show(scene, { world, expected: isOutdated ? null : scene.expected });
      if (isOutdated) {
        toast(t("expected_outdated"));
      }
    }
  }

  travel(way: "undo" | "redo"): void {
    const scene = this.scene.value;
    const edition = scene?.source.kind === "own" && this.history(scene)[way].pop();
    if (scene && edition) {
      this.history(scene)[way === "undo" ? "redo" : "undo"].push(scene);
      this.show(scene, edition);
    }
  }

  add(added: OwnCase[]): Promise<void> {
    return this.rearrange((cases) => {
      const all = [...cases];
      added.forEach((each) => all.push({ ...each, name: freeName(each.name, all) }));
      return [all, cases.length];
    });
  }

  /** Of the open case, which may be the package's. */
  async duplicate(): Promise<void> {
    const scene = await this.settled();
    if (scene) {
      await this.add([{ ...newCase(scene.source.name, scene.xml, scene.expected), notes: scene.world.notes.flat() }]);
    }
  }

  /** Sets the expected results of some of the user's cases, by name. */
  expect(results: Map<string, string | null>, notice: string): Promise<void> {
    return this.rearrange((cases, at) => {
      const before = cases
        .filter(({ name }) => results.has(name))
        .map(({ name, expected }) => [name, expected] as const);
      toast(notice, { undo: () => attempt(() => this.expect(new Map(before), t("work_restored"))) });
      return [
        cases.map((each) => (results.has(each.name) ? { ...each, expected: results.get(each.name) ?? null } : each)),
        at,
      ];
    });
  }

  /** These two are about the user's current case. */
  rename(name: string): Promise<void> {
    return this.rearrange((cases, at) => {
      const free = freeName(name, cases.toSpliced(at, 1));
      return [cases.map((each, index) => (index === at ? { ...each, name: free } : each)), at];
    });
  }

  remove(): Promise<void> {
    return this.rearrange((cases, at) => {
      const removed = cases.slice(at, at + 1);
      toast(t("case_removed", removed[0]?.name ?? ""), { undo: () => attempt(() => this.add(removed)) });
      return [cases.length > 1 ? cases.toSpliced(at, 1) : [newCase("1")], Math.max(0, at - 1)];
    });
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(() => (this.lifetime.aborted ? undefined : work()));
    this.queue = done.catch(() => undefined);
    return done;
  }

  private history({ source }: Scene): Record<"undo" | "redo", Edition[]> {
    return this.histories.get(source.name) ?? { undo: [], redo: [] };
  }

  private rearrange(change: (cases: OwnCase[], current: number) => [OwnCase[], number]): Promise<void> {
    return this.inTurn(async () => {
      const before = store.value.cases;
      const [cases, current] = change(before, Math.min(store.value.current, before.length - 1));
      const isKept = (name: string): boolean =>
        cases.some((each) => each.name === name && before.some((old) => old.xml === each.xml));
      this.histories = new Map([...this.histories].filter(([name]) => isKept(name)));
      store.update({ cases, current });
      this.revision.set(this.revision.value + 1);
      await this.load({ kind: "own", name: cases[current]?.name ?? "" });
    });
  }

  private show(scene: Scene, { world, expected }: Edition): void {
    const { source } = scene;
    this.scene.set({ ...scene, world, expected });
    const save = async (): Promise<void> => {
      const now = this.scene.value;
      if (now?.source === source && now.world !== world) {
        return; // A later edit is waiting, and includes this one.
      }
      const { xml, dialect } = await written(world).catch(async (refusal: unknown) => {
        this.history(scene).undo.pop();
        await this.load(source);
        throw refusal;
      });
      if (!this.lifetime.aborted) {
        const notes = world.notes.flat();
        store.update({
          cases: store.value.cases.map((each) =>
            each.name === source.name ? { ...each, xml, expected, notes } : each,
          ),
        });
        this.revision.set(this.revision.value + 1);
      }
      if (this.scene.value?.source === source) {
        this.scene.set({ ...this.scene.value, xml, dialect });
      }
    };
    attempt(() => this.inTurn(save));
  }

  private async resume(): Promise<void> {
    const { name } = shownCase.value;
    if (name !== null) {
      await packageIsLoaded;
    }
    const { cases, current } = store.value;
    const isInPackage = name !== null && openPackage.value?.listing.cases.includes(name);
    await this.load(
      isInPackage ? { kind: "package", name } : { kind: "own", name: (cases[current] ?? cases[0])?.name ?? "" },
    );
  }

  private async load(source: Source): Promise<void> {
    const { xml, expected, notes } = await this.contents(source);
    const { world, dialect } = await readWorld([`${source.name}.in`, xml]).catch((refusal: unknown) => {
      // A world from a link may be damaged. It still has to be the current one, so that it can be removed.
      this.scene.set(null);
      throw refusal;
    });
    const name = source.kind === "package" ? source.name : null;
    if (name !== shownCase.value.name) {
      shownCase.set({ name });
    }
    this.scene.set({ source, world: worldOf(world, notes), xml, expected, dialect });
  }

  private async contents({ kind, name }: Source): Promise<Omit<OwnCase, "name">> {
    const opened = openPackage.value;
    if (kind === "package" && opened) {
      const args = ["studio", "case", ...dialectOption(), ...operands(opened.path, name)];
      return { ...(await this.lane.ask<Pick<OwnCase, "xml" | "expected">>({ args, files: opened.files })), notes: [] };
    }
    const current = Math.max(
      0,
      store.value.cases.findIndex((each) => each.name === name),
    );
    if (current !== store.value.current) {
      store.update({ current });
    }
    return store.value.cases[current] ?? newCase(name);
  }
}
