// The Karel tab: its editor, its world, its debugger and its judge.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, native, projectFile, ROOT, Studio } from "./browser.js";

const browser = await launch();
const folder = mkdtempSync(join(tmpdir(), "jugada-"));
after(async () => {
  rmSync(folder, { recursive: true });
  await browser.close();
});

const harvest = () => native(["karel", "pack", "examples/cosecha", "-o", "-"], { encoding: "buffer" });
const oneRow = projectFile("examples/cosecha/solutions/una-fila.kj");
const pascal = (main) => `iniciar-programa inicia-ejecucion\n${main}\ntermina-ejecucion finalizar-programa`;

function withStudio(name, body) {
  test(name, async () => {
    const studio = await Studio.open(browser);
    await studio.page.locator(".description", { hasText: "(1,1)" }).waitFor();
    await body(studio, studio.page);
    await studio.close();
  });
}

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
  }
}

/** The place on the screen of a point of the first example's world, which is 8 by 6 and fills the height. */
async function placeIn(page, x, y) {
  const box = await page.locator(".karel canvas").boundingBox();
  const scale = (box.height - 44) / 6;
  return [box.x + (box.width - 20) / 2 + (x - 4) * scale, box.y + (box.height - 28) / 2 - (y - 3) * scale];
}

async function drag(page, from, to) {
  await page.mouse.move(...(await placeIn(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await placeIn(page, ...to)), { steps: 8 });
  await page.mouse.up();
}

withStudio("shows every error at once, completes, and translates with the comments", async (studio, page) => {
  await studio.setCode(pascal("avansa;\ngira-isquierda\ncoge-zumbador; { ojo }"));
  await page.locator(".problems li").nth(2).waitFor();
  for (const left of [2, 1, 0]) {
    await page.locator(".problems li button:not(.link)").first().click();
    await page.locator(".problems li").nth(left).waitFor({ state: "detached" });
  }
  await page.getByText("{ ojo }").click();
  await press(page, "End", "Enter");
  await page.keyboard.type("deja-z");
  await page.getByRole("option", { name: "deja-zumbador" }).click();
  await page.getByRole("combobox", { name: "Lenguaje" }).selectOption("java");
  await studio.saves("karel", /move\(\);.*turnleft\(\);.*pickbeeper\(\);.*ojo.*putbeeper\(\);/);
});

withStudio("edits the world with ReKarel's keys", async (studio, page) => {
  await page.locator(".karel canvas").focus();
  await press(page, "ArrowUp", "ArrowUp", "1", "2");
  await studio.saves("karel", /x=."1." y=."3." zumbadores=."12."/);
  await press(page, "Alt+Digit3", "e", "w", "z", "g");
  await studio.hears("(1,3): 124 zumbadores · Karel, mirando al norte · paredes al norte, oeste · marcada");
  await press(page, "Control+c", "ArrowUp", "ArrowUp", "ArrowRight", "Control+v");
  await studio.hears("(2,5): 124 zumbadores · pared al norte · marcada");
  await press(page, "Shift+ArrowRight", "t", "Control+z", "Control+y");
  await studio.saves("karel", /x=."3." y=."5." zumbadores=."INFINITO."/);
  await press(page, "Delete", "ArrowLeft");
  await studio.hears(/^\(2,5\): 0 zumbadores$/);
});

withStudio("draws walls and moves Karel with the mouse", async (studio, page) => {
  await drag(page, [1.05, 5], [3, 5]);
  await studio.saves("karel", /x1=."1." y1=."5." x2=."2.".*x1=."2." y1=."5." x2=."3."/);
  await drag(page, [0.5, 0.5], [1.5, 3.5]);
  await studio.saves("karel", /xKarel=."2." yKarel=."4."/);
});

withStudio("stops at a line either way, and finds a cell's last change", async (studio, page) => {
  await page.locator(".cm-lineNumbers").getByText("10", { exact: true }).click();
  await studio.click("run_end");
  await studio.hears("línea 10. Karel está en (2,1)");
  await studio.sees("sube", ".calls");
  await press(page, "Control+Shift+Enter");
  await studio.hears("línea 10. Karel está en (3,2)");
  await studio.click("more");
  await studio.item("run_rewind");
  await studio.hears("línea 10. Karel está en (2,1)");
  await press(page, "Control+.");
  await studio.hears("línea 11. Karel está en (2,2)");
  await press(page, "Control+,");
  await studio.hears("línea 10");
  await page.getByRole("slider", { name: "Línea del tiempo" }).press("End");
  await studio.hears("terminó bien");
  await page.mouse.click(...(await placeIn(page, 5.5, 3.5)), { button: "right" });
  await studio.item("last_change");
  await studio.hears("Karel está en (6,4), mira al este y lleva 6");
});

withStudio("runs by itself to the end", async (studio, page) => {
  await page.getByRole("slider", { name: "Velocidad" }).fill("7");
  await press(page, "Control+Enter");
  await studio.sees("AC", ".detail");
});

withStudio("points at the endless loop, and can stop a run that has no limit", async (studio) => {
  await studio.setCode(pascal("repetir 2 veces\nmientras no-junto-a-zumbador hacer\nrepetir 4 veces gira-izquierda;"));
  await studio.click("run_end");
  await studio.sees("El ciclo de la línea 3 gastó", ".cm-editor");
  await studio.click("settings");
  await studio.field("count_steps").fill("");
  await studio.click("accept");
  await studio.saves("karel", /instruccionesMaximasAEjecutar=."-1."/);
  await studio.click("run_end");
  await studio.click("stop");
  await studio.button("stop").waitFor({ state: "hidden" });
  await studio.setCode(pascal("avanza;"));
  await studio.click("run_end");
  await studio.hears("terminó bien");
});

withStudio("judges a dropped package, and opens a failed case with its wrong cells", async (studio, page) => {
  await studio.setCode(oneRow);
  await studio.drop({ "cosecha.zip": harvest() });
  await studio.sees("40 de 100 puntos");
  await page.locator(".chips").getByText("campo.1").click();
  await studio.sees("WA", ".headline");
  const { groups } = JSON.parse(
    native(["karel", "judge", "examples/cosecha", "examples/cosecha/solutions/una-fila.kj", "--json"]),
  ).results[0];
  const { x, y } = groups[0].cases[0].differences[0];
  await page.locator(".karel canvas").focus();
  await press(page, ...Array(x - 1).fill("ArrowRight"), ...Array(y - 1).fill("ArrowUp"));
  await studio.hears("no es lo esperado");
  await studio.drop({ "buena.kp": projectFile("examples/cosecha/solutions/solution.kp") });
  await studio.sees("cosecha-fila");
  await page.reload();
  await studio.click("judge_all");
  await studio.sees("100 de 100 puntos");
  await studio.header("examples", "example_stairs");
  const stairs = projectFile("studio/examples/escalera/escalera.kp");
  await studio.drop({ "a.kp": stairs, "b.txt": stairs, "c.txt": "inicia-programa" });
  await studio.sees("3 programas, calificados con «Mis mundos»", "dialog");
  assert.deepEqual(await page.locator("dialog .badge").allTextContents(), ["AC", "AC", "CE"]);
});

withStudio("judges a class from a folder, with the binary's CSV", async (studio, page) => {
  await studio.header("open");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), studio.item("open_folder")]);
  await chooser.setFiles(join(ROOT, "examples/cosecha"));
  await studio.sees("de 100 puntos");
  const solutions = {
    "=ana.kj": oneRow,
    "Begoña <b>.kp": projectFile("examples/cosecha/solutions/solution.kp"),
    "roto.kp": "avanza",
  };
  await studio.drop(solutions);
  await studio.sees("Begoña <b>.kp", "dialog");
  const { bytes } = await studio.downloaded(() => studio.click("download_csv"));
  Object.entries(solutions).forEach(([name, code]) => writeFileSync(join(folder, name), code));
  const csv = native(["karel", "judge", join(ROOT, "examples/cosecha"), ...Object.keys(solutions), "--csv"], {
    cwd: folder,
  });
  assert.equal(bytes.toString(), `\uFEFF${csv}`);
});

