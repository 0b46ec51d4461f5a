// A notice covers nothing, and goes when its subject does.

import assert from "node:assert/strict";
import { DESKTOP, SIDEWAYS_PHONE, SMALL_PHONE } from "./browser.js";
import { harvest, pascal, savedWhen, withStudio } from "./karel-page.js";

const noNotice = (page) => page.locator(".toast").waitFor({ state: "detached", timeout: 2000 });

for (const size of [DESKTOP, SIDEWAYS_PHONE, SMALL_PHONE]) {
  withStudio(`at ${size.width} px a notice lies under the page, and whole on the screen`, async (studio, page) => {
    await page.setViewportSize(size);
    await studio.drop({ "a.kp": pascal("apagate;") });
    const notice = await page.locator(".toast").boundingBox();
    const main = await page.locator("main").boundingBox();
    assert.ok(notice.y >= main.y + main.height - 1 && notice.y + notice.height <= size.height + 1);
  });
}

withStudio("a refusal goes with its tab, and when the value is mended", async (studio, page) => {
  for (const leave of [() => studio.field("bag").fill("infinito"), () => studio.click("tab_games")]) {
    await studio.field("bag").fill("muchos");
    await page.keyboard.press("Tab");
    await page.locator(".toast.error", { hasText: studio.word("bag") }).waitFor();
    await leave();
    await page.locator(".toast.error").waitFor({ state: "detached", timeout: 4000 });
  }
});

withStudio("a notice with Undo goes at the next edit, and not when another case is shown", async (studio, page) => {
  await studio.drop({ "a.kp": pascal("apagate;") });
  await page.locator(".toast").hover();
  await page.locator(".chips button").nth(1).dispatchEvent("click");
  await savedWhen(studio, ({ current }) => current === 1);
  assert.equal(await page.locator(".toast button", { hasText: studio.word("undo") }).count(), 1);
  await page.locator(".cm-content").focus();
  await page.keyboard.type("x");
  await noNotice(page);
});

withStudio("a package's notice goes when a pupil's program takes the editor", async (studio, page) => {
  await studio.drop({ "cosecha.zip": harvest(), "a.kp": pascal("avansa;") });
  await page.getByRole("button", { name: "a.kp" }).click();
  await page.locator(".banner.visit").waitFor();
  assert.equal(await page.locator(".toast").count(), 0);
});
