// The studio's response times, from the user's action to the frame that shows its effect. `make bench-studio` runs it.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { launch, PAGE, projectFile, Studio } from "./browser.js";

const ROUNDS = 5;
const browser = await launch();
const session = await browser.newBrowserCDPSession();
const times = new Map();

function record(name, goal, milliseconds) {
  times.set(name, { goal, all: [...(times.get(name)?.all ?? []), milliseconds] });
}

/** Runs `action`, and returns the time from its first event to the frame after `selector` comes to match `pattern`. */
async function timed(page, action, selector, pattern) {
  const watch = ([where, source]) => {
    let start;
    for (const type of ["keydown", "pointerup", "input"]) {
      addEventListener(type, (event) => (start ??= event.timeStamp), { capture: true, once: true });
    }
    window.elapsed = new Promise((resolve) => {
      const look = () => {
        const isThere = start && new RegExp(source).test(document.querySelector(where)?.textContent ?? "");
        requestAnimationFrame(isThere ? () => resolve(performance.now() - start) : look);
      };
      look();
    });
  };
  await page.evaluate(watch, [selector, pattern.source]);
  await action();
  return page.evaluate(() => window.elapsed);
}

async function readyToType(studio) {
  await studio.page.locator(".code-keyword").first().waitFor();
  record("Ready to type, with the engine answering", 2000, await studio.page.evaluate(() => performance.now()));
}

/** Returns the CPU time of all the browser's processes so far, in milliseconds. Linux counts it by thread. */
async function cpuTime() {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const threads = processInfo.flatMap(({ id }) =>
    readdirSync(`/proc/${id}/task`).map((task) => `/proc/${id}/task/${task}`),
  );
  const nanoseconds = (thread) => (existsSync(thread) ? parseInt(readFileSync(`${thread}/schedstat`, "utf8")) : 0);
  return threads.reduce((sum, thread) => sum + nanoseconds(thread), 0) / 1e6;
}

/** Makes a slip and takes it back: at the end, and then at the top and in the middle, where a fix is hardest to find. */
async function errorsAfterAKeystroke(studio) {
  const { page } = studio;
  const step = (number) =>
    `define-nueva-instruccion paso-${number} como inicio\nsi frente-libre entonces avanza;\ngira-izquierda;\nfin;\n`;
  const functions = Array.from({ length: 250 }, (_, number) => step(number)).join("");
  await studio.setCode(`iniciar-programa\n${functions}inicia-ejecucion paso-1; termina-ejecucion finalizar-programa`);
  await studio.sees("sin errores");
  for (const way of [[], ["Control+Home", "ArrowDown", "End"], [...Array(20).fill("PageDown"), "Home"]]) {
    for (const key of way) {
      await page.keyboard.press(key);
    }
    for (const [key, shown] of [
      ["x", /^Problemas\d/],
      ["Backspace", /^Problemas$/],
    ]) {
      await page.waitForTimeout(1000);
      let before;
      const type = async () => {
        before = await cpuTime();
        await page.keyboard.press(key);
      };
      record(
        "Errors after a keystroke, 1,000 lines",
        100,
        await timed(page, type, ".pane-details .choice span", shown),
      );
      record("The same, in CPU time of the whole browser", 100, (await cpuTime()) - before);
    }
  }
}

async function longRun(studio, name, extension) {
  const { page } = studio;
  const world = projectFile(`bench/karel/${name}.in`).replace(
    /(instruccionesMaximasAEjecutar=")-?\d+/,
    (_, start) => `${start}10000000`,
  );
  await studio.drop({
    [`${name}.in`]: world,
    [`${name}.${extension}`]: projectFile(`bench/karel/${name}.${extension}`),
  });
  await studio.sees(`${name}.${extension}`, ".toasts");
  await studio.sees("sin errores");
  await page.waitForTimeout(300);
  const run = await timed(
    page,
    () => studio.button("run_end").click(),
    "#announcer",
    /límite de instrucciones \(10,000,000\)/,
  );
  record(`A run of 10,000,000 instructions: ${name}`, 1000, run);
  const slider = page.getByRole("slider", { name: studio.word("timeline") });
  const last = Number(await slider.getAttribute("max"));
  for (const fraction of [0.97, 0.13, 0.61, 0.38]) {
    const step = Math.floor(fraction * last);
    const shown = new RegExp(`Paso ${step.toLocaleString("en")},`);
    record(
      `A jump to any step of it: ${name}`,
      100,
      await timed(page, () => slider.fill(String(step)), "#announcer", shown),
    );
  }
  await page.evaluate(() => (document.querySelector("#announcer").textContent = ""));
}

async function stop(studio) {
  await studio.click("tab_games");
  await studio.choose("mode_pattern");
  await studio.field("rules").fill("n -> [a, n - a] for a in 1..n-1 if a != 7");
  await studio.field("last_heap").fill("1000000");
  await studio.button("stop").waitFor();
  record("Stop", 200, await timed(studio.page, () => studio.button("stop").click(), "#announcer", /Se detuvo/));
}

for (let round = 0; round < ROUNDS; round++) {
  const studio = await Studio.open(browser);
  await readyToType(studio);
  await errorsAfterAKeystroke(studio);
  await longRun(studio, "sweep", "kp");
  await longRun(studio, "flood", "kj");
  await stop(studio);
  await studio.close();
}
console.log(`Chromium ${browser.version()}; the page has ${(statSync(PAGE).size / 1e6).toFixed(1)} MB.\n`);
console.log("| Action | Goal (ms) | Median | Slowest |\n| --- | ---: | ---: | ---: |");
for (const [name, { goal, all }] of times) {
  all.sort((a, b) => a - b);
  console.log(`| ${name} | ${goal} | ${Math.round(all[all.length >> 1])} | ${Math.round(all.at(-1))} |`);
}
await browser.close();
