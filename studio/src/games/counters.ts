// Says which of a heap's options a click on its counters means. It only picks among those that the engine lists.

import type { Heap, Option } from "./protocol";

export interface Pick {
  option: Option;
  /** Whether the option's heaps lie in the row in the opposite order. */
  isReversed?: boolean;
  /** Whether the move takes a counter: by its row, and its place in the row. */
  takes(row: number, at: number): boolean;
}

function sizesOf({ to }: Option): number[] {
  return to.map(([size]) => Number(size));
}

/** In a game that splits heaps, counters come from the middle, and those on each side stay. */
function pickRun(heap: Heap, first: number, last: number, isExact: boolean): Pick | null {
  const size = Number(heap.numbers[0]);
  const leaving = (low: number, high: number): Pick | null => {
    const parts = [low, size - high].filter((part) => part > 0).sort((a, b) => a - b);
    const option = heap.options.find((each) => String(sizesOf(each).filter((part) => part > 0)) === String(parts));
    return option ? { option, isReversed: low > size - high, takes: (_, at) => at >= low && at < high } : null;
  };
  for (let end = last + 1; end <= (isExact ? last + 1 : size); end++) {
    const pick = leaving(first, end);
    if (pick) {
      return pick;
    }
  }
  // A move that takes nothing cuts the heap before the counter.
  return isExact ? null : leaving(first, first);
}

/** Returns the moves that take a counter with all to its right, from that which changes the other rows least. */
export function tailPicks(heap: Heap, row: number, first: number): Pick[] {
  const after = ({ to }: Option, at: number): number => Number(to[0]?.[at] ?? 0);
  const change = (option: Option): number =>
    heap.numbers.reduce((sum, size, at) => sum + Math.abs(Number(size) - after(option, at)), 0);
  return heap.options
    .filter((each) => each.to.length <= 1 && after(each, row) === first)
    .sort((a, b) => change(a) - change(b))
    .map((option) => ({ option, takes: (each, at) => at >= after(option, each) }));
}

export function splits(heap: Heap): boolean {
  return heap.numbers.length === 1 && heap.options.some(({ to }) => to.length > 1);
}

/** Picks the option for a press on one counter of a row that ends on another, which may be the same. */
export function pickOption(heap: Heap, row: number, from: number, to: number): Pick | null {
  const [first, last] = [Math.min(from, to), Math.max(from, to)];
  const run =
    heap.numbers.length === 1 && (splits(heap) || first < last) ? pickRun(heap, first, last, first < last) : null;
  return run ?? (splits(heap) ? null : (tailPicks(heap, row, first)[0] ?? null));
}
