// What comes from other Karel tools: their links, and a package's statement.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { native, ROOT } from "./browser.js";
import { packed, savedWhen, stairs, withStudio } from "./karel-page.js";

const binary = readFileSync(join(ROOT, "fuzz/corpus/binary_world/small")).toString("base64");
const paste = (page, text) =>
  page.locator(".cm-content").evaluate((element, link) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", link);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

withStudio(
  "opens karel.js's link from the address, and ReKarel's when it is pasted, beside the work",
  async (studio, page) => {
    const first = await savedWhen(studio, ({ cases }) => cases.at(-1).name === "enlace");
    assert.equal(first.cases.at(-1).xml, stairs("1.in"));
    assert.equal(new URL(page.url()).hash, "");

    await paste(page, `https://example.invalid/rekarel/#w=${encodeURIComponent(binary)}\n`);
    const { cases, code } = await savedWhen(studio, (work) => work.cases.length > first.cases.length);
    assert.equal(code, first.code);
    assert.equal(
      native(["--lang", "en", "karel", "draw", "-", "--ascii"], { input: cases.at(-1).xml }).replace(/ +/g, " "),
      "size: 3 2\nbag: infinite\nshow: marked position\ncap: pick 9\n._ . <inf\n. 7* | .\n",
    );
    await paste(page, `#w=${binary.slice(0, 60)}`);
    await studio.sees("Tal vez se cortó", ".toasts");
  },
  { hash: `#mundo:${encodeURIComponent(stairs("1.in"))}` },
);

withStudio("shows a package's statement with its own pictures, and loads nothing", async (studio, page) => {
  const folder = mkdtempSync(join(tmpdir(), "statement-"));
  cpSync(join(ROOT, "examples/islas"), folder, { recursive: true });
  cpSync(join(ROOT, "docs/studio.png"), join(folder, "statements/mapa.png"));
  const text =
    "#Mar\n\n<center>![mapa](mapa.png)</center>\n\nHay $n^2$ <b>islas</b>. <i onclick=1>x</i> ![lejos](https://example.invalid/a.png)";
  writeFileSync(join(folder, "statements/es.markdown"), text);
  await studio.drop({ "islas.zip": packed(folder) });
  rmSync(folder, { recursive: true });
  const pane = page.locator(".pane-statement");
  await pane.getByRole("heading", { name: "Mar" }).waitFor();
  assert.deepEqual(
    await pane.locator("img").evaluateAll((all) => all.map(({ alt, naturalWidth }) => [alt, naturalWidth > 0])),
    [["mapa", true]],
  );
  assert.equal(await pane.locator(".katex").count(), 1);
  assert.match(await pane.textContent(), /islas\. <i onclick=1>x<\/i> \[lejos\]/);

  await pane.getByRole("button", { name: studio.word("close") }).click();
  await pane.waitFor({ state: "hidden" });
  await page
    .locator(".cases")
    .getByRole("button", { name: studio.word("world"), exact: true })
    .click();
  await studio.item("show_statement");
  await pane.waitFor();
});
