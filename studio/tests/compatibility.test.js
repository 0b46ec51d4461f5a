// What docs/compatibility.md promises of the studio: work that 0.1 saved or shared opens whole.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, projectFile, Studio } from "./browser.js";

const browser = await launch();
after(() => browser.close());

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

for (const tab of TABS) {
  test(`a link of format 1 opens its tab: ${tab}`, async () => {
    const studio = await Studio.open(browser, { hash: links[tab] });
    await studio.sees(studio.word("opened_link"), ".toasts");
    assert.equal(await studio.button(`tab_${tab}`).getAttribute("aria-current"), "page");
    await isShowing(studio, tab);
    await holds(studio, { [tab]: work[tab] });
  });
}
