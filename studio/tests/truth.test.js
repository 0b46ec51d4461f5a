// What Rebelde, the frog and the games show is true of the question that is in the form.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, PHONE, projectFile, Studio } from "./browser.js";

const browser = await launch();
after(() => browser.close());

/** While `stalls` is set, the engine gets no request. */
function stallable() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (request) {
    if (!window.stalls || !request.args) {
      post.call(this, request);
    }
  };
}

function saving(name, work) {
  return { [`jugada.v1.${name}`]: JSON.stringify(work) };
}

const savedByFirstRelease = JSON.parse(projectFile("tests/compatibility/saved-v1.json")).work;

for (const [tab, prepare, shown, field, text] of [
  ["rebelde", "question_count", [".answer", ".bars"], "map", "20\n12"],
  ["frog", "frog_count", [".answer", "canvas"], "jumps", "(1,1)"],
  ["games", "mode_pattern", [".answer", ".values", ".note.good"], "rules", "sub:1,2"],
]) {
  test(`${tab}: a result is cleared or greyed by the keystroke that makes it stale`, async () => {
    const studio = await Studio.open(browser, { before: stallable });
    const { page } = studio;
    await studio.click(`tab_${tab}`);
    await studio.choose(prepare);
    const fresh = shown.map((selector) => page.locator(`.${tab} ${selector}:not(.stale, .stale *)`));
    for (const each of fresh) {
      await each.first().waitFor();
    }
    await page.evaluate(() => (window.stalls = true));
    await studio.field(field).fill(text);
    assert.deepEqual(
      await Promise.all(fresh.map((each) => each.count())),
      shown.map(() => 0),
    );
    await studio.close();
  });
}

test("one Stop button stops both the frog's answer and its picture", async () => {
  const studio = await Studio.open(browser, { before: stallable });
  const { page } = studio;
  await studio.click("tab_frog");
  await studio.sees("1373");
  await page.evaluate(() => (window.stalls = true));
  await studio.field("jumps").fill("(1,1)");
  await studio.sees("Trabajando… 1 s");
  assert.equal(await page.getByRole("button", { name: studio.word("stop") }).count(), 1);
  await studio.click("stop");
  await studio.sees(studio.word("stopped"));
  await studio.sees(studio.word("plot_stopped"));
  // The note under the picture changes its size, which must not start the work again.
  await page.waitForTimeout(1000);
  assert.equal(await page.getByRole("button", { name: studio.word("stop") }).count(), 0);
  await page.evaluate(() => (window.stalls = false));
  await studio.click("draw_again");
  await studio.sees(studio.word("legend_reached"), ".legend");
  await studio.close();
});

test("a split row keeps its order, and the explanation speaks of the player to move", async () => {
  const studio = await Studio.open(browser);
  const { page } = studio;
  await studio.click("tab_games");
  await studio.header("examples", "example_kayles");
  await studio.choose("friend");
  await studio.sees("Turno: Jugador 1");
  await page.locator(".piece").nth(6).click();
  await studio.sees("pasar de 9 a [6, 2]");
  await page.reload();
  await studio.sees("Turno: Jugador 2");
  assert.deepEqual(await page.locator(".heap-name strong").allTextContents(), ["6", "2"]);
  await studio.click("explain");
  await studio.sees("Puedes ganar: ");
  assert.doesNotMatch(await page.locator(".games .document").textContent(), /empieza/);
  await studio.close();
});

test("a game that 0.1 saved is replayed with its heaps sorted, as they were then", async () => {
  const game = { ...savedByFirstRelease.games, position: "9", moves: ["1: 6 2", "2: 5"] };
  const studio = await Studio.open(browser, { saved: saving("games", game) });
  await studio.click("tab_games");
  await studio.sees("Turno: Jugador 1");
  assert.deepEqual(await studio.page.locator(".heap-name strong").allTextContents(), ["2", "5"]);
  await studio.close();
});

test("no row of a board wraps, and the columns line up", async () => {
  const game = { ...savedByFirstRelease.games, rules: "wythoff", misere: false, position: "25 40", moves: [] };
  const studio = await Studio.open(browser, { size: PHONE, saved: saving("games", game) });
  await studio.click("tab_games");
  await studio.sees("(25, 40)");
  const places = await studio.page
    .locator(".piece")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  assert.equal(new Set(places.map(({ y }) => y)).size, 2);
  assert.equal(new Set(places.map(({ x }) => x)).size, 40);
  await studio.checkWidth();
  await studio.close();
});

test("the check of a program calls the solver's path an example, and goes when the maze changes", async () => {
  const studio = await Studio.open(browser);
  await studio.setCode(projectFile("examples/rebelde.kp"));
  await studio.click("tab_rebelde");
  await studio.click("check_my_program");
  await studio.hears("Correcto: Karel se apagó en (1,5)");
  await studio.sees("no viene de tu programa");
  await studio.field("changes").fill("3");
  await studio.hears("exactamente 3 cambios");
  await studio.close();
});

test("the frog's probability is that of being there, and work from 0.1 keeps its question", async () => {
  const work = { ...savedByFirstRelease.frog, jumps: "1 -1", to: "1", from: "", stay: "", avoid: "", mod: "" };
  Object.assign(work, { limit: "exactly", steps: "3", probability: true, first: false });
  const studio = await Studio.open(browser, { saved: saving("frog", work) });
  const first = studio.page.getByRole("checkbox", { name: studio.word("first_landing") });
  await studio.click("tab_frog");
  // Of the 8 walks, 3 end on 1, and only -1 +1 +1 gets there first at the end.
  await studio.hears("1/8");
  await studio.sees("Pregunta:", ".frog .asked");
  await first.uncheck();
  await studio.page.reload();
  await studio.hears("3/8");
  // With the jump 1 twice, each of the 3 walks has the chance (2/3)(2/3)(1/3).
  await studio.field("jumps").fill("1 1 -1");
  await studio.hears("4/9");
  await studio.page.getByRole("combobox").selectOption("at-most");
  assert.deepEqual([await first.isChecked(), await first.isDisabled()], [true, true]);
  await studio.close();
});
