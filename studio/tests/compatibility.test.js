// What docs/compatibility.md promises of the studio: work that 0.1 saved or shared opens whole.

import assert from "node:assert/strict";
import { test } from "node:test";
import { projectFile, Studio } from "./browser.js";
import { browser, harvest } from "./karel-page.js";

const file = projectFile("tests/compatibility/saved-v1.json");
const links = JSON.parse(projectFile("tests/compatibility/links-v1.json"));
const { work } = JSON.parse(file);
const TABS = ["karel", "rebelde", "frog", "games"];

/** Without the fields that `old` lacks, which a later release may add. */
function cutTo(old, value) {
  if (typeof old !== "object" || old === null || typeof value !== "object" || value === null) {
    return value;
  }
  return Array.isArray(value)
    ? value.map((item, at) => cutTo(old[at], item))
    : Object.fromEntries(Object.keys(old).map((key) => [key, cutTo(old[key], value[key])]));
}

/** The markup in Karel's code has to show as text. */
function isShowing(studio, tab) {
  return tab === "karel"
    ? studio.sees('<img src=x onerror="console.error(1)">')
    : studio.page.locator(".tab:not([hidden]) .answer[aria-busy=false]").waitFor();
}

async function holds(studio, expected) {
  const { bytes } = await studio.downloaded(() => studio.header("save", "save_all"));
  assert.deepEqual(cutTo(expected, JSON.parse(bytes).work), expected);
  await studio.close();
}

async function showsEveryTab(studio) {
  for (const tab of TABS) {
    await studio.click(`tab_${tab}`);
    await isShowing(studio, tab);
  }
  await holds(studio, work);
}

test("a file of format 1 opens", async () => {
  const studio = await Studio.open(browser);
  await studio.drop({ "trabajo.json": file });
  await showsEveryTab(studio);
});

test("work that the browser keeps in format 1 opens", async () => {
  const before = TABS.map(
    (tab) => `localStorage.setItem("jugada.v1.${tab}", ${JSON.stringify(JSON.stringify(work[tab]))});`,
  ).join("");
  await showsEveryTab(await Studio.open(browser, { before }));
});

test("the package and the earlier work that the browser keeps in format 1 open", async () => {
  const studio = await Studio.open(browser);
  const zip = [...harvest()];
  await studio.page.evaluate(
    async ([bytes, karel]) => {
      const opening = indexedDB.open("jugada.v1");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction("values", "readwrite");
      const listing = { cases: ["campo.1", "campo.2", "fila.1", "fila.2"], needs_validator: false, solutions: [] };
      const table = transaction.objectStore("values");
      table.put({ path: "cosecha.zip", files: [["cosecha.zip", new Uint8Array(bytes)]], listing }, "package");
      table.put([{ tab: "karel", time: "2026-01-02T03:04:05.000Z", work: karel }], "shelf");
      localStorage.setItem("jugada.v1.package-case", '{"name":"fila.2"}');
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    },
    [zip, work.karel],
  );
  for (let round = 0; round < 2; round++) {
    await studio.page.reload();
    await studio.page.locator(".chips [aria-current=true]", { hasText: "fila.2" }).waitFor();
    await studio.click("judge_all");
    await studio.sees("de 100 puntos");
  }
  await studio.header("open", "earlier_work");
  await studio.page.locator("button.entry").click();
  await holds(studio, { karel: work.karel });
});

for (const tab of TABS) {
  test(`a link of format 1 opens its tab: ${tab}`, async () => {
    const studio = await Studio.open(browser, { hash: links[tab] });
    await studio.sees(studio.word("opened_link"), ".toasts");
    assert.equal(await studio.button(`tab_${tab}`).getAttribute("aria-current"), "page");
    await isShowing(studio, tab);
    await holds(studio, { [tab]: work[tab] });
  });
}
