import crop from "../../../examples/cosecha/solutions/solution.kp?raw";
import oneRow from "../../../examples/cosecha/solutions/una-fila.kj?raw";
import rebel from "../../../examples/rebelde.kp?raw";
import rebelWorld from "../../../examples/rebelde.in?raw";
import stairs from "../../examples/escalera/escalera.kp?raw";
import type { Example } from "../shell/tab";
import { stemOf } from "../ui/files";
import type { State } from "../ui/signal";
import { archive } from "../work/archive";
import { History } from "../work/history";
import { listOf, natural, type Of, oneOf, optional, orNull, record, text, truth } from "../work/shape";
import { load, Store } from "../work/storage";

const caseShape = record({
  name: text,
  xml: text,
  expected: orNull(text),
  /** Holds the cells that are coloured as notes: x, y, colour... */
  notes: listOf(natural),
});

const packageShape = record({
  /** This is the id of the attachment that has its files. */
  id: text,
  path: text,
  cases: listOf(text),
  dialect: oneOf("classic", "rekarel"),
});

const workShape = record({
  name: text,
  code: text,
  dialect: oneOf("auto", "classic", "rekarel"),
  /** The lines count from 0. */
  breakpoints: listOf(natural),
  cases: listOf(caseShape, 1),
  current: natural,
  package: optional(orNull(packageShape), null),
  /** This names the package's case that shows in place of the current one. */
  shown: optional(orNull(text), null),
  /** The code is the translation of this text, and has not been edited. */
  original: optional(orNull(text), null),
});

export type OwnCase = Of<typeof caseShape>;
export type Package = Of<typeof packageShape>;
export type Work = Of<typeof workShape>;

const BLANK_WORLD = `<ejecucion>
<mundos><mundo nombre="mundo_0" ancho="10" alto="10"/></mundos>
<programas><programa nombre="p1" mundoDeEjecucion="mundo_0" xKarel="1" yKarel="1" direccionKarel="NORTE" mochilaKarel="0">
<despliega tipo="UNIVERSO"/>
</programa></programas>
</ejecucion>
`;

export const BLANK_PROGRAMS = {
  pascal: `iniciar-programa
  inicia-ejecucion
    
    apagate;
  termina-ejecucion
finalizar-programa
`,
  java: `class program {
  program() {
    
    turnoff();
  }
}
`,
};

export function newCase(name: string, xml = BLANK_WORLD, expected: string | null = null): OwnCase {
  return { name, xml, expected, notes: [] };
}

/** Returns `name`, or the first of `name-2`, `name-3`... that no case has. It is fit for a file. */
export function freeName(name: string, cases: OwnCase[]): string {
  const safe =
    name
      .normalize()
      .replace(/[^\p{L}\d_.-]+/gu, "_")
      .replace(/^[.-]+/, "")
      .slice(0, 80) || "1";
  const taken = new Set(cases.map((each) => each.name.toLowerCase()));
  let free = safe;
  for (let number = 2; taken.has(free.toLowerCase()); number++) {
    free = /^\d+$/.test(safe) ? String(number - 1) : `${safe}-${number}`;
  }
  return free;
}

export function newWork(name: string, code: string, cases: OwnCase[]): Work {
  return {
    name,
    code,
    dialect: "auto",
    breakpoints: [],
    cases,
    current: 0,
    package: null,
    shown: null,
    original: null,
  };
}

/** Returns the work with more cases, the first of which shows. */
export function withCases(before: Work, added: OwnCase[]): Work {
  const cases = [...before.cases];
  added.forEach((each) => cases.push({ ...each, name: freeName(each.name, cases) }));
  return { ...before, cases, current: before.cases.length, shown: null };
}

const caseFiles = import.meta.glob<string>(["../../../examples/cosecha/cases/*.in", "../../examples/*/*.{in,out}"], {
  query: "?raw",
  import: "default",
  eager: true,
});

function casesOf(problem: string): OwnCase[] {
  const files = Object.entries(caseFiles).filter(([path]) => path.includes(`/${problem}/`));
  const byName = new Map(files.map(([path, text]) => [path.replace(/.*\//, ""), text]));
  return [...byName]
    .filter(([name]) => name.endsWith(".in"))
    .map(([name, xml]) => newCase(stemOf(name), xml, byName.get(`${stemOf(name)}.out`)));
}

const firstWork = (): Work => newWork("escalera", stairs, casesOf("escalera"));

export const examples: Example<Work>[] = [
  { label: "example_stairs", work: firstWork },
  { label: "example_crop", work: () => newWork("cosecha", crop, casesOf("cosecha")) },
  { label: "example_one_row", work: () => newWork("una-fila", oneRow, casesOf("cosecha")) },
  { label: "example_rebel_program", work: () => newWork("rebelde", rebel, [newCase("rebelde", rebelWorld)]) },
  { label: "example_blank_pascal", work: () => newWork("programa", BLANK_PROGRAMS.pascal, [newCase("1")]) },
  { label: "example_blank_java", work: () => newWork("programa", BLANK_PROGRAMS.java, [newCase("1")]) },
];

/** Names become paths, so they are made safe and distinct wherever the work comes from. */
function withFreeNames(data: unknown): Work {
  const read = workShape(data);
  const cases: OwnCase[] = [];
  read.cases.forEach((each) => cases.push({ ...each, name: freeName(each.name, cases) }));
  return { ...read, name: freeName(read.name, []), cases };
}

export const store = new Store("karel", withFreeNames, firstWork);

/** While a pupil's program is in the editor, the teacher's own work is saved beside it. */
const annexShape = record({ visit: optional(orNull(record({ own: withFreeNames, isEdited: truth })), null) });
export type Annex = Of<typeof annexShape>;

// A class's table does not outlive the page, so a page starts from the teacher's own work.
const interrupted = load(store.name, annexShape)?.visit;
if (interrupted) {
  archive(store.name, store.value, interrupted.isEdited ? "replaced" : "viewed");
  store.startFrom(interrupted.own);
}

/** These fields only say what is being looked at. */
export const INCIDENTAL = { current: 0, shown: null };

/** The code, the worlds and the package have one history, which outlives the tab. */
export const history = new History(store, INCIDENTAL);

/** Holds the work that an editor and a debugger act on: the Karel tab's, or an exercise's. */
export interface Workspace {
  store: State<Work>;
  history: History<Work>;
}

export function dialectOption({ dialect }: Work): string[] {
  return dialect === "auto" ? [] : ["--dialect", dialect];
}
