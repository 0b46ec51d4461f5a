// The Karel tab: its editor, its world, its debugger and its judge.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { native, projectFile, ROOT } from "./browser.js";
import { harvest, oneRow, openFolder, pascal, placeIn, press, savedWhen, stairs, withStudio } from "./karel-page.js";

const folder = mkdtempSync(join(tmpdir(), "jugada-"));
after(() => rmSync(folder, { recursive: true }));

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

withStudio("judges a class from a folder, with the binary's CSV", async (studio) => {
  await openFolder(studio, join(ROOT, "examples/cosecha"));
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
  await studio.sees(/enunciado/, "dialog");
  assert.doesNotMatch(await studio.page.locator("dialog").textContent(), /tests\.json/);
  assert.ok(bytes.includes("statements/es.markdown"));
  await studio.page.keyboard.press("Escape");
  await studio.setCode(pascal("apagate;"));
  await studio.header("save", "make_package");
  await studio.sees("falla en el mundo 1. En la casilla", ".toasts");
});

withStudio("opens files as Windows saves them", async (studio) => {
  const program = pascal("{ ¡año! } apágate;").replaceAll("\n", "\r\n");
  const world = Buffer.from(`\uFEFF${projectFile("examples/rebelde.in")}`, "utf16le");
  await studio.drop({ "Mi tarea.txt": `\uFEFF${program}`, "MUNDO.IN": world });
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
  await studio.click("close");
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
  await savedWhen(studio, (work) => work.code !== code && code.startsWith(work.code));
});

