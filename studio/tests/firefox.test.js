// One journey through each tab in the system's own Firefox, over WebDriver BiDi. The variable FIREFOX names another.
// Playwright needs commands that Firefox ESR lacks, so these use Puppeteer.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { DESKTOP, onPath, PAGE, projectFile } from "./browser.js";

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX ?? onPath("firefox-esr") ?? onPath("firefox"),
  defaultViewport: DESKTOP,
});
after(() => browser.close());

const page = await browser.newPage();
const errors = [];
page.on("pageerror", (error) => errors.push(String(error)));
page.setDefaultTimeout(Number(process.env.PATIENCE ?? 60) * 1000);
await page.goto(pathToFileURL(PAGE).href);

/** Waits for an element that shows, and that holds the text. */
function find(selector, text = "") {
  const first = (query, words) =>
    [...document.querySelectorAll(query)].find(
      (each) => each.getClientRects().length > 0 && !each.disabled && each.textContent.includes(words),
    );
  return page.waitForFunction(first, { polling: 50 }, selector, text);
}

const sees = (text) => find("main .tab", text);
const click = async (selector, text) => (await find(selector, text)).click();

async function control(key) {
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

async function retype(selector, text) {
  await click(selector);
  await control("a");
  await page.keyboard.type(text);
}

async function openExample(name) {
  await click("header button", "Ejemplos");
  await click("[role=menuitem]", name);
}

const journeys = {
  async Karel() {
    await click("button", "Calificar");
    await sees("no falla en ningún mundo");
    await retype(
      ".cm-content",
      "iniciar-programa inicia-ejecucion avansa; avanza; termina-ejecucion finalizar-programa",
    );
    await click("[role=radiogroup] label", "Problemas");
    await sees("¿Quisiste decir «avanza»?");
    await click(".problems button", "Cambiar");
    await find(".cm-content", "avanza; avanza;");
    await click("button", "Final");
    await sees("Karel chocó con una pared");
    await page.evaluate((code) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([code], "rebelde.kp"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, projectFile("examples/rebelde.kp"));
    await find(".toast", "rebelde.kp");
  },

  async Rebelde() {
    await sees("se llega a una salida: (1,5)");
    await retype(".rebelde textarea", "20\n12");
    await click("label", "Contar");
    await sees("2 caminos");
    await control("z");
    await sees("se llega a una salida: (1,5)");
    await click("button", "Revisar mi programa");
    await sees("Correcto: Karel se apagó en (1,5)");
  },

  async Rana() {
    await sees("1373");
    await openExample("El caballo: el camino más corto");
    await sees("6 saltos");
    await click(".frog canvas:not(.stale)");
    await sees("El punto (");
    await retype(".frog .form input:not([type])", "(1,");
    await find(".frog [aria-invalid=true]");
  },

  async Juegos() {
    await openExample("Kayles");
    await click("label", "Otra persona");
    await sees("Turno: Jugador 1");
    await click(".piece:nth-child(7)");
    await sees("pasar de 9 a [6, 2]");
    await page.reload();
    await sees("Turno: Jugador 2");
    await click("label", "Buscar el patrón");
    await sees("periodo 12 desde 71, demostrado");
  },
};

for (const [tab, journey] of Object.entries(journeys)) {
  test(`${tab}, in Firefox`, async () => {
    await click("nav button", tab);
    await journey();
    assert.deepEqual(errors.splice(0), []);
    assert.equal(await page.$(".toast.error"), null);
  });
}
