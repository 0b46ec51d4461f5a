import { button } from "./controls";
import { h } from "./dom";
import { t } from "./words";

const PATIENCE_MILLISECONDS = 300;

/** Appears, with the time spent and a Stop button, when some work is slow. */
export class Progress {
  readonly element: HTMLElement;
  private readonly text = h("span");

  private running = 0;
  private timer: number | undefined;

  constructor(stop: () => void) {
    const stopper = button(t("stop"), stop, { icon: "stop" });
    this.element = h("div", { class: "progress", hidden: true }, h("span", { class: "spinner" }), this.text, stopper);
  }

  async during<Result>(work: Promise<Result>): Promise<Result> {
    if (this.running++ === 0) {
      const start = performance.now();
      this.timer = window.setInterval(() => {
        this.text.textContent = t("working", Math.floor((performance.now() - start) / 1000));
        this.element.hidden = false;
      }, PATIENCE_MILLISECONDS);
    }
    try {
      return await work;
    } finally {
      if (--this.running === 0) {
        clearInterval(this.timer);
        this.element.hidden = true;
      }
    }
  }
}