withStudio("gives no score where a validator would decide", async (studio, page) => {
  native(["rebelde", "generate", "--package", "rebelde", "--seed", "1"], { cwd: folder });
  await studio.setCode(pascal("avanza;"));
  await studio.drop({
    "rebelde.zip": native(["karel", "pack", "rebelde", "-o", "-"], { cwd: folder, encoding: "buffer" }),
  });
  await studio.sees("Sin calificación");
  await studio.sees("jugada karel judge rebelde.zip escalera.kp");
  assert.equal(await page.locator(".chips .badge", { hasText: "sin calificar" }).count(), 20);
});

withStudio("turns the user's worlds into a package that the binary accepts", async (studio) => {
  const { name, bytes } = await studio.downloaded(() => studio.header("save", "make_package"));
  writeFileSync(join(folder, name), bytes);
  const judged = JSON.parse(
    native(["karel", "judge", join(folder, name), "studio/examples/escalera/escalera.kp", "--json"]),
  );
  assert.deepEqual([judged.results[0].score, judged.results[0].groups.length], [100, 3]);
  await studio.sees("Validador: token-caseless", "dialog");
});

withStudio("opens files as Windows saves them", async (studio) => {
  const program = pascal("{ ¡año! } apágate;").replaceAll("\n", "\r\n");
  const world = Buffer.from(`\uFEFF${projectFile("examples/rebelde.in")}`, "utf16le");
  await studio.drop({ "Mi tarea.txt": Buffer.from(program, "latin1"), "MUNDO.IN": world });
  await studio.sees("{ ¡año! } apágate;");
  await studio.click("run_end");
  await studio.sees("jugada karel run Mi_tarea.kp MUNDO.in");
});

