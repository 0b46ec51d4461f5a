import { flag, option, valued } from "../engine/command";
import { letOptions } from "../rules/constants";
import { sampleRule } from "../rules/samples";
import type { Example } from "../shell/tab";
import { FormHistory } from "../ui/undo";
import { natural, type Of, oneOf, optional, record, text, truth } from "../work/shape";
import { Store } from "../work/storage";

const EDITION = 2;

const fieldsShape = record({
  /** Work with no edition was saved by 0.1. */
  edition: optional(natural, 1),
  question: oneOf("count", "reach", "paths", "expect", "gaps"),
  jumps: text,
  region: text,
  to: text,
  from: text,
  limit: oneOf("none", "exactly", "at-most", "fewest", "most"),
  /** Holds the number of jumps that the limit names. */
  steps: text,
  stay: text,
  avoid: text,
  mod: text,
  list: truth,
  first: truth,
  probability: truth,
  unordered: truth,
  lets: optional(text, ""),
  value: optional(text, ""),
  closed: optional(truth, false),
  cost: optional(truth, false),
});

export type Work = Of<typeof fieldsShape>;

/** In 0.1 a probability was always that of the first landing, so work from then keeps asking for it. */
function workShape(data: unknown): Work {
  const work = fieldsShape(data);
  const askedForFirst = work.edition === 1 && work.probability && work.limit === "exactly";
  return { ...work, edition: EDITION, first: work.first || askedForFirst };
}

export type Setting = Exclude<keyof Work, "edition" | "question" | "steps">;

/** Lists what each question takes. */
export const SETTINGS: Record<Work["question"], Setting[]> = {
  count: ["jumps", "region", "from", "limit", "stay", "avoid", "mod", "list", "lets"],
  reach: ["jumps", "to", "from", "limit", "stay", "avoid", "closed", "cost", "lets"],
  paths: [
    "jumps",
    "to",
    "from",
    "limit",
    "stay",
    "avoid",
    "first",
    "probability",
    "unordered",
    "mod",
    "closed",
    "lets",
  ],
  expect: ["jumps", "to", "from", "limit", "closed", "cost", "value", "lets"],
  gaps: ["jumps", "from", "list", "lets"],
};

/** Lists the limits that each question takes. Any other stands for "none". */
export const LIMITS: Record<Work["question"], Work["limit"][]> = {
  count: ["none", "exactly", "at-most"],
  reach: ["none", "exactly", "at-most", "fewest"],
  paths: ["none", "exactly", "at-most", "fewest", "most"],
  expect: ["none", "exactly"],
  gaps: ["none"],
};

export function limitOf({ question, limit }: Work): Work["limit"] {
  return LIMITS[question].includes(limit) ? limit : "none";
}

/** Returns the command line's options for some of the settings. */
export function optionsFor(work: Work, settings = SETTINGS[work.question]): string[] {
  return settings.flatMap((name) => {
    const value = work[name];
    if (name === "lets") {
      return letOptions(work.lets);
    }
    if (name !== "limit") {
      // The target of a closed walk is its start.
      if (name === "to" && work.closed) {
        return [];
      }
      return typeof value === "string" ? option(`--${name}`, value) : flag(`--${name}`, value);
    }
    const limit = limitOf(work);
    return limit === "exactly" || limit === "at-most"
      ? valued(`--${limit}`, work.steps)
      : flag(`--${limit}`, limit !== "none");
  });
}

function work(changes: Partial<Work>): () => Work {
  return () => ({
    ...{
      edition: EDITION,
      question: "count",
      jumps: "",
      region: "",
      to: "",
      from: "",
      limit: "none",
      steps: "3",
      stay: "",
      avoid: "",
      mod: "",
    },
    ...{ list: false, first: false, probability: false, unordered: false },
    ...{ lets: "", value: "", closed: false, cost: false },
    ...changes,
  });
}

const KNIGHT = "(±1,±2) (±2,±1)";
const aime = work({ jumps: "(7,2) (2,7) (-5,-10) (-10,-5)", region: "|x|+|y| <= 100", to: "(9,9)" });

export const examples: Example<Work>[] = [
  { label: "example_aime", work: aime },
  { label: "example_knight", work: work({ question: "reach", jumps: KNIGHT, to: "(7,7)", limit: "fewest" }) },
  { label: "example_knight_formula", work: work({ jumps: KNIGHT, limit: "at-most", steps: "n", to: "(4,4)" }) },
  { label: "example_holes", work: work({ jumps: "(1,0) (1,2) (1,3)", region: "0 <= x <= 6", to: "(5,1)" }) },
  { label: "example_paths", work: work({ question: "paths", jumps: "(1,0) (0,1)", to: "(6,6)", stay: "y <= x" }) },
  { label: "example_coins", work: work({ question: "gaps", jumps: "6 9 20", to: "43" }) },
  {
    label: "example_space",
    work: work({ jumps: "(±1,±1,0) (±1,0,±1) (0,±1,±1)", region: "|x|+|y|+|z| <= 10", to: "(1,1,1)" }),
  },
  { label: "example_huge", work: work({ ...aime(), region: "|x|+|y| <= 10^100" }) },
  { label: "example_cube", work: () => work({ question: "expect", jumps: sampleRule("cube"), to: "(2,2,2)" })() },
  {
    label: "example_ruin",
    work: () => work({ question: "paths", jumps: sampleRule("ruin"), to: "8", avoid: "0", probability: true })(),
  },
  {
    label: "example_tours",
    work: () =>
      work({
        question: "paths",
        jumps: sampleRule("tours"),
        closed: true,
        limit: "exactly",
        steps: "n",
        lets: "n=4..14",
      })(),
  },
];

export const store = new Store("frog", workShape, aime);

/** These fields only say what is being looked at. */
export const incidental: Partial<Work> = { question: "count" };

export const history = new FormHistory(store, incidental);
