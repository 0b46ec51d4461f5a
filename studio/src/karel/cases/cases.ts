import { operands } from "../../engine/command";
import type { Files } from "../../engine/instance";
import { EngineWorker, quickWorker, Refusal } from "../../engine/engine-worker";
import type { Context } from "../../shell/tab";
import { attempt, toast } from "../../ui/notices";
import { Signal } from "../../ui/signal";
import { t } from "../../ui/words";
import type { Change } from "../../work/history";
import type { Dialect, WorldReading } from "../protocol";
import { dialectOption, freeName, newCase, type OwnCase, withCases, type Work, type Workspace } from "../work";
import { LAYERS, listsOf, type World, worldOf } from "../world/model";
import { filesOf, type PackageFiles, shownPackage } from "./package";

export interface Source {
  kind: "own" | "package";
  name: string;
}

/** Holds the case on the screen. */
export interface Scene {
  /** It is the same object for as long as the case stays open. */
  source: Source;
  world: World;
  /** It matches `world` once the edits have settled. */
  xml: string;
  expected: string | null;
  dialect: Dialect;
}

type Reading = Omit<Scene, "source">;

/** An edit that removes so many piles, walls and marks leaves the world as it was in Earlier work. */
const LARGE_REMOVAL = 4;

/** These are the worlds that were shown, so that undoing shows them again at once. */
const readings = new WeakMap<OwnCase, Reading>();

/** Returns all that decides a program's result, if it ends well. */
function essenceOf(world: World): string {
  return JSON.stringify({ ...listsOf(world), limits: null });
}

function isSameWorld(one: World, other: World): boolean {
  const whole = (world: World): string => JSON.stringify([listsOf(world), world.notes.flat()]);
  return whole(one) === whole(other);
}

function sizeOf(world: World): number {
  return LAYERS.reduce((size, layer) => size + world[layer].size, 0);
}

export function readWorld(...files: Files): Promise<WorldReading> {
  return quickWorker.ask({ args: ["studio", "world", ...operands(...files.map(([name]) => name))], files });
}

/** Throws a `Refusal` unless the judges would take the world. */
export function written(world: World): Promise<WorldReading> {
  return quickWorker.ask({ args: ["studio", "world"], stdin: JSON.stringify(listsOf(world)) });
}

export function worldFile({ source, xml }: Scene): Files[number] {
  return [`${freeName(source.name, [])}.in`, xml];
}

export function readCase(
  worker: EngineWorker,
  { path, files }: PackageFiles,
  name: string,
  options: string[],
): Promise<Pick<OwnCase, "xml" | "expected">> {
  return worker.ask({ args: ["studio", "case", ...options, ...operands(path, name)], files });
}

function currentIndex({ cases, current }: Work): number {
  return Math.min(current, cases.length - 1);
}

export function sourceIn(work: Work): Source {
  return shownPackage(work)
    ? { kind: "package", name: work.shown ?? "" }
    : { kind: "own", name: work.cases[currentIndex(work)]?.name ?? "" };
}

/** Returns the fields of the work that make a case the one that shows. */
export function viewOf({ kind, name }: Source, { cases }: Work): Partial<Work> {
  const current = cases.findIndex((each) => each.name === name);
  return kind === "package" ? { shown: name } : { shown: null, current: Math.max(0, current) };
}

