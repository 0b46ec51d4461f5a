// Builds the mode in which a rule's values are looked at: as a plot and as a table.

import { button } from "../ui/controls";
import { type Child, h, range, svg } from "../ui/dom";
import { isNarrow } from "../ui/panes";
import { t } from "../ui/words";
import type { Period, Sequence } from "./protocol";

const PLOT = { height: 190, left: 40, bottom: 24, top: 10, right: 14 };
const MOST_PLOTTED = 20_000;
const MOST_TABLED = 1000;

function periodOf({ values_period, losing_period }: Sequence): Period {
  return values_period && values_period.status !== "none" ? values_period : losing_period;
}

function periodBadge(what: string, { status, period = 0, preperiod = 0, saltus = 0 }: Period): Node {
  const pattern = saltus === 0 ? t("period_from", period, preperiod) : t("period_climbing", saltus, period, preperiod);
  const text =
    status === "none" ? t("period_none") : t(status === "proven" ? "period_proved" : "period_observed", pattern);
  return h(
    "span",
    { class: `note ${status === "proven" ? "good" : status === "observed" ? "limit" : ""}` },
    h("strong", {}, `${what}: `),
    text,
  );
}

function plot(sequence: Sequence): Child {
  const values = sequence.values?.slice(0, MOST_PLOTTED);
  if (!values) {
    return null;
  }
  const { height, left, bottom, top, right } = PLOT;
  const width = isNarrow() ? 380 : 900;
  const [last, highest] = [Math.max(1, values.length - 1), values.reduce((a, b) => Math.max(a, b), 1)];
  const x = (heap: number): number => left + ((width - left - right) * heap) / last;
  const y = (value: number): number => height - bottom - ((height - bottom - top) * value) / highest;
  const ticks = (most: number, count: number): number[] => {
    const power = 10 ** Math.max(0, Math.floor(Math.log10(most / count)));
    const stride = [1, 2, 5, 10].map((factor) => factor * power).find((step) => most / step <= count) ?? power;
    return range(Math.floor(most / stride) + 1).map((at) => at * stride);
  };
  const { period = Infinity, preperiod = 0 } = sequence.values_period ?? {};
  const dots = (isLosing: boolean): string =>
    values
      .map((value, heap) => ((value === 0) === isLosing ? `M${x(heap).toFixed(1)} ${y(value).toFixed(1)}h0` : ""))
      .join("");
  const size = Math.max(2, Math.min(8, (0.6 * width) / last));
  return svg(
    "svg",
    { class: "plot", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": t("values_plot") },
    preperiod + period <= last &&
      svg("rect", { x: x(preperiod - 0.5), width: x(period) - x(0), y: 0, height: height - bottom + 6 }),
    ticks(highest, 5).map((value) => [
      svg("line", { x1: left, x2: width - right, y1: y(value), y2: y(value) }),
      svg("text", { x: left - 12, y: y(value) + 4, "text-anchor": "end" }, String(value)),
    ]),
    ticks(last, width / 60).map((heap) =>
      svg("text", { x: x(heap), y: height - 4, "text-anchor": "middle" }, String(heap)),
    ),
    svg("path", { class: "winning", d: dots(false), "stroke-width": size }),
    svg("path", { class: "losing", d: dots(true), "stroke-width": size + 1 }),
  );
}

/** A row is a whole number of periods if it can be, so that the pattern lines up. */
function table(sequence: Sequence): Child {
  const { period = 10 } = periodOf(sequence);
  const usual = isNarrow() ? 9 : 20;
  const columns = period > 1.5 * usual ? usual : period * Math.max(1, Math.floor(usual / period));
  const count = Math.min(sequence.outcomes.length, MOST_TABLED);
  const cell = (heap: number): Node => {
    const outcome = sequence.outcomes[heap];
    const sign = t(outcome === "L" ? "sign_loses" : outcome === "W" ? "sign_wins" : "sign_draws");
    return h(
      "td",
      { class: outcome === "L" ? "losing" : "" },
      h("small", {}, String(heap)),
      String(sequence.values?.[heap] ?? sign),
    );
  };
  const rows = range(Math.ceil(count / columns)).map((row) =>
    h(
      "tr",
      {},
      range(Math.min(columns, count - row * columns)).map((at) => cell(row * columns + at)),
    ),
  );
  return [
    h("div", { class: "scroller", tabindex: 0 }, h("table", { class: "values" }, h("tbody", {}, rows))),
    h(
      "p",
      { class: "hint" },
      t(sequence.values ? "values_hint" : "outcomes_hint"),
      count < sequence.outcomes.length && ` ${t("first_heaps_only", count)}`,
    ),
  ];
}

export function patternView(sequence: Sequence, onProof: () => Promise<void>): Child {
  const { values_period, losing_period } = sequence;
  const isDecided = sequence.pattern.status === "proven" || sequence.theorem !== undefined;
  // A period that was only observed may be one that the pattern contradicts.
  const showsPeriods = !isDecided || losing_period.status === "proven";
  return [
    h(
      "div",
      { class: "row" },
      showsPeriods && values_period && periodBadge(t("grundy_values"), values_period),
      showsPeriods
        ? periodBadge(t("losing_heaps"), losing_period)
        : h("span", { class: "note good" }, h("strong", {}, `${t("losing_heaps")}: `), t("pattern_proved")),
      isDecided && button(t("show_proof"), onProof, { key: "proof" }),
    ),
    plot(sequence),
    table(sequence),
  ];
}
