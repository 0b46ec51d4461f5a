// The smallest screens: a phone held sideways, and one of 320 px.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, SIDEWAYS_PHONE, SMALL_PHONE, Studio } from "./browser.js";

const browser = await launch();
after(() => browser.close());

const LEAST_PICTURE_PIXELS = 150;

/** Returns the names of the showing controls whose middle is off the screen, or under something else. */
function outOfReach(page, selector) {
  return page
    .locator(selector)
    .filter({ visible: true })
    .evaluateAll((all) =>
      all
        .filter((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          return !element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        })
        .map((element) => element.textContent),
    );
}

for (const size of [SIDEWAYS_PHONE, SMALL_PHONE]) {
  test(`at ${size.width} × ${size.height} px the pictures have room, and no notice covers the tabs`, async () => {
    const studio = await Studio.open(browser, { size });
    const { page } = studio;
    for (const tab of ["karel", "rebelde", "frog", "games"]) {
      await studio.click(`tab_${tab}`);
      await studio.pane(tab === "karel" ? "world" : "pane_picture");
      await page.locator(`.${tab} :is(canvas:not(.stale), .heap)`).first().waitFor();
      const picture = await page.locator(`.${tab} :is(.viewport, .table-top)`).boundingBox();
      assert.ok(Math.min(picture.width, picture.height) >= LEAST_PICTURE_PIXELS, `${tab}: ${JSON.stringify(picture)}`);
      assert.deepEqual(await outOfReach(page, ":is(.toolbar, .runbar) :is(label, button:not(.chips *))"), [], tab);
      await studio.header("examples");
      await page.getByRole("menuitem").first().click();
      await page.locator(".toast").last().waitFor();
      assert.deepEqual(await outOfReach(page, "header button, .pane-picker :is(label, button)"), [], tab);
      await page.locator(".toasts").evaluate((toasts) => toasts.replaceChildren());
    }
    await studio.close();
  });

  test(`at ${size.width} × ${size.height} px each dialog fits, with its buttons`, async () => {
    const studio = await Studio.open(browser, { size });
    const { page } = studio;
    for (const open of [
      () => studio.header("help"),
      () => studio.header("share"),
      () => studio.header("open", "earlier_work"),
      () => studio.header("save", "erase_title"),
      () => studio.pane("world").then(() => studio.click("settings")),
    ]) {
      await open();
      await page.locator("dialog").waitFor();
      await studio.checkWidth();
      assert.deepEqual(await outOfReach(page, "dialog :is(h2, footer button)"), []);
      await page.keyboard.press("Escape");
    }
    await studio.close();
  });
}