/** Shows the case that the store names, and turns the edits of its world into changes of the store. */
export class Cases {
  readonly scene = new Signal<Scene | null>(null);
  /** A package's expected result may take a run of its solution. */
  readonly worker: EngineWorker;
  /** The scene is of this case of the user's or of a package, or will be once `loading` is over. */
  private shown: OwnCase | string | undefined;
  private loading: Promise<unknown> | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  /** This counts the waiting changes that may put another world on the screen. */
  private waiting = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly context: Context<Work>,
  ) {
    this.worker = new EngineWorker(context.lifetime);
    this.workspace.store.watch(() => this.follow(), context.lifetime);
  }

  /** Resolves once every change asked for so far is done. */
  async settled(): Promise<Scene | null> {
    for (let queue; queue !== this.queue || this.loading;) {
      await (queue = this.queue);
      await this.loading;
    }
    return this.scene.value;
  }

  /** Changes the store after the edits made so far. Later edits wait for it, and for the world that it shows. */
  async inOrder(change: () => unknown): Promise<void> {
    this.waiting++;
    await this.inTurn(change).finally(() => this.waiting--);
  }

  open(source: Source): Promise<void> {
    return this.inOrder(() => {
      this.shown = this.scene.value ? this.shown : undefined;
      this.workspace.store.update(viewOf(source, this.workspace.store.value));
    });
  }

  /** Shows the change at once. It is saved when the engine has written the world, or taken back if it refuses. */
  edit(change: (world: World) => World, kind: Change = "step"): void {
    if (this.waiting > 0 || this.loading) {
      attempt(() => this.inOrder(() => this.show(change, kind)()));
    } else {
      const save = this.show(change, kind);
      attempt(() => this.inTurn(save));
    }
  }

  add(added: OwnCase[]): Promise<void> {
    return this.inOrder(() => this.workspace.store.set(withCases(this.workspace.store.value, added)));
  }

  /** Copies the open case, which may be the package's. */
  async duplicate(): Promise<void> {
    const scene = await this.settled();
    if (scene) {
      await this.add([{ ...newCase(scene.source.name, scene.xml, scene.expected), notes: scene.world.notes.flat() }]);
    }
  }

  /** These three are about the user's current case. */
  expect(expected: string | null, notice: string): Promise<void> {
    return this.inOrder(() => this.context.change(this.withCurrent({ expected }), "own", notice));
  }

  rename(name: string): Promise<void> {
    return this.inOrder(() => this.workspace.store.set(this.withCurrent({ name: freeName(name, this.others()) })));
  }

  remove(): Promise<void> {
    return this.inOrder(() => {
      const [work, others] = [this.workspace.store.value, this.others()];
      const cases = others.length > 0 ? others : [newCase("1")];
      const notice = t("case_removed", sourceIn(work).name);
      this.context.change({ ...work, cases, current: Math.max(0, currentIndex(work) - 1) }, "own", notice);
    });
  }

  closePackage(): Promise<void> {
    return this.inOrder(() =>
      this.context.change({ ...this.workspace.store.value, package: null, shown: null }, "own"),
    );
  }

  private others(): OwnCase[] {
    return this.workspace.store.value.cases.filter((_, at) => at !== currentIndex(this.workspace.store.value));
  }

  private withCurrent(changes: Partial<OwnCase>): Work {
    const work = this.workspace.store.value;
    return {
      ...work,
      cases: work.cases.map((each, at) => (at === currentIndex(work) ? { ...each, ...changes } : each)),
    };
  }

  private inTurn(work: () => unknown): Promise<void> {
    const done = this.queue.then(async () => {
      await this.loading;
      if (!this.context.lifetime.aborted) {
        await work();
        await this.loading;
      }
    });
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** Puts the edit on the screen, and returns the function that saves it. */
  private show(change: (world: World) => World, kind: Change): () => Promise<void> {
    const scene = this.scene.value;
    if (scene?.source.kind === "package") {
      throw Refusal.of(t("package_is_read_only"));
    }
    const world = scene && change(scene.world);
    if (!world || isSameWorld(world, scene.world)) {
      return () => Promise.resolve();
    }
    const isOutdated = scene.expected !== null && essenceOf(world) !== essenceOf(scene.world);
    const expected = isOutdated ? null : scene.expected;
    this.scene.set({ ...scene, world, expected });
    if (isOutdated) {
      toast(t("expected_outdated"));
    }
    const isLoss = isOutdated || sizeOf(scene.world) - sizeOf(world) >= LARGE_REMOVAL;
    return () => this.save(scene.source, { world, expected }, kind, isLoss);
  }

  private async save(
    source: Source,
    { world, expected }: Pick<Scene, "world" | "expected">,
    kind: Change,
    isLoss: boolean,
  ): Promise<void> {
    const { xml, dialect } = await written(world).catch((refusal: unknown) => {
      this.shown = undefined;
      this.follow();
      throw refusal;
    });
    if (this.context.lifetime.aborted || this.scene.value?.source !== source) {
      return;
    }
    if (isLoss) {
      this.context.keep();
    }
    const { cases } = this.withCurrent({ xml, expected, notes: world.notes.flat() });
    const saved = (this.shown = cases[currentIndex(this.workspace.store.value)]);
    if (saved) {
      readings.set(saved, { world, xml, expected, dialect });
    }
    this.workspace.history.update({ cases }, kind);
    this.scene.set({ ...this.scene.value, xml, dialect });
  }

  private follow(): void {
    const work = this.workspace.store.value;
    const [source, opened, own] = [sourceIn(work), shownPackage(work), work.cases[currentIndex(work)]];
    const wanted = opened ? [opened.id, work.dialect, source.name].join("/") : own;
    if (wanted === this.shown || !own) {
      return;
    }
    this.shown = wanted;
    const present = (reading: Reading | null): void => {
      if (this.shown === wanted) {
        const before = this.scene.value;
        const isSame =
          JSON.stringify([before?.source, before?.world.width, before?.world.height]) ===
          JSON.stringify([source, reading?.world.width, reading?.world.height]);
        this.loading = null;
        this.scene.set(reading && { ...reading, source: isSame && before ? before.source : source });
      }
    };
    const known = opened ? undefined : readings.get(own);
    if (known) {
      present(known);
      return;
    }
    const read = async (): Promise<Reading> => {
      const { xml, expected } = opened
        ? await readCase(this.worker, await filesOf(opened), source.name, dialectOption(work))
        : own;
      const { world, dialect } = await readWorld([`${source.name}.in`, xml]);
      const reading = { world: worldOf(world, opened ? [] : own.notes), xml, expected, dialect };
      if (!opened) {
        readings.set(own, reading);
      }
      return reading;
    };
    const reading = read();
    attempt(() => reading);
    // A world from a link may be damaged. It still has to be the current one, so that it can be removed.
    this.loading = reading.then(present, () => present(null));
  }
}
