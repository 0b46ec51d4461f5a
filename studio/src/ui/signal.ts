/** Holds a value that tells its watchers when it is set. */
export class Signal<Value> {
  private readonly watchers = new Set<(value: Value) => void>();

  constructor(private current: Value) {}

  get value(): Value {
    return this.current;
  }

  set(value: Value): void {
    this.current = value;
    [...this.watchers].forEach((watcher) => watcher(this.current));
  }

  /** Calls `watcher` now, and at each change until `lifetime` ends. */
  watch(watcher: (value: Value) => void, lifetime?: AbortSignal): void {
    this.watchers.add(watcher);
    lifetime?.addEventListener("abort", () => this.watchers.delete(watcher));
    watcher(this.current);
  }
}

/** Holds an object, whose fields can be changed a few at a time. */
export class State<Value extends object> extends Signal<Value> {
  update(changes: Partial<Value>): void {
    this.set({ ...this.value, ...changes });
  }
}

/** Calls `watcher` now, and whenever one of the signals changes. */
export function watchAll(
  signals: { watch(watcher: () => void, lifetime?: AbortSignal): void }[],
  watcher: () => void,
  lifetime?: AbortSignal,
): void {
  let isReady = false;
  const whenReady = (): void => {
    if (isReady) {
      watcher();
    }
  };
  signals.forEach((signal) => signal.watch(whenReady, lifetime));
  isReady = true;
  watcher();
}

/** Calls that come while `work` runs are merged into one more run. */
export function coalesced(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | null = null;
  let asked = 0;
  const loop = async (): Promise<void> => {
    try {
      for (let done = 0; done !== asked;) {
        done = asked;
        await work();
      }
    } finally {
      running = null;
    }
  };
  return () => {
    asked++;
    return (running ??= loop());
  };
}
