import { flag, option, valued } from "../engine/command";
import type { Example } from "../shell/tab";
import { FormHistory } from "../ui/undo";
import { natural, type Of, oneOf, optional, record, text, truth } from "../work/shape";
import { Store } from "../work/storage";

const EDITION = 2;

const fieldsShape = record({
  /** Work with no edition was saved by 0.1. */
  edition: optional(natural, 1),
  question: oneOf("count", "reach", "paths", "gaps"),
  jumps: text,
  region: text,
  to: text,
  from: text,
  limit: oneOf("none", "exactly", "at-most", "fewest"),
  /** Holds the number of jumps that the limit names. */
  steps: text,
  stay: text,
  avoid: text,
  mod: text,
  list: truth,
  first: truth,
  probability: truth,
  unordered: truth,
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
  count: ["jumps", "region", "from", "limit", "stay", "avoid", "mod", "list"],
  reach: ["jumps", "to", "from", "limit", "stay", "avoid"],
  paths: ["jumps", "to", "from", "limit", "stay", "avoid", "first", "probability", "unordered", "mod"],
  gaps: ["jumps", "from", "list"],
};

/** Returns the command line's options for some of the settings. */
export function optionsFor(work: Work, settings = SETTINGS[work.question]): string[] {
  return settings.flatMap((name) => {
    const value = work[name];
    if (name !== "limit") {
      return typeof value === "string" ? option(`--${name}`, value) : flag(`--${name}`, value);
    }
    return value === "none" || value === "fewest"
      ? flag("--fewest", value === "fewest" && work.question !== "count")
      : valued(`--${work.limit}`, work.steps);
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
];

export const store = new Store("frog", workShape, aime);

/** These fields only say what is being looked at. */
export const incidental: Partial<Work> = { question: "count" };

export const history = new FormHistory(store, incidental);