withStudio("checks a program on the maze that Rebelde sends", async (studio) => {
  await studio.header("examples", "example_rebel_program");
  await studio.click("tab_rebelde");
  await studio.click("check_my_program");
  await studio.sees("rebelde check");
  await studio.hears("(1,5)");
  await studio.click("send_to_karel");
  await studio.click("run_end");
  await studio.hears("terminó bien. Karel está en (1,6)");
  await studio.setCode(pascal("gira-izquierda; avanza;"));
  await studio.click("tab_rebelde");
  await studio.sees("rebelde exits");
  await studio.click("check_my_program");
  await studio.sees("Karel chocó con una pared");
});

withStudio("keeps an expected result only for the world that it is of", async (studio, page) => {
  const expected = async () => (await studio.saved("karel")).cases.map((each) => each.expected);
  const results = [1, 2, 3].map((name) => projectFile(`studio/examples/escalera/${name}.out`));
  await studio.choose("moment_expected");
  await page.locator(".karel canvas").press("7");
  await studio.hears("(1,1): 7 zumbadores");
  await studio.header("other_language");
  studio.language = "en";
  await studio.button("judge_all").waitFor();
  assert.deepEqual(await expected(), [null, results[1], results[2]]);
  await studio.drop({ "a.kp": pascal("apagate;"), "b.kp": pascal("apagate;") });
  await studio.sees("the world 1 has no expected result", "dialog");
  await studio.click("cancel");
  await studio.drop({ "1.out": "basura" });
  await studio.sees("1.out is no Karel result", ".toasts");
  await studio.drop({ "1.out": results[0], "3.out": results[1] });
  await studio.sees("The worlds 1, 3 have new", ".toasts");
  assert.deepEqual(await expected(), [results[0], results[1], results[1]]);
});

withStudio("gives each dropped result to its own world, even if two are equal", async (studio) => {
  const [world, result] = ["in", "out"].map((extension) => projectFile(`studio/examples/escalera/1.${extension}`));
  await studio.drop({ "nuevo.in": world, "nuevo.out": result, "3.out": result });
  await studio.saves("karel", /"nuevo"/);
  const { cases } = await studio.saved("karel");
  assert.deepEqual(
    cases.filter(({ expected }) => expected === result).map(({ name }) => name),
    ["1", "3", "nuevo"],
  );
});

withStudio("keeps the accents of a file's name as macOS spells them", async (studio) => {
  await studio.drop({ ["año.kp".normalize("NFD")]: pascal("{ mío } apagate;") });
  await studio.saves("karel", /mío/);
  assert.equal((await studio.saved("karel")).name, "año");
});

withStudio("indents as the formatter does, and undoes across a change of language", async (studio, page) => {
  await studio.setCode("");
  await page.keyboard.press("Delete");
  const lines = [
    "iniciar-programa",
    "inicia-ejecucion",
    "si frente-libre entonces",
    "AVANZA",
    "sino",
    "inicio",
    "apagate;",
    "fin;",
    "termina-ejecucion",
  ];
  await page.keyboard.type(lines.join("\n"), { delay: 5 });
  const { code } = await studio.saved("karel");
  assert.deepEqual(
    code.split("\n").map((line) => line.search(/\S/)),
    [0, 2, 4, 6, 4, 4, 6, 4, 2],
  );
  await studio.header("other_language");
  await page.getByRole("button", { name: "Español" }).waitFor();
  await page.locator(".cm-content").press("Control+z");
  assert.notEqual((await studio.saved("karel")).code, code);
});
