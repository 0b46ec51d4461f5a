// The course: its lessons, what a pupil sees, a coach's lessons and the teacher's table.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { native, PHONE, projectFile, ROOT, Studio } from "./browser.js";
import { browser, openFolder, pascal } from "./karel-page.js";

const COURSE = join(ROOT, "course");
const SWEEPER = "course/karel/05-mientras/3-barrendero";
const foldersIn = (path) => readdirSync(path).filter((name) => statSync(join(path, name)).isDirectory());
const untouched = { draft: null, best: null, points: 0, attempts: 0, hints: 0, sawSolution: false };
const workAt = (at, more = {}) => ({ name: "", syntax: null, at, steps: {}, lessons: null, ...more });
const savedFile = (work) => JSON.stringify({ format: "jugada-studio", version: 1, work: { course: work } });

function atStep(name, at, body, options = {}) {
  test(name, async (context) => {
    const saved = { "jugada.v1.course": JSON.stringify(workAt(at)) };
    const studio = await Studio.open(browser, { saved, ...options });
    context.after(() => studio.context.close());
    await studio.click("tab_course");
    await body(studio, studio.page, context);
    await studio.close();
  });
}

async function setCode(studio, code) {
  await studio.page.locator(".course .cm-content").click();
  await studio.page.keyboard.press("Control+a");
  await studio.page.keyboard.insertText(code);
}

async function answer(studio, text) {
  await studio.page.locator(".answer-form input").fill(text);
  await studio.click("course_check");
}

function copyOf(context, lesson) {
  const folder = mkdtempSync(join(tmpdir(), "lesson-"));
  context.after(() => rmSync(folder, { recursive: true }));
  cpSync(join(COURSE, lesson), join(folder, "mía"), { recursive: true });
  return join(folder, "mía");
}

