// Finds the statement that a line's breakpoint belongs to.

import type { Analysis } from "../protocol";

interface Statement {
  first: number;
  last: number;
  address: number;
}

function statementsOf({ statements }: Analysis): Statement[] {
  return Array.from({ length: statements.length / 3 }, (_, at) => {
    const [first = 0, last = 0, address = 0] = statements.slice(3 * at, 3 * at + 3);
    return { first, last, address };
  });
}

/** A line with no statement, such as `inicio`, stands for the next one; after the last, for the last. */
function statementAt(statements: Statement[], line: number): Statement | undefined {
  return (
    statements.find(({ first }) => first === line) ?? statements.find(({ last }) => last >= line) ?? statements.at(-1)
  );
}

/** Returns the lines at which the breakpoints stop. They stay as they are if the program has errors. */
export function onStatements(lines: number[], analysis: Analysis): number[] {
  const statements = lines.length > 0 ? statementsOf(analysis) : [];
  return lines.map((line) => statementAt(statements, line)?.first ?? line);
}

/** Returns the lines of the same statements after formatting or translating. */
export function inRewritten(lines: number[], before: Analysis, after: Analysis): number[] {
  const old = statementsOf(before);
  const latestFirst = statementsOf(after).sort((a, b) => b.address - a.address);
  return lines.flatMap((line) => {
    const address = statementAt(old, line)?.address ?? -1;
    return latestFirst.find((each) => each.address <= address)?.first ?? [];
  });
}
