// One journey through each tab, in both languages, on a desktop and on phones.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, PHONE, SIDEWAYS_PHONE, SMALL_PHONE, Studio } from "./browser.js";
import { withoutNewerFeatures } from "./support.js";

const browser = await launch();
after(() => browser.close());

const journeys = {
  async karel(studio) {
    await studio.pane("pane_code");
    await studio.setCode("iniciar-programa inicia-ejecucion\navansa;\navanza;\ntermina-ejecucion finalizar-programa");
    await studio.pane("details");
    await studio.sees(studio.either("¿Quisiste decir «avanza»?", "Did you mean “avanza”?"));
    await studio.page.getByRole("button", { name: studio.word("fix_replace") }).click();
    await studio.sees(studio.word("no_errors"));
    await studio.pane("world");
    await studio.click("run_end");
    await studio.sees(studio.either("Karel chocó con una pared", "Karel ran into a wall"));
    await studio.click("run_back");
    await studio.hears(studio.either("Paso 1, línea 3. Karel está en (2,1)", "Step 1, line 3. Karel is at (2,1)"));
    await studio.click("judge_all");
    await studio.sees(studio.either("falla en 3 mundos de 3", "fails in 3 worlds of 3"));
  },

  async rebelde(studio) {
    await studio.click("tab_rebelde");
    await studio.hears("(1,5)");
    await studio.page.locator(".rebelde canvas").focus();
    for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "Enter"]) {
      await studio.page.keyboard.press(key);
    }
    await studio.pane("pane_answer");
    await studio.sees("--changes 2 --exit");
    await studio.pane("pane_picture");
    await studio.choose("question_draw");
    await studio.page.locator(".rebelde canvas").focus();
    for (const key of ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"]) {
      await studio.page.keyboard.press(key);
    }
    await studio.sees(studio.either("Ya pasaste por (1,1)", "already been on (1,1)"), ".toasts");
    await studio.sees(studio.either("Llevas 2 cambios", "2 changes so far"));
  },

  async frog(studio) {
    await studio.click("tab_frog");
    await studio.sees("1373");
    await studio.pane("pane_form");
    await studio.field("region").fill("|x|+|y| <= ");
    await studio.page.locator(".frog [aria-invalid=true]").waitFor();
    await studio.field("region").fill("|x|+|y| <= 10^100");
    await studio.pane("pane_answer");
    await studio.sees(/1333333333333\d{180}/);
    assert.ok((await studio.page.locator(".frog .katex").count()) > 3);
    await studio.pane("pane_picture");
    await studio.page.locator(".frog canvas").focus();
    await studio.page.keyboard.press("ArrowRight");
    await studio.sees(studio.either(/no (puede )?llega/, /(cannot|does not) reach/));
  },

  async games(studio) {
    await studio.click("tab_games");
    await studio.click("hint");
    await studio.sees(studio.either("puede ganar", "can win"));
    await studio.pane("pane_form");
    await studio.field("position").fill("1 2");
    await studio.pane("pane_picture");
    await studio.page.locator(".heap").nth(2).waitFor({ state: "detached" });
    await studio.page.locator(".heap").nth(1).locator(".piece").first().click();
    await studio.sees(studio.word("engine_won"));
    await studio.sees(studio.word("blunder"));
    await studio.click("back_to_blunder");
    await studio.page.locator(".heap").nth(1).locator(".piece").last().click();
    await studio.sees(`${studio.word("computer")}:`, ".table-top");
    await studio.page.locator(".piece:enabled").click();
    await studio.sees(studio.word("you_won"));
    await studio.pane("pane_form");
    await studio.choose("mode_pattern");
    await studio.field("rules").fill("sub:1,4,5000");
    await studio.pane("pane_picture");
    await studio.sees(studio.either("periodo 5 desde 0, solo observado", "period 5 from 0, only observed"));
  },
};

const SETTINGS = [
  ["in es, on a desktop, with only what Chrome 109 has", { before: withoutNewerFeatures() }],
  ["in en, at 390 px", { language: "en", size: PHONE }],
  ["in es, at 320 px", { size: SMALL_PHONE }],
  ["in es, at 667 × 340 px", { size: SIDEWAYS_PHONE }],
];

for (const [tab, journey] of Object.entries(journeys)) {
  for (const [name, options] of SETTINGS) {
    test(`${tab}, ${name}`, async () => {
      const studio = await Studio.open(browser, options);
      await journey(studio);
      await studio.checkWidth();
      await studio.close();
    });
  }
}
