// Every case of tests/cases, through the page's engine and through the binary.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { JUGADA, launch, projectFile, ROOT, Studio } from "./browser.js";

const LIMIT = 3;

const browser = await launch();
const studio = await Studio.open(browser);
const folder = mkdtempSync(join(tmpdir(), "jugada-"));
after(async () => {
  rmSync(folder, { recursive: true });
  await browser.close();
});

function requestOf(each) {
  const bytes = (key) =>
    each[`${key}_b64`] ? Buffer.from(each[`${key}_b64`], "base64") : Buffer.from(each[key] ?? "");
  if (each.args) {
    return { args: [...each.args, "--json"], stdin: each.stdin ?? "", files: [] };
  }
  const dialect = each.dialect ? ["--dialect", each.dialect] : [];
  const files = [
    ["program", bytes("program")],
    ["world", bytes("world")],
  ];
  return { args: ["karel", "run", "program", "world", ...dialect], stdin: "", files };
}

function inPage({ args, stdin, files }) {
  const run = async (request) => {
    const decoded = request.files.map(([name, text]) => [
      name,
      Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)),
    ]);
    try {
      const { exit, stdout, stderr } = await window.jugada({ ...request, files: decoded });
      return { exit, stdout, stderr };
    } catch (error) {
      return { exit: error.isLimit ? 3 : null, stderr: error.message };
    }
  };
  return studio.page.evaluate(run, {
    args,
    stdin,
    files: files.map(([name, bytes]) => [name, bytes.toString("base64")]),
  });
}

function inBinary({ args, stdin, files }) {
  files.forEach(([name, bytes]) => writeFileSync(join(folder, name), bytes));
  const done = spawnSync(JUGADA, args, { cwd: folder, input: stdin, env: {}, encoding: "utf8", maxBuffer: 1 << 28 });
  return { exit: done.status, stdout: done.stdout, stderr: done.stderr };
}

for (const file of readdirSync(join(ROOT, "tests/cases")).filter((name) => name.endsWith(".jsonl"))) {
  test(`${file} gives the binary's answers, byte for byte`, async () => {
    const cases = projectFile(`tests/cases/${file}`).trim().split("\n").map(JSON.parse);
    const differing = [];
    for (const each of cases) {
      const request = requestOf(each);
      const [page, binary] = [await inPage(request), inBinary(request)];
      // How far the work got before a limit depends on the clock and on the size of a pointer.
      if (binary.exit === LIMIT ? page.exit !== LIMIT : JSON.stringify(page) !== JSON.stringify(binary)) {
        differing.push(`${each.id}: exit ${page.exit}, ${`${page.stderr}${page.stdout}`.slice(0, 200)}`);
      }
    }
    assert.ok(cases.length > 30);
    assert.deepEqual(differing, []);
  });
}
