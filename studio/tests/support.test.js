// The page uses nothing that Chrome 109 or Firefox 115 lacks, and tells an older browser so.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { launch, projectFile, ROOT, Studio } from "./browser.js";
import { features, isLacking } from "./support.js";

const SOURCES = readdirSync(join(ROOT, "studio/src"), { recursive: true }).map((name) => join("studio/src", name));

/** Nothing breaks where these are ignored. */
const HARMLESS = ["scrollbar-width"];

/** Returns the features that the name of a global, or of a member, stands for. */
function featuresNamed(node, checker, program) {
  const owners = { ...features.api, ...features.javascript.builtins };
  const declarations = checker.getSymbolAtLocation(node)?.declarations ?? [];
  if (!declarations.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()))) {
    return [];
  }
  if (!ts.isPropertyAccessExpression(node.parent) || node.parent.name !== node) {
    return [owners[node.text], features.api.Window[node.text]];
  }
  const { expression } = node.parent;
  const type = checker.getNonNullableType(checker.getTypeAtLocation(expression));
  const names = [expression.getText(), type.symbol?.name, ...declarations.map(({ parent }) => parent.name?.text)];
  return names.flatMap((name) => {
    const members = owners[name?.replace(/^Readonly|Constructor$/, "")];
    return [members?.[node.text], members?.[`${node.text}_static`]];
  });
}

/** `extra` is the text of one more module. */
function newerInScripts(extra) {
  const { options } = ts.convertCompilerOptionsFromJson(
    JSON.parse(projectFile("studio/tsconfig.json")).compilerOptions,
    join(ROOT, "studio"),
  );
  const host = ts.createCompilerHost(options);
  const extraPath = join(ROOT, "extra.ts");
  host.readFile = (path) => (path === extraPath ? extra : ts.sys.readFile(path));
  const paths = [extraPath, ...SOURCES.filter((path) => path.endsWith(".ts")).map((path) => join(ROOT, path))];
  const program = ts.createProgram(paths, { ...options, types: [] }, host);
  const checker = program.getTypeChecker();
  const found = [];
  const visit = (node) => {
    if (ts.isIdentifier(node) && featuresNamed(node, checker, program).some((feature) => isLacking(feature))) {
      found.push(`${relative(ROOT, node.getSourceFile().fileName)}: ${node.text}`);
    }
    if (!ts.isTypeNode(node)) {
      ts.forEachChild(node, visit);
    }
  };
  paths.forEach((path) => visit(program.getSourceFile(path)));
  return found;
}

function newerInStyles(text) {
  const { properties, selectors, types, "at-rules": atRules } = features.css;
  const css = text.replace(/\/\*[^]*?\*\//g, "");
  const named = (pattern, find) =>
    [...css.matchAll(pattern)]
      .filter((match) => find(...match.slice(1)).some((feature) => isLacking(feature)))
      .map((match) => match[1]);
  return [
    ...named(/^\s*([a-z-]+): ([a-z-]*)/gm, (name, value) => [properties[name], properties[name]?.[value]]),
    ...named(/:([a-z-]+)/g, (name) => [selectors[name]]),
    ...named(/[ (]([a-z-]+)\(/g, (name) => [types[name], types.color[name]]),
    ...named(/\d([a-z]+)\b/g, (unit) => [types.length[unit]]),
    ...named(/@([a-z-]+)/g, (name) => [atRules[name]]),
    ...named(/(&)/g, () => [selectors.nesting]),
  ].filter((name) => !HARMLESS.includes(name));
}

test("the scripts use nothing newer than the oldest browsers", () => {
  const extra = "export const a = [[1].toSorted(), AbortSignal.any([]), document.body.showPopover, [1].findLast];";
  assert.deepEqual(newerInScripts(extra), ["extra.ts: toSorted", "extra.ts: any", "extra.ts: showPopover"]);
});

test("the style sheets use nothing newer than the oldest browsers", () => {
  const sample = "a:has(b) {\n text-wrap: balance;\n color: color-mix(in srgb, red, blue);\n height: 1dvh;\n}";
  assert.deepEqual(newerInStyles(sample), ["text-wrap", "has", "color-mix"]);
  for (const path of SOURCES.filter((each) => each.endsWith(".css"))) {
    assert.deepEqual(newerInStyles(projectFile(path)), [], path);
  }
});

test("an older browser gets a sentence in both languages, and nothing else", async (context) => {
  const browser = await launch();
  context.after(() => browser.close());
  const windows = "Mozilla/5.0 (Windows NT 6.1; Win64; x64)";
  for (const [options, isOld] of [
    [{ userAgent: `${windows} Chrome/108.0.0.0 Safari/537.36` }, true],
    [{ userAgent: `${windows} Gecko/20100101 Firefox/114.0` }, true],
    [{ before: "delete window.DecompressionStream" }, true],
    [{ userAgent: `${windows} Chrome/109.0.0.0 Safari/537.36` }, false],
    [{ userAgent: `${windows} Gecko/20100101 Firefox/115.0` }, false],
  ]) {
    const studio = await Studio.open(browser, options);
    const text = await studio.page.locator("body").innerText();
    assert.equal(/^Este navegador es demasiado antiguo.*\s+This browser is too old.*$/.test(text), isOld, text);
    await studio.close();
  }
});
