// A class's marks: every file that a teacher gives is a row of the table, or is named with the reason.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { native, ROOT } from "./browser.js";
import { harvest, oneRow, openFolder, pascal, rightHarvest, savedWhen, stairs, withStudio } from "./karel-page.js";

const folder = mkdtempSync(join(tmpdir(), "jugada-"));
after(() => rmSync(folder, { recursive: true }));

/** Returns each row's name, verdict and points. */
async function table(page) {
  await page.locator("dialog tbody tr").first().waitFor();
  const cellsOf = (rows) =>
    rows.map((row) =>
      [...row.cells]
        .slice(0, 3)
        .map((cell) => cell.textContent)
        .join(" "),
    );
  return page.locator("dialog tbody tr").evaluateAll(cellsOf);
}

async function openHarvest(studio) {
  await studio.drop({ "cosecha.zip": harvest() });
  await studio.sees("de 100 puntos");
}

withStudio("gives every program the binary's mark, and names each stray file", async (studio, page) => {
  await openHarvest(studio);
  await studio.drop({ "mio.rk": rightHarvest });
  await savedWhen(studio, ({ dialect }) => dialect === "rekarel");
  const programs = {
    "a.kp": rightHarvest,
    "b.kj": oneRow,
    "c.pas": rightHarvest.replace("iniciar-programa", "inicar-programa"),
    "d.txt": Buffer.from(`{ año }\n${pascal("apagate;")}`, "latin1"),
    "e.java": oneRow.replace("class program", "clas program"),
    "f.kp": Buffer.from(`\uFEFF${rightHarvest}`, "utf16le"),
    "g.kp": "",
    "h.kp": pascal("mientras frente-libre hacer rompe;"),
  };
  const strays = { "mundo.in": stairs("1.in"), "1.out": stairs("2.out"), "fotos.zip": "PK no", "lista.png": "\0\0" };
  await studio.drop({ ...programs, ...strays });
  Object.entries(programs).forEach(([name, code]) => writeFileSync(join(folder, name), code));
  const judge = ["karel", "judge", join(ROOT, "examples/cosecha"), ...Object.keys(programs), "--csv"];
  const expected = native(judge, { cwd: folder }).trim().split("\n").slice(1);
  const rows = await table(page);
  assert.deepEqual(
    rows,
    expected.map((line) => line.split(",").slice(0, 3).join(" ")),
  );
  assert.deepEqual([rows[0], rows[2], rows[4], rows[7]], ["a.kp AC 100", "c.pas CE 0", "e.java CE 0", "h.kp CE 0"]);
  const named = await page.locator(".left-out strong").allTextContents();
  assert.deepEqual(named.join(", ").split(", ").sort(), Object.keys(strays).sort());
  const { cases } = await studio.saved("karel");
  assert.deepEqual([cases.length, cases[0].expected], [3, stairs("1.out")]);
  await page.getByRole("button", { name: "d.txt" }).click();
  await studio.sees("d.txt: El archivo no está en UTF-8", "dialog");
  await page.getByRole("button", { name: "h.kp" }).click();
  await studio.sees(/rekarel/i, ".problems");
});

