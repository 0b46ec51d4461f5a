// Shrinking, looking for a world that breaks a program, a contest's scoreboard, and worlds as text.

import assert from "node:assert/strict";
import { native, projectFile } from "./browser.js";
import { harvest, oneRow, packed, pascal, rightHarvest, savedWhen, withStudio } from "./karel-page.js";

const islands = () => packed("examples/islas");
const rightIslands = projectFile("examples/islas/solutions/solution.kp");
const noShore = projectFile("examples/islas/solutions/sin-orilla.kp");

async function openIslands(studio, code) {
  await studio.setCode(code);
  await studio.drop({ "islas.zip": islands() });
  await studio.sees("de 100 puntos");
}

withStudio("shrinks a failed case as the binary does, and opens it in the debugger", async (studio, page) => {
  await openIslands(studio, noShore);
  assert.equal(await page.getByRole("button", { name: studio.word("shrink"), exact: true }).count(), 4);
  await studio.click("shrink");
  await studio.sees("WA", ".headline");
  await studio.sees(studio.word("world_is_new"));
  const { cases, current, shown } = await savedWhen(studio, (work) => work.shown === null);
  const shrink = ["karel", "shrink", "examples/islas", "examples/islas/solutions/sin-orilla.kp", "--case", "orilla.1"];
  const { found } = JSON.parse(native([...shrink, "--no-validator", "--json"]));
  assert.deepEqual([cases[current].name, cases[current].xml, shown], ["orilla.1-reducido", found[0].world, null]);

  await page.getByText(studio.word("what_was_assumed")).click();
  await studio.sees("alto: 1");
  await studio.click("back_to_package");
  await savedWhen(studio, (work) => work.shown !== null);
});

withStudio("finds a world that breaks a program which passes every case, and never calls one right", async (studio) => {
  // No case has an island of one cell at (2,1), right before the wall.
  const flawed = rightIslands.replace(
    "navega(0);",
    "si frente-libre entonces inicio avanza; si frente-libre entonces navega(0); fin;",
  );
  await openIslands(studio, flawed);
  await studio.sees("100 de 100 puntos");
  await studio.click("stress");
  await studio.sees("WA", ".headline");
  const { cases, current } = await savedWhen(studio, (work) => work.shown === null);
  assert.match(cases[current].xml, /ancho="2"/);

  await studio.click("back_to_package");
  await studio.setCode(`{ otra }${rightIslands}`);
  await studio.click("judge_all");
  await studio.click("stress");
  await studio.sees("Eso no demuestra nada", "dialog");
});

withStudio("stops a search, and keeps the work", async (studio, page) => {
  await openIslands(studio, rightIslands.replace("navega(0);", "repetir 2000000 veces gira-izquierda; navega(0);"));
  const before = await studio.saved("karel");
  await studio.click("stress");
  await studio.click("stop");
  await page.locator(".progress:visible").waitFor({ state: "hidden" });
  assert.deepEqual(await studio.saved("karel"), before);
});

withStudio("gives one scoreboard for a contest's packages and a class's programs", async (studio, page) => {
  await studio.drop({
    "cosecha.zip": harvest(),
    "islas.zip": islands(),
    "mesa1-cosecha.kp": rightHarvest,
    "mesa1-islas.kp": noShore,
    "Mesa2_Cosecha.kj": oneRow,
    "=mesa3-ISLAS.txt": rightIslands,
    "suelto.kp": pascal("apagate;"),
    "foto.png": "\0\0",
  });
  const rows = page.locator("dialog tbody tr");
  await rows.first().waitFor();
  assert.deepEqual(await rows.evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent))), [
    ["1", "mesa1", "AC 100", "PA 30", "130"],
    ["2", "mesa3", "–", "AC 100", "100"],
    ["3", "Mesa2", "PA 40", "–", "40"],
  ]);
  await studio.sees("suelto.kp: Su nombre no dice de qué problema es.", "dialog");
  await studio.sees("foto.png", "dialog");
  const { bytes } = await studio.downloaded(() => studio.click("download_csv"));
  assert.equal(bytes.toString().split("\n")[1], "mesa1,100,30,130,1");

  await studio.header("open", "last_scoreboard");
  await page.locator("dialog").getByRole("button", { name: "islas", exact: true }).click();
  await page.getByRole("button", { name: "mesa1-islas.kp" }).click();
  await studio.sees("WA", ".headline");
  await studio.click("shrink");
  await studio.sees(studio.word("world_is_new"));
});

withStudio("opens a world as text, places its errors, and saves it again", async (studio) => {
  const text = "tamaño: 3 2\nmochila: 4\nmuestra: todo\n._ .\n>2 . |\n";
  await studio.drop({ "malo.mundo": "^ . x" });
  await studio.sees("malo.mundo:1:5", ".toasts");
  await studio.drop({ "chico.txt": text });
  await savedWhen(studio, ({ cases }) => cases.at(-1).name === "chico");
  await studio.header("save", "save_text_world");
  const { name, bytes } = await studio.downloaded(() => studio.click("accept"));
  assert.deepEqual([name, bytes.toString()], ["chico.mundo", text]);
});
