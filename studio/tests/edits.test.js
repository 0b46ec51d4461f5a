// Whatever is typed or drawn in Rebelde, the frog and the games comes back with Undo.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, Studio } from "./browser.js";

const browser = await launch();
after(() => browser.close());

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 6 });
  await page.mouse.up();
}

test("Rebelde undoes clicks and typing in the order that they were made", async () => {
  const studio = await Studio.open(browser);
  const { page } = studio;
  await studio.click("tab_rebelde");
  await studio.hears("(1,5)");
  const map = () => studio.field("map").inputValue();
  const first = await map();
  await page.getByRole("checkbox", { name: studio.word("edit_maze") }).check();
  await page.locator(".rebelde canvas").press("Enter");
  const clicked = await map();
  assert.notEqual(clicked, first);
  await studio.field("map").selectText();
  await page.keyboard.type("20\n12");
  await page.keyboard.press("Control+a");
  await page.keyboard.type("10");
  for (const expected of ["20\n12", clicked, first]) {
    await studio.click("undo");
    assert.equal(await map(), expected);
  }
  assert.ok(await studio.button("undo").isDisabled());
  for (const expected of [clicked, "20\n12", "10"]) {
    await page.keyboard.press("Control+y");
    assert.equal(await map(), expected);
  }
  // What was typed over outlives a reload.
  await page.reload();
  await studio.header("open", "earlier_work");
  await page.locator("dialog .entry", { hasText: "N = 2 · 20" }).click();
  await studio.saves("rebelde", /"20\\n12"/);
  await studio.close();
});

test("a click on a board that is out of date does not overwrite the typed map", async () => {
  const studio = await Studio.open(browser);
  await studio.click("tab_rebelde");
  await studio.hears("(1,5)");
  await studio.page.getByRole("checkbox", { name: studio.word("edit_maze") }).check();
  await studio.field("changes").fill("dos");
  await studio.field("map").fill("20\n12");
  await studio.page.locator(".rebelde canvas.stale").press("Enter");
  await studio.sees(studio.word("mend_map"), ".toasts");
  assert.equal(await studio.field("map").inputValue(), "20\n12");
  await studio.close();
});

test("a drawn path survives a pan, a refused step, a new map and starting again", async () => {
  const studio = await Studio.open(browser);
  const { page } = studio;
  await studio.click("tab_rebelde");
  await studio.choose("question_draw");
  await studio.sees("Llevas 0 cambios");
  for (const key of ["ArrowUp", "ArrowLeft", "ArrowRight"]) {
    await page.locator(".rebelde canvas").press(key);
  }
  const path = /"drawn":\[1,2,2,2\]/;
  await studio.saves("rebelde", path);
  // The middle of the view is the cell (3,3), and a drag from there crosses the cells beside the path's end.
  const { x, y, width, height } = await page.locator(".rebelde canvas").boundingBox();
  await drag(page, [x + width / 2, y + height / 2], [x + width / 2 - 70, y + height / 2]);
  await studio.click("start_again");
  await page.keyboard.press("Control+z");
  await studio.saves("rebelde", path);
  await studio.field("map").fill("20\n12");
  await page.keyboard.press("Control+z");
  await studio.saves("rebelde", path);
  await studio.click("undo");
  await studio.click("undo");
  assert.deepEqual((await studio.saved("rebelde")).drawn, []);
  await studio.close();
});

test("a pan from a jump's tip edits nothing, and a moved jump comes back as it was typed", async () => {
  const studio = await Studio.open(browser);
  const { page } = studio;
  await studio.click("tab_frog");
  await studio.field("region").fill("");
  await studio.field("jumps").fill("(1+1,0) (0,-1)");
  await studio.sees("infini");
  await page.locator(".frog canvas:not(.stale)").waitFor();
  // The first window has a radius of four jumps.
  const box = await page.locator(".frog canvas").boundingBox();
  const scale = (box.height - 44) / 16;
  const at = (x, y) => [box.x + (box.width - 20) / 2 + x * scale, box.y + (box.height - 28) / 2 - y * scale];
  await drag(page, at(2, 0), at(5, -3));
  assert.equal(await studio.field("jumps").inputValue(), "(1+1,0) (0,-1)");
  await studio.click("fit");
  await page.getByRole("checkbox", { name: studio.word("edit_jumps") }).check();
  await page.waitForTimeout(1000);
  await drag(page, at(2, 0), at(3, -2));
  await studio.saves("frog", /\(3,-2\) \(0,-1\)/);
  await page.keyboard.press("Control+z");
  assert.equal(await studio.field("jumps").inputValue(), "(1+1,0) (0,-1)");
  await studio.close();
});

test("a game comes back after its position is retyped, and Undo skips the computer's move", async () => {
  const studio = await Studio.open(browser);
  const { page } = studio;
  await studio.click("tab_games");
  await page.locator(".piece:enabled").last().click();
  await studio.sees("Computadora:", ".table-top");
  const game = await studio.saved("games");
  await studio.field("position").fill("7");
  await studio.choose("misere_play");
  await page.keyboard.press("Control+z");
  assert.ok(await page.getByRole("radio", { name: studio.word("normal_play") }).isChecked());
  await page.keyboard.press("Control+z");
  await studio.sees("Computadora:", ".table-top");
  assert.deepEqual(await studio.saved("games"), game);
  await studio.click("undo");
  await studio.sees(studio.word("play_hint"));
  await studio.click("redo");
  await studio.sees("Computadora:", ".table-top");
  await page.reload();
  await studio.click("undo");
  await studio.saves("games", /"moves":\[\]/);
  await studio.close();
});

test("erasing the work leaves nothing to undo", async () => {
  const studio = await Studio.open(browser);
  await studio.click("tab_frog");
  await studio.field("jumps").fill("1234");
  await studio.field("jumps").fill("5");
  await studio.header("save", "erase_title");
  await studio.page.locator("dialog .danger").click();
  await studio.sees("1373");
  assert.ok(await studio.button("undo").isDisabled());
  await studio.close();
});