withStudio("marks two files of one name apart, whichever tab they are dropped on", async (studio, page) => {
  await studio.click("tab_rebelde");
  await page.evaluate(
    (codes) => {
      const dataTransfer = new DataTransfer();
      codes.forEach((code) => dataTransfer.items.add(new File([code], "tarea.kp")));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [stairs("escalera.kp"), pascal("apagate;")],
  );
  assert.deepEqual(await table(page), ["tarea.kp AC 100", "tarea (2).kp WA 0"]);
});

withStudio("asks before a class is judged on other cases than the open package's", async (studio, page) => {
  await openHarvest(studio);
  await studio.drop({ "a.kp": rightHarvest, "b.kj": oneRow, "otro.zip": harvest() });
  await page.locator("button.entry", { hasText: "cosecha.zip" }).click();
  assert.deepEqual(await table(page), ["a.kp AC 100", "b.kj PA 40"]);
  await studio.sees("otro.zip", ".left-out");
});

withStudio("offers the problems of a contest's folder", async (studio, page) => {
  const contest = join(folder, "concurso");
  cpSync(join(ROOT, "examples/cosecha"), join(contest, "dia1/cosecha"), { recursive: true });
  mkdirSync(join(contest, "dia2/escalera/cases"), { recursive: true });
  ["1.in", "1.out"].forEach((name) => writeFileSync(join(contest, "dia2/escalera/cases", name), stairs(name)));
  writeFileSync(join(contest, "borrador.in"), stairs("2.in"));
  await openFolder(studio, contest);
  await page.locator("button.entry", { hasText: "concurso/dia2/escalera" }).click();
  await studio.sees("100 de 100 puntos");
  await studio.sees("concurso/borrador.in", ".toasts");
  await studio.header("open", "another_problem");
  await page.locator("button.entry", { hasText: "cosecha" }).click();
  await studio.sees("campo.1");
  await studio.header("open", "judge_package_programs");
  assert.ok((await table(page)).includes("concurso/dia1/cosecha/solutions/solution.kp AC 100"));
  assert.equal((await studio.saved("karel")).cases.length, 3);
});

withStudio(
  "opens a row on its failed case, and leads back to the table and the teacher's work",
  async (studio, page) => {
    await openHarvest(studio);
    const before = await studio.saved("karel");
    await studio.drop({ "a.kp": rightHarvest, "b.kj": oneRow });
    await page.getByRole("button", { name: "b.kj" }).click();
    await studio.sees("WA", ".headline");
    const visited = await studio.saved("karel");
    assert.deepEqual([visited.code, visited.shown], [oneRow, "campo.1"]);
    await studio.click("back_to_table");
    assert.deepEqual(await table(page), ["a.kp AC 100", "b.kj PA 40"]);
    assert.deepEqual(await studio.saved("karel"), before);
  },
);

withStudio("comes back to the teacher's work on a reload, and keeps an edit of the pupil's", async (studio, page) => {
  await studio.drop({ "sol.kp": `${stairs("escalera.kp")}{ mío }` });
  const own = await savedWhen(studio, ({ name }) => name === "sol");
  await studio.drop({ "sol.kp": pascal("apagate;"), "b.kj": oneRow });
  await page.getByRole("button", { name: "sol.kp" }).click();
  await studio.sees("WA", ".headline");
  await studio.setCode("corregido");
  await page.reload();
  await studio.sees("mío", ".cm-content");
  assert.ok(await page.locator(".banner.visit").isHidden());
  await page.locator(".chips button").first().click();
  assert.deepEqual(await savedWhen(studio, ({ name }) => name === "sol"), { ...own, current: 0 });
  await studio.header("open", "earlier_work");
  await studio.sees("«corregido»", "dialog");
});

withStudio("shows a closed table again, and its rows lead back to the work done since", async (studio, page) => {
  await studio.drop({ "a.kp": stairs("escalera.kp"), "b.kp": pascal("apagate;") });
  const rows = await table(page);
  await page.locator("dialog").getByRole("button", { name: "Cerrar" }).click();
  await studio.setCode("después");
  await studio.header("open", "last_table");
  assert.deepEqual(await table(page), rows);
  assert.equal(await page.getByText(studio.word("table_is_old")).count(), 0);
  await page.getByRole("button", { name: "b.kp" }).click();
  await studio.click("back_to_table");
  await table(page);
  assert.equal((await studio.saved("karel")).code, "después");
  await page.keyboard.press("Escape");
  await studio.field("bag").fill("7");
  await studio.header("open", "last_table");
  await studio.sees(studio.word("table_is_old"), "dialog");
});

/** `files` has the contents by path. */
function zipOf(files) {
  const root = mkdtempSync(join(folder, "zip-"));
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), contents);
  }
  execFileSync("cmake", ["-E", "tar", "cf", `${root}.zip`, "--format=zip", ...Object.keys(files)], { cwd: root });
  return readFileSync(`${root}.zip`);
}

