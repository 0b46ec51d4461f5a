// What Rebelde, the frog and the games share: examples, commands, exports, limits and Stop.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { dirname } from "node:path";
import { after, test } from "node:test";
import { JUGADA, launch, Studio } from "./browser.js";

const browser = await launch();
after(() => browser.close());

const ANSWERED = ".tab:not([hidden]) .answer[aria-busy=false]";

test("every example opens with no complaint", async () => {
  const studio = await Studio.open(browser);
  const { page } = studio;
  for (const tab of ["tab_karel", "tab_rebelde", "tab_frog", "tab_games"]) {
    await studio.click(tab);
    for (let index = 0, count = 1; index < count; index++) {
      await studio.click("examples");
      count = await page.getByRole("menuitem").count();
      await page.getByRole("menuitem").nth(index).click();
      if (tab === "tab_karel") {
        await studio.click("judge_all");
        await studio.sees(index === 2 ? "falla en 2 mundos de 4" : "no falla en ningún mundo");
      } else {
        await page.locator(ANSWERED).waitFor();
      }
      assert.equal(await page.locator(".note.error, .toast.error").count(), 0, `${tab} ${index}`);
    }
  }
  await studio.close();
});

test("the command that is shown gives what is exported", async () => {
  const studio = await Studio.open(browser);
  await studio.click("tab_frog");
  await studio.sees("1373");
  const command = await studio.page.locator(".frog .command code").textContent();
  for (const format of ["text", "markdown", "latex", "svg"]) {
    await studio.click("export");
    const { bytes } = await studio.downloaded(() => studio.item(`export_${format}`));
    const env = { PATH: dirname(JUGADA) };
    assert.equal(
      bytes.toString(),
      execFileSync("/bin/sh", ["-c", `${command} --format ${format}`], { env, encoding: "utf8" }),
    );
  }
  await studio.close();
});

test("a limit reads as a limit, and stopping keeps the input", async () => {
  const studio = await Studio.open(browser);
  await studio.click("tab_games");
  await studio.choose("mode_pattern");
  await studio.field("last_heap").fill("10^30");
  await studio.sees("se alcanzó un límite");
  await studio.field("rules").fill("n -> [a, n - a] for a in 1..n-1 if a != 7");
  await studio.field("last_heap").fill("1000000");
  await studio.click("stop");
  await studio.sees("Se detuvo antes de llegar a una respuesta");
  assert.equal(await studio.field("last_heap").inputValue(), "1000000");
  await studio.field("rules").fill("sub:1,4");
  await studio.field("last_heap").fill("30");
  await studio.sees("periodo 5 desde 0, demostrado");
  await studio.close();
});

test("a proven pattern replaces an observed period, and gives its proof", async () => {
  const studio = await Studio.open(browser);
  await studio.click("tab_games");
  await studio.choose("mode_pattern");
  await studio.field("rules").fill("n -> n - k for k in 1..n/2");
  await studio.sees("patrón demostrado para todo montón");
  await studio.click("show_proof");
  await studio.sees("se sale de ella");
  await studio.close();
});

test("a far point is looked at", async () => {
  const studio = await Studio.open(browser);
  const { page } = studio;
  await studio.click("tab_frog");
  await studio.field("jumps").fill("(3,-2) (0,-1)");
  await page.getByRole("button", { name: studio.word("go_to_point") }).click();
  await studio.field("point").fill("(10^100, 5)");
  await studio.click("accept");
  await studio.sees("múltiplo de 3");
  await studio.checkWidth();
  await studio.close();
});

test("a maze is edited on the grid, counted and generated", async () => {
  const studio = await Studio.open(browser);
  await studio.click("tab_rebelde");
  await studio.hears("(1,5)");
  await studio.page.getByRole("checkbox", { name: studio.word("edit_maze") }).check();
  await studio.page.locator(".rebelde canvas").pressSequentially("d");
  await studio.saves("rebelde", /→ ← ← ↑ X/);
  await studio.page.keyboard.press("Control+z");
  await studio.saves("rebelde", /↑ ← ← ↑ X/);
  await studio.field("map").fill("20\n1?");
  await studio.page.locator(".rebelde textarea[aria-invalid=true]").waitFor();
  await studio.field("map").fill("20\n12");
  await studio.choose("question_count");
  await studio.sees("2 caminos");
  await studio.page.getByText(studio.word("generate_maze")).click();
  await studio.click("generate");
  await studio.hears("se llega");
  assert.equal((await studio.saved("rebelde")).grid.trim().split("\n").length, 6);
  await studio.close();
});

test("two people play Kayles, taking from the middle", async () => {
  const studio = await Studio.open(browser);
  await studio.click("tab_games");
  await studio.header("examples", "example_kayles");
  await studio.choose("friend");
  await studio.sees("Turno: Jugador 1");
  const pieces = studio.page.locator(".piece");
  await pieces.nth(2).dragTo(pieces.nth(3));
  await studio.sees("pasar de 9 a [2, 5]");
  await studio.page.reload();
  await studio.sees("Turno: Jugador 2");
  await studio.close();
});

test("a game goes on after Stop, with all its moves", async () => {
  // While `stalls` is set, the engine never gets a request to make a move.
  const before = () => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (!window.stalls || !request.args?.some((word) => word.startsWith("--move="))) {
        post.call(this, request);
      }
    };
  };
  const studio = await Studio.open(browser, { before });
  const stopAndRetry = async (action) => {
    await studio.page.evaluate(() => (window.stalls = true));
    await action();
    await studio.click("stop");
    await studio.page.evaluate(() => (window.stalls = false));
    await studio.click("try_again");
    await studio.sees(studio.word("your_turn"));
    assert.equal((await studio.saved("games")).moves.length, 1);
  };
  await studio.click("tab_games");
  await studio.sees(studio.word("your_turn"));
  await stopAndRetry(() =>
    studio.page
      .getByRole("radio", { name: studio.word("computer") })
      .last()
      .check(),
  );
  await stopAndRetry(async () => {
    await studio.header("other_language");
    studio.language = "en";
  });
  await studio.close();
});

test("values that climb are not called periodic", async () => {
  const studio = await Studio.open(browser);
  await studio.click("tab_games");
  await studio.choose("mode_pattern");
  await studio.sees("suben 1 con cada ficha, desde 0, demostrado");
  await studio.close();
});

test("a click offers each of Wythoff's moves, and Fibonacci's limit is no pile", async () => {
  const studio = await Studio.open(browser);
  await studio.click("tab_games");
  await studio.header("examples", "example_wythoff");
  await studio.sees("(7, 10)");
  await studio.page.locator(".piece").nth(4).click();
  await studio.page.getByRole("menuitem", { name: "Dejar (4, 7)" }).click();
  await studio.sees("pasar de (7, 10) a (4, 7)");
  await studio.field("rules").fill("fibonacci");
  await studio.field("position").fill("20");
  await studio.sees("(20, 19)");
  assert.equal(await studio.page.locator(".piece").count(), 20);
  await studio.close();
});

test("a chosen point is asked about again when n changes", async () => {
  const studio = await Studio.open(browser);
  await studio.click("tab_frog");
  await studio.header("examples", "example_knight_formula");
  const n = studio.page.getByRole("textbox", { name: "Dibujo para n" });
  await n.waitFor();
  await studio.page.locator(".frog canvas").press("ArrowRight");
  await studio.sees("--at-most 5");
  await n.fill("1");
  await studio.sees("--at-most 1");
  await studio.close();
});
