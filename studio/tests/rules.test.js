// Rules in the frog's tab and in that of games: their editor, tables, drawings and boards.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, Studio } from "./browser.js";

const browser = await launch();
after(() => browser.close());

async function opened(context, tab, example) {
  const studio = await Studio.open(browser);
  context.after(() => studio.close());
  await studio.click(tab);
  await studio.header("examples", example);
  return studio;
}

test("a rule is coloured, completed and checked as it is typed", async (context) => {
  const studio = await opened(context, "tab_frog", "example_cube");
  const { page } = studio;
  await page.locator(".rule-text .function", { hasText: "vecinos" }).waitFor();
  await studio.field("jumps").fill("inicio 1; v -> w para w en ");
  await page.keyboard.type("veci");
  await page.keyboard.press("Tab");
  await page.keyboard.type("ciclo(6), u)");
  assert.equal(await studio.field("jumps").inputValue(), "inicio 1; v -> w para w en vecinos(ciclo(6), u)");
  await studio.sees("La variable «u»", ".field-error");
});

test("few positions are drawn, and a list of jumps brings the plane back", async (context) => {
  const studio = await opened(context, "tab_frog", "example_cube");
  const { page } = studio;
  await studio.sees("El valor esperado es");
  await page.locator(".graph g.target").waitFor();
  assert.deepEqual([await page.locator(".graph g").count(), await page.locator(".graph .arrow").count()], [8, 21]);
  await studio.header("examples", "example_knight");
  await page.locator(".graph").waitFor({ state: "detached" });
  await page.locator("canvas:visible:not(.stale)").waitFor();
});

test("a constant with several values gives a table", async (context) => {
  const studio = await opened(context, "tab_games", "example_take_three");
  await studio.choose("mode_solve");
  await studio.field("position").fill("n");
  await studio.page.locator("summary:visible", { hasText: studio.word("more_rules") }).click();
  await studio.field("constants").fill("n=3..5");
  await studio.sees("el segundo jugador", ".document table");
  const winners = await studio.page.locator(".document tbody td:last-child").allTextContents();
  assert.deepEqual(winners, ["el primer jugador", "el segundo jugador", "el primer jugador"]);
});

test("a board is played by clicking, and the game outlasts a reload", async (context) => {
  const studio = await opened(context, "tab_games", "example_domineering");
  const { page } = studio;
  const cell = (name) => page.locator(".board-cells").getByRole("button", { name, exact: true });
  await cell("2,2").click();
  assert.equal(await page.locator(".board-moves button").count(), 2);
  await cell("3,2").click();
  const free = (count) =>
    page.waitForFunction((wanted) => document.querySelectorAll(".board-cells .in-0").length === wanted, count);
  await free(12);
  await studio.saves("games", /"moves":\["=\d+","=\d+"\]/);
  await page.reload();
  await free(12);
  assert.ok(await cell("2,2").isDisabled());
});

test("a small game is solved and drawn", async (context) => {
  const studio = await opened(context, "tab_games", "example_total");
  await studio.choose("mode_solve");
  await studio.sees("en el juego «inicio {}; U → U + {k}");
  await studio.field("rules").fill("inicio 3; n -> n - 1; n - 2; pierde si n = 0");
  await studio.page.locator(".graph").waitFor();
  await studio.sees("n = 0", ".asked");
  assert.deepEqual(await studio.page.locator(".graph .loss text").allTextContents(), ["1"]);
});

test("a player who moves again keeps the turn, and the points decide", async (context) => {
  const studio = await opened(context, "tab_games", "example_row_of_coins");
  const { page } = studio;
  await studio.field("rules").fill("inicio (1, 5, 2); t -> t[2..|t|] si |t| > 0 anota t[1] repite");
  for (const coin of ["1", "5", "2"]) {
    await page.locator(".board-cells button:enabled", { hasText: coin }).click();
  }
  await studio.sees(studio.word("you_won"));
  await studio.sees("es 8.");
});