test("every lesson is whole in both languages, with hints, and each program in both syntaxes", () => {
  const lessons = foldersIn(COURSE).flatMap((subject) =>
    foldersIn(join(COURSE, subject)).map((name) => `${subject}/${name}`),
  );
  assert.equal(lessons.length, 25);
  for (const lesson of lessons) {
    const exercises = foldersIn(join(COURSE, lesson));
    assert.ok([2, 3].includes(exercises.length), lesson);
    const file = (path) => projectFile(`course/${lesson}/${path}`);
    ["es", "en"].forEach((language) => assert.match(file(`lesson.${language}.md`), /^# /));
    for (const exercise of exercises) {
      const [spanish, english] = ["es", "en"].map((language) => {
        assert.match(file(`${exercise}/statements/${language}.markdown`), /^# /);
        return file(`${exercise}/solutions/${language}.markdown`).match(/^# /gm).length;
      });
      assert.ok(spanish > 1 && spanish === english, exercise);
      if (lesson.startsWith("karel/")) {
        assert.match(
          file(`${exercise}/solutions/solution.kp`) + file(`${exercise}/solutions/solution.kj`),
          /iniciar-programa[^]*class program/,
        );
      }
    }
    if (lesson.startsWith("karel/")) {
      ["kp", "kj"].forEach((ending) =>
        native(["karel", "run", `course/${lesson}/start.${ending}`, `course/${lesson}/try.mundo`]),
      );
    }
  }
});

atStep("every lesson passes the check that a coach's lesson gets", null, async (studio) => {
  await openFolder(studio, COURSE);
  await studio.page.locator(".toast").waitFor({ timeout: 600_000 });
  assert.match(await studio.page.locator(".toast").textContent(), /se agregaron 25 lecciones/);
});

test("a first visit offers the course, and one click skips it for good", async (context) => {
  const studio = await Studio.open(browser, { keepsOffer: true });
  context.after(() => studio.context.close());
  await studio.click("course_skip");
  await studio.page.reload();
  await studio.button("judge_all").waitFor();
  assert.equal(await studio.button("course_take").count(), 0);
  await studio.close();
});

atStep(
  "a failure opens a shrunk world, and the solution waits for an attempt",
  "karel/mientras/barrendero",
  async (studio, page) => {
    assert.ok(await studio.button("course_show_solution").isDisabled());
    await setCode(studio, projectFile(`${SWEEPER}/solutions/olvida-la-primera.kp`));
    await studio.click("judge_all");
    await studio.sees(/Todavía no: pasa \d de 8 mundos/);
    await studio.sees("En la casilla (1,1) debían quedar 0 zumbadores, y hay 1");
    assert.equal(await page.locator(".course canvas:visible").count(), 2);
    await studio.click("hint");
    await studio.sees("Un ciclo recorre el pasillo");
    assert.equal(await page.getByText("Hay una casilla más").count(), 0);
    await studio.click("course_show_solution");
    await studio.sees("Hay una casilla más que pasos");

    const right = projectFile(`${SWEEPER}/solutions/solution.kp`);
    await setCode(studio, right);
    await studio.click("judge_all");
    await studio.sees("¡Resuelto!");
    await setCode(studio, pascal("apagate;"));
    await studio.click("judge_all");
    await studio.sees("Todavía no");
    await page.reload();
    await studio.sees("apagate", ".course .cm-content");
    assert.deepEqual((await studio.saved("course")).steps["karel/mientras/barrendero"], {
      ...{ draft: pascal("apagate;"), best: right, points: 100, attempts: 3, hints: 1, sawSolution: true },
    });
    assert.equal(await studio.saved("karel"), null);
  },
);

atStep(
  "changing the syntax changes the text, and translates the pupil's program",
  "karel/repetir",
  async (studio, page) => {
    await studio.sees("repetir 4 veces inicio", ".step-text");
    await setCode(studio, pascal("repetir 7 veces avanza;"));
    await page.locator(".course select").selectOption("java");
    await studio.sees("iterate (7)", ".course .cm-content");
    await studio.sees("Las llaves", ".step-text");
    assert.doesNotMatch(await page.locator(".step-text").textContent(), /repetir 4|inicio/);
    await page.keyboard.press("Control+z");
    await studio.sees("repetir 7", ".course .cm-content");
  },
);

atStep(
  "a wrong guess gets its least counterexample to play, and a right one its proof",
  "games/patron/uno-a-tres",
  async (studio, page) => {
    await answer(studio, "los pares");
    await studio.sees("Falla con 2: según tu respuesta, quien la recibe pierde");
    await studio.sees(studio.word("engine_won"));
    await answer(studio, "n es múltiplo de 4 y n < 1000000");
    await studio.sees("Falla con 1000000");
    await answer(studio, "n = 0 mod 4 o (n > 5000 y suma(cifras(n)) = 0)");
    await studio.sees("no se pudo demostrar");
    await answer(studio, "el que yo diga");
    await studio.sees("No se entendió esa regla");
    assert.equal((await studio.saved("course")).steps["games/patron/uno-a-tres"].points, 0);
    await answer(studio, "n es par y n/2 es par");
    await studio.sees("¡Correcto!");
    await page.locator("details[open] .document", { hasText: "residuo" }).waitFor();
  },
);

for (const [at, phrases] of Object.entries({
  "games/patron/uno-a-tres": [
    "Los múltiplos de cuatro.",
    "multiples of 4",
    "cuando N es divisible entre 4",
    "4k",
    "4 | n",
    "creo que el número de fichas es múltiplo de 4",
    "de 4 en 4",
    "la tabla del 4",
    "múltiplos de 4 y el 0",
    "n se puede dividir entre 4",
    "al dividir entre 4 no sobra nada",
    "el residuo es 0 al dividir entre 4",
    "it's a multiple of 4",
    "you can divide it by 4",
  ],
  "games/patron/al-reves": [
    "múltiplos de 4 más 1",
    "n = 4k + 1",
    "los que dejan residuo 1 al dividir entre 4",
    "múltiplos de 4 menos 3",
    "4k-3",
    "4n+1",
    "sobra 1 al dividir entre 4",
    "al dividir n entre 4 sobra 1",
    "uno más que un múltiplo de 4",
    "1 left over when you divide by 4",
  ],
  "games/patron/una-o-cuatro": [
    "n leaves remainder 0 or 2 when divided by 5",
    "múltiplos de 5 o n % 5 = 2",
    "múltiplos de 5 y múltiplos de 5 más 2",
    "terminan en 0, 2, 5 o 7",
    "n deja residuo 0 y 2 al dividir entre 5",
  ],
  "games/espejo/una-o-ambas": ["los dos son pares", "a y b son pares", "both are even", "a es par y b es par"],
  "walks/colorea/camello": [
    "x + y is even",
    "la suma es par",
    "x y y tienen la misma paridad",
    "x−y no es impar",
    "x más y es par",
    "x+y=par",
    "los dos son pares o los dos son impares",
    "x and y add up to an even number",
  ],
  "walks/colorea/rayas": ["la x es par", "x par", "las columnas pares", "x es par y y es cualquiera", "even columns"],
  "walks/la-rana/invariantes": ["x + y es múltiplo de 3 y x - y es múltiplo de 5"],
})) {
  atStep(`the answer to ${at} may be said in many ways`, at, async (studio, page) => {
    for (const phrase of phrases) {
      await answer(studio, "1 = 1");
      await page.locator(".activity .note.limit").first().waitFor();
      await answer(studio, phrase);
      await page.locator(".note.good, .field-error:not(:empty)").first().waitFor();
      assert.equal(await page.locator(".note.good").count(), 1, phrase);
    }
  });
}

atStep(
  "the editor refuses what the judge does, and that counts as an attempt",
  "karel/primeros-pasos/tres-pasos",
  async (studio, page) => {
    await setCode(
      studio,
      "iniciar-programa inicia-ejecucion Avanza; Avanza; Avanza; termina-ejecucion finalizar-programa",
    );
    await studio.click("judge_all");
    await page.locator(".course .problems li", { hasText: "minúsculas" }).first().waitFor();
    await studio.click("course_show_solution");
    await page.locator(".revealed pre").waitFor();
  },
);

atStep(
  "a game is won by playing it, and losing positions by marking them",
  "games/juega/cuatro",
  async (studio, page) => {
    await studio.choose("course_board");
    const take = (at) => page.locator(`.course [data-key="0 0 ${at}"]:enabled`).click();
    await take(2);
    await studio.sees("Esta vez perdiste");
    await studio.click("new_game");
    await take(3);
    await take(0);
    await studio.sees("¡Le ganaste");

    await studio.click("course_lessons");
    await page.getByTitle("De una a cuatro").click();
    await studio.choose("course_board");
    const mark = (heap) => page.locator(`.squares [data-key="${heap}"]`).click();
    for (const heap of [0, 5, 15]) {
      await mark(heap);
    }
    await studio.click("course_check");
    await studio.sees("Falla con 10");
    await mark(10);
    await studio.click("course_check");
    await studio.sees("¡Correcto!");
  },
  { size: PHONE },
);

atStep("the frog is led by hand, and its count is the engine's", "walks/explora/caballo", async (studio, page) => {
  const walk = async (...points) => {
    for (const point of points) {
      await page.locator(`.squares [data-key="${point}"]`).click();
    }
  };
  await walk("1,2", "0,0", "1,2", "3,1", "1,0");
  await studio.sees("Llegaste con 5 saltos");
  await studio.click("course_to_start");
  await walk("1,2", "3,1", "1,0");
  await studio.sees("¡La rana llegó!");

  await studio.click("course_lessons");
  await page.getByTitle("El problema completo").click();
  await answer(studio, "1372");
  await studio.sees("No es ese número");
  await answer(studio, "1,373");
  await studio.sees("¡Correcto!");
});

atStep("the teacher's table marks every answer again, and changes no work", null, async (studio, page) => {
  const claim = (best, more = {}) => ({ ...untouched, best, points: 100, attempts: 1, ...more });
  const honest = {
    "karel/mientras/barrendero": claim(projectFile(`${SWEEPER}/solutions/solution.kj`), { sawSolution: true }),
    "games/juega/cuatro": claim("=1: 3\n=1: 2\n=1: 0"),
    "walks/la-rana/el-problema": claim("1373"),
  };
  const forged = {
    "karel/mientras/barrendero": claim(pascal("apagate;")),
    "games/juega/cuatro": claim("=1: 2\n=1: 1\n=1: 0"),
    "walks/explora/caballo": claim("1,0"),
    "own/otra/uno": claim("1"),
  };
  const before = await studio.saved("course");
  await studio.drop({
    "mesa1.json": savedFile(workAt(null, { steps: honest })),
    "mesa2.json": savedFile(workAt(null, { steps: forged, name: "=<b>2</b>" })),
    "roto.json": "{",
  });
  const rows = page.locator("dialog tbody tr");
  await rows.first().waitFor();
  assert.deepEqual(await rows.evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent))), [
    ["=<b>2</b>", "0", "0/3", "0/3", "0/3", "0/3"],
    ["mesa1", "3", "1/3*", "1/3", "0/3", "1/3"],
  ]);
  await studio.sees("roto.json", "dialog");
  await studio.sees("own/otra/uno", "dialog");
  await page.getByRole("button", { name: "1/3*" }).click();
  await studio.sees("pickbeeper", "dialog");
  const { bytes } = await studio.downloaded(() => studio.click("download_csv"));
  assert.deepEqual(
    bytes
      .toString()
      .split("\n")
      .slice(1, 3)
      .map((line) => line.split(",", 4).join()),
    ["'=<b>2</b>,mesa2.json,0,0", "mesa1,mesa1.json,3,1"],
  );
  assert.deepEqual(await studio.saved("course"), before);
});

atStep(
  "a coach's lesson stays text, and travels with the progress in the saved file",
  null,
  async (studio, page, context) => {
    const lesson = copyOf(context, "walks/4-cuenta");
    const text =
      '# Mi lección\n\n<img src="https://example.invalid/a.png" onerror="alert(1)">\n\n![lejos](https://example.invalid/b.png) ![cerca](a.svg)';
    writeFileSync(join(lesson, "lesson.es.md"), text);
    writeFileSync(join(lesson, "a.svg"), '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
    await openFolder(studio, lesson);
    await studio.sees('onerror="alert(1)"');
    assert.deepEqual(await page.locator(".prose img").evaluateAll((all) => all.map(({ alt }) => alt)), ["cerca"]);
    await studio.click("course_next");
    await studio.sees("A la escuela");
    await answer(studio, "35");
    await studio.sees("¡Correcto!");
    const { bytes } = await studio.downloaded(() => studio.header("save", "save_all"));

    const other = await Studio.open(browser);
    context.after(() => other.context.close());
    await other.drop({ "todo.json": bytes });
    await other.sees("todo.json", ".toasts");
    await other.click("tab_course");
    await other.click("course_lessons");
    await other.sees("1 de 3", ".own-subject");
    await other.close();
  },
);

atStep("a faulty lesson is refused with its file", null, async (studio, page, context) => {
  const sweeper = (name) => projectFile(`${SWEEPER}/solutions/${name}.kp`);
  for (const [lesson, path, text, fault] of [
    ["karel/05-mientras", "3-barrendero/solutions/solution.kp", sweeper("uno-por-casilla"), "no pasa todos"],
    [
      "karel/05-mientras",
      "3-barrendero/solutions/mala.kp",
      sweeper("solution"),
      "mala.kp: Este programa debería fallar",
    ],
    ["karel/05-mientras", "3-barrendero/cases/gratis.mundo", ">", "sin hacer nada"],
    ["games/1-juega", "2-once/question.json", '{"kind": "win", "game": "nim", "position": "2 2"}', "pueda ganar"],
    ["games/1-juega", "2-once/question.json", "{", "2-once/question.json"],
    [
      "walks/3-invariante",
      "question.json",
      '{"kind": "guess", "jumps": [[6], [-9]], "low": [0], "high": [9], "answer": "6 | x"}',
      "«answer»",
    ],
  ]) {
    const folder = copyOf(context, lesson);
    writeFileSync(join(folder, path), text);
    await openFolder(studio, folder);
    await studio.sees(fault, ".toasts");
    await page.locator(".toast button").last().click();
  }
  assert.equal((await studio.saved("course")).lessons, null);
});