withStudio("judges a zip of programs as its folder, and still refuses a faulty package", async (studio, page) => {
  const buffer = zipOf({
    "cl/ana/sol.kp": stairs("escalera.kp"),
    "cl/ana/.oculto": "",
    "cl/ana/tests/foto.png": "\0\0",
    "cl/beto/sol.kp": pascal("apagate;"),
    "cl/caro.zip": zipOf({ "sol.kp": stairs("escalera.kp") }),
  });
  const rows = ["cl/ana/sol.kp AC 100", "cl/beto/sol.kp WA 0", "cl/caro/sol.kp AC 100"];
  await studio.header("open");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), studio.item("judge_class")]);
  await chooser.setFiles({ name: "cl.zip", mimeType: "application/zip", buffer });
  assert.deepEqual(await table(page), rows);
  assert.deepEqual(await page.locator(".left-out strong").allTextContents(), ["cl/ana/tests/foto.png"]);
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  await studio.drop({ "cl.zip": buffer });
  assert.deepEqual(await table(page), rows);
  await page.keyboard.press("Escape");
  await studio.drop({ "roto.zip": zipOf({ "statements/es.markdown": "", "solutions/solution.kp": rightHarvest }) });
  await studio.sees("faltan sus mundos", ".toasts");
});

withStudio("takes a program's language from its file's ending when its text does not tell", async (studio, page) => {
  const shows = (syntax) =>
    page.waitForFunction((wanted) => document.querySelector(".pane-code select").value === wanted, syntax);
  await studio.drop({ "e.java": oneRow.replace("class program", "clas program") });
  await shows("java");
  await studio.drop({ "java.pas": oneRow });
  await studio.sees(studio.word("no_errors"));
  await shows("java");
  await studio.drop({ "a.kp": rightHarvest, "c.pas": pascal("apagate;").replace("iniciar", "inicar") });
  await page.getByRole("button", { name: "c.pas" }).click();
  await shows("pascal");
});

withStudio("brings the first wrong cell of a large world into view", async (studio, page) => {
  const world = `<ejecucion><mundos><mundo nombre="m" ancho="100" alto="100">
    <monton x="1" y="1" zumbadores="1"/><monton x="100" y="100" zumbadores="1"/></mundo></mundos>
    <programas><programa nombre="p1" mundoDeEjecucion="m" xKarel="1" yKarel="1" direccionKarel="NORTE" mochilaKarel="1">
    <despliega tipo="UNIVERSO"/></programa></programas></ejecucion>`;
  await studio.header("examples", "example_blank_pascal");
  await studio.drop({ "grande.in": world });
  await savedWhen(studio, ({ cases }) => cases.length === 2);
  await page.locator(".chips").getByText("1", { exact: true }).click();
  await studio.click("world");
  await studio.item("remove_world");
  await studio.setCode(pascal("repetir 76 veces avanza; deja-zumbador; apagate;"));
  await studio.drop({ "a.kp": pascal("apagate;"), "b.kp": pascal("apagate;") });
  await page.getByRole("button", { name: "a.kp" }).click();
  await studio.sees("WA", ".headline");
  const box = await page.locator(".karel canvas").boundingBox();
  // The view's centre lies beside the axes. A cell that can be read is still under a click 9 pixels from there.
  await page.mouse.click(box.x + (box.width + 28) / 2 + 9, box.y + (box.height - 28) / 2 + 9);
  await studio.hears(/\(1,77\).*no es lo esperado/);
});

withStudio("holds the editor's program to the dialect of the package that shows", async (studio, page) => {
  await openHarvest(studio);
  await studio.setCode(pascal("mientras frente-libre hacer rompe;"));
  await studio.sees(/rekarel/i, ".problems");
  assert.ok(await studio.field("bag").isDisabled());
  await page.getByRole("combobox", { name: studio.word("cases") }).selectOption("own");
  await studio.sees(studio.word("no_errors"));
});
