// No work is lost: saving, links, files, and what is damaged.

import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { native, PAGE, projectFile, ROOT, Studio } from "./browser.js";
import { browser, harvest, packed } from "./karel-page.js";

const MARKUP = '<img src=x onerror="console.error(1)">';
const stored = projectFile("tests/compatibility/saved-v1.json");
const linkTo = (json) => `#jugada=${deflateSync(json).toString("base64url")}`;

test("the binary writes the page that was built", () => {
  assert.equal(native(["studio", "--out", "-"], { maxBuffer: 1 << 26 }), readFileSync(PAGE, "utf8"));
  assert.ok(readFileSync(PAGE).length <= 10e6);
});

test("every edit outlives the window, and is offered to another that is open", async () => {
  const studio = await Studio.open(browser);
  const other = await studio.newPage();
  await studio.page.bringToFront();
  await studio.setCode("mi tarea");
  await studio.page.close();
  await other.getByRole("button", { name: studio.word("bring_here") }).click();
  await other.getByText("mi tarea").waitFor();
  studio.page = await studio.newPage();
  await studio.sees("mi tarea");
  await studio.close();
});

test("an example replaces work that can be had back, until it is erased", async () => {
  const studio = await Studio.open(browser);
  await studio.setCode("mi tarea");
  await studio.header("examples", "example_crop");
  for (let round = 0; round < 6; round++) {
    await studio.header("examples", "example_one_row");
    await studio.header("examples", "example_crop");
  }
  await studio.sees("cosecha-fila");
  await studio.page.reload();
  await studio.header("open", "earlier_work");
  await studio.page.locator("button.entry").first().click();
  await studio.sees("mi tarea");
  await studio.header("save", "erase_title");
  await studio.click("erase_confirm");
  await studio.sees("se borró", ".toasts");
  await studio.sees("casita");
  await studio.header("open", "earlier_work");
  await studio.sees(studio.word("shelf_empty"), "dialog");
  assert.doesNotMatch(await studio.page.evaluate(() => JSON.stringify(localStorage)), /mi tarea/);
  await studio.close();
});

for (const [state, before] of Object.entries({
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => window.missing() }),
  full: () => (Storage.prototype.setItem = () => window.missing()),
})) {
  test(`a ${state} storage is reported, and the work can still be saved as a file`, async () => {
    const studio = await Studio.open(browser, { before });
    await studio.setCode("mi tarea");
    await studio.sees("no está guardando", ".banner");
    await studio.header("other_language");
    const { bytes } = await studio.downloaded(() => studio.page.locator(".banner button:visible").click());
    assert.equal(JSON.parse(bytes).work.karel.code, "mi tarea");
    await studio.close();
  });
}

test("a damaged link or file gets a message and changes nothing", async () => {
  const studio = await Studio.open(browser);
  await studio.setCode("mi tarea");
  const before = await studio.saved("karel");
  const dismiss = async (text) => {
    await studio.sees(text, ".toasts");
    await studio.click("close");
  };
  for (const hash of [linkTo(stored).slice(0, -9), "#jugada=%%%", linkTo(stored.replace('"moves"', '"moved"'))]) {
    await studio.page.evaluate((link) => (location.hash = link), hash);
    await dismiss("enlace está incompleto o dañado");
  }
  for (const [files, text] of [
    [{ "a.json": stored.slice(0, 200) }, "a.json está dañado"],
    [{ "a.json": stored.replace('"version": 1', '"version": 99') }, "versión más nueva"],
    [{ "a.zip": "PK no" }, "a.zip"],
    [{ "bueno.kp": "iniciar-programa", "malo.in": "<ejecucion><mundos>" }, "malo.in"],
    [{ [`${MARKUP}.png`]: "\0\0" }, MARKUP],
  ]) {
    await studio.drop(files);
    await dismiss(text);
  }
  assert.deepEqual(await studio.saved("karel"), before);
  await studio.close();
});

test("damaged saved work is set aside and reported", async () => {
  const studio = await Studio.open(browser, { saved: { "jugada.v1.frog": '{"jumps": 5}' } });
  await studio.sees("No se pudo leer", ".toasts");
  assert.deepEqual(await studio.saved("frog.damaged"), { jumps: 5 });
  await studio.close();
});

test("sharing gives a file from disk, and a link from a host", async () => {
  const local = await Studio.open(browser);
  await local.header("share");
  assert.equal((await local.downloaded(() => local.click("download_file"))).name, "jugada-karel.json");
  await local.close();

  const server = createServer((_, response) => response.end(readFileSync(PAGE))).listen(0, "127.0.0.1");
  after(() => server.close());
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;
  const sender = await Studio.open(browser, { url });
  await sender.setCode("para ti");
  await sender.header("share");
  const receiver = await Studio.open(browser, { url, hash: new URL(await sender.field("link").inputValue()).hash });
  await receiver.sees("para ti");
  assert.deepEqual(await receiver.saved("karel"), await sender.saved("karel"));

  await sender.click("cancel");
  await sender.drop({
    "cosecha.zip": harvest(),
  });
  await sender.sees("campo.1");
  await sender.header("share");
  await receiver.page.goto(await sender.field("link").inputValue());
  await receiver.sees("campo.1");

  await sender.click("cancel");
  const folder = mkdtempSync(join(tmpdir(), "jugada-"));
  after(() => rmSync(folder, { recursive: true }));
  cpSync(join(ROOT, "examples/cosecha"), folder, { recursive: true });
  cpSync(join(ROOT, "docs/studio.png"), join(folder, "statements/dibujo.png"));
  await sender.drop({ "grande.zip": packed(folder) });
  await sender.sees("grande.zip", ".toasts");
  await sender.header("share");
  await sender.sees(sender.word("share_without_package"), "dialog");
  await receiver.page.goto(await sender.field("link").inputValue());
  await receiver.saves("karel", /para ti.*"package":null/);
  await Promise.all([sender.close(), receiver.close()]);
});
