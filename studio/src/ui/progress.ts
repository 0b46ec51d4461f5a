import { button } from "./controls";
import { h } from "./dom";
import { t } from "./words";

const PATIENCE_MILLISECONDS = 300;

/**
 * Appears, with the time spent and a Stop button, when some work is slow. A tab shows one at a time, and its button
 * stops all the tab's work.
 */
export class Progress {
  /** These have work under way, from the oldest. */
  private static readonly busy = new Set<Progress>();

  readonly element: HTMLElement;
  private readonly text = h("span");
  private running = 0;
  private isSlow = false;
  private timer: number | undefined;

  constructor(private readonly stop: () => void) {
    const stopper = button(t("stop"), () => this.stopTab(), { icon: "stop" });
    this.element = h("div", { class: "progress", hidden: true }, h("span", { class: "spinner" }), this.text, stopper);
  }

  async during<Result>(work: Promise<Result>): Promise<Result> {
    if (this.running++ === 0) {
      const start = performance.now();
      Progress.busy.add(this);
      this.timer = window.setInterval(() => {
        this.text.textContent = t("working", Math.floor((performance.now() - start) / 1000));
        this.isSlow = true;
        Progress.showOldest();
      }, PATIENCE_MILLISECONDS);
    }
    try {
      return await work;
    } finally {
      if (--this.running === 0) {
        clearInterval(this.timer);
        Progress.busy.delete(this);
        this.isSlow = false;
        this.element.hidden = true;
        Progress.showOldest();
      }
    }
  }

  /** One that lies in a hidden tab or pane gives way to the next. */
  private static showOldest(): void {
    let isShown = false;
    for (const { element, isSlow } of Progress.busy) {
      element.hidden = isShown || !isSlow;
      isShown ||= !element.hidden && element.getClientRects().length > 0;
    }
  }

  private stopTab(): void {
    const tab = this.element.closest(".tab");
    [...Progress.busy].filter(({ element }) => element.closest(".tab") === tab).forEach((each) => each.stop());
  }
}