withStudio("refuses a program that is not UTF-8, and reads a result in any encoding of XML", async (studio) => {
  const program = pascal("{ ¡año! } apagate;");
  const saved = { "a.kp": Buffer.from(program, "latin1"), "b.txt": Buffer.from(`\uFEFF${program}`, "utf16le") };
  for (const [name, bytes] of Object.entries(saved)) {
    await studio.drop({ [name]: bytes });
    await studio.sees(`${name}: El archivo no está en UTF-8`, ".toasts");
  }
  const result = stairs("1.out");
  await studio.drop({
    "2.out": Buffer.from(`\uFEFF${stairs("2.out")}`, "utf16le"),
    "3.out": Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?><!-- año -->${result}`, "latin1"),
  });
  const { code } = await savedWhen(studio, ({ cases }) => cases[2].expected.includes("año"));
  assert.match(code, /casita/);
  await studio.click("judge_all");
  await studio.sees("falla en 1 mundo de 3");
});

withStudio(
  "shows the advice of every case in the page, and its fixes mend the program",
  async (studio, page) => {
    const cases = projectFile("tests/cases/inputs/advice.jsonl").trim().split("\n").map(JSON.parse);
    let mended = 0;
    for (const { id, files, accept } of cases) {
      const [[name, code]] = Object.entries(files);
      await studio.drop(files);
      await savedWhen(studio, (work) => work.code === code);
      const [{ says, never_says: never = [] }] = accept;
      for (const text of says) {
        await studio.sees(text.replace(new RegExp(`^${name}:(\\d+):`), "line $1"), ".problems");
      }
      const shown = await page.locator(".problems").textContent();
      assert.deepEqual([id, never.filter((text) => shown.includes(text))], [id, []]);
      const fix = page.locator(".problems button:not(.link)");
      if (await fix.count()) {
        await fix.click();
        await studio.sees(studio.word("no_errors"));
        mended++;
      }
    }
    assert.ok(mended >= 2);
  },
  { language: "en" },
);

withStudio("finds the fix of a slip in a long program", async (studio, page) => {
  await studio.setCode(pascal(`mientras frente-libre entonces avanza;\n${"gira-izquierda;\n".repeat(400)}`));
  await page.getByRole("button", { name: "Cambiar por «hacer»" }).click();
  await studio.sees(studio.word("no_errors"));
});

withStudio("names an endless loop or recursion at the start of the run", async (studio, page) => {
  await page.getByRole("slider", { name: "Velocidad" }).fill("0");
  await studio.setCode(pascal("gira-izquierda;\nmientras no-junto-a-zumbador hacer gira-izquierda;"));
  await studio.click("run_play");
  await studio.sees("el ciclo de la línea 3 gasta", ".cm-editor");
  await studio.setCode(pascal("a;").replace(" ", " define-nueva-instruccion a como a;\n"));
  await page.locator("main").getByText("gasta más de la mitad").first().waitFor({ state: "detached" });
  await studio.click("run_play");
  await studio.sees("llenar la pila con la llamada de la línea 1", ".detail");
});

const TURNING = `iniciar-programa
define-nueva-instruccion da-vuelta-atrás como gira-izquierda;
inicia-ejecucion
  gira-izquierda;
  repetir 2 veces
  inicio
    da-vuelta-atrás;
  fin;
  apagate;
termina-ejecucion
finalizar-programa`;

withStudio("gives back the pupil's own text on translating back", async (studio, page) => {
  const language = page.getByRole("combobox", { name: "Lenguaje" });
  await studio.setCode(TURNING);
  await language.selectOption("java");
  const { code: java } = await savedWhen(studio, ({ code }) => code.includes("turnleft"));
  await page.reload();
  await page.locator(".code-keyword").first().waitFor();
  await language.selectOption("pascal");
  await savedWhen(studio, ({ code }) => code === TURNING);
  await press(page, "Control+z");
  await savedWhen(studio, ({ code }) => code === java);
  await press(page, "Control+End");
  await page.keyboard.insertText("// nuevo");
  await language.selectOption("pascal");
  await savedWhen(studio, ({ code }) => /da-vuelta-atr.*nuevo/s.test(code));
});

withStudio("keeps a breakpoint with its statement through any edit, and stops there", async (studio, page) => {
  const marks = (statement, also = () => true) =>
    savedWhen(studio, ({ code, breakpoints }) => {
      const lines = breakpoints.map((line) => code.split("\n")[line].trim());
      return lines.length === 1 && statement.test(lines[0]) && also(code, breakpoints[0]);
    });
  await studio.setCode(TURNING);
  await page.locator(".cm-lineNumbers").getByText("6", { exact: true }).click();
  await marks(/^da-vuelta/);
  await studio.click("run_end");
  await studio.hears("línea 7");
  await page.locator(".cm-line").nth(6).click();
  await press(page, "ArrowDown", "Alt+ArrowUp");
  await marks(/^da-vuelta/, (_, line) => line === 7);
  await press(page, "ArrowDown", "Control+x", "ArrowUp", "Control+v");
  await marks(/^da-vuelta/, (code) => code === TURNING);
  await studio.setCode(`{ otra }\n${TURNING}`);
  await marks(/^da-vuelta/, (_, line) => line === 7);
  await studio.click("format");
  await marks(/da-vuelta-atrás;$/, (code) => !code.endsWith(TURNING));
  await page.getByRole("combobox", { name: "Lenguaje" }).selectOption("java");
  const { breakpoints } = await marks(/^da_vuelta\w*\(\);$/);
  await studio.click("run_end");
  await studio.hears(`Paso 2, línea ${breakpoints[0] + 1}`);
  await press(page, "Control+z", "Control+z");
  await marks(/^da-vuelta/, (code) => code.endsWith(TURNING));
});

withStudio("stops at a breakpoint on the first statement, once", async (studio, page) => {
  await studio.setCode(TURNING);
  await page.locator(".cm-lineNumbers").getByText("3", { exact: true }).click();
  await studio.click("run_end");
  await studio.hears("Paso 0, línea 4");
  await studio.click("run_end");
  await studio.hears("terminó bien");
});

withStudio("selects with a click anywhere in a cell, and types a number under the mouse", async (studio, page) => {
  for (const [x, y] of [
    [1.03, 4.5],
    [2.5, 4.97],
    [3.1, 4.1],
  ]) {
    await page.mouse.click(...(await placeIn(page, x, y)));
    await studio.hears(new RegExp(`^\\(${Math.ceil(x)},5\\): 0 zumbadores$`));
  }
  await page.mouse.move(...(await placeIn(page, 0.5, 5.5)));
  await press(page, "Shift+Digit1", "Shift+Digit2");
  await studio.saves("karel", /x=."1." y=."6." zumbadores=."12."/);
});

withStudio("has one Stop button for all its slow work, and clears a score that is stale", async (studio, page) => {
  await studio.click("judge_all");
  await studio.sees(studio.word("own_passed"));
  await studio.click("settings");
  await studio.field("count_steps").fill("");
  await studio.click("accept");
  await studio.sees(studio.word("scores_hint"));
  await studio.setCode(pascal("mientras no-junto-a-zumbador hacer gira-izquierda;"));
  await studio.click("run_end");
  await studio.button("stop").waitFor();
  await studio.click("judge_all");
  await page.waitForTimeout(700);
  assert.equal(await page.getByRole("button", { name: studio.word("stop") }).count(), 1);
  await studio.click("stop");
  await studio.button("stop").waitFor({ state: "hidden" });
});
