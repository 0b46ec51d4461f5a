// What the tests of the Karel tab share.

import { after, test } from "node:test";
import { launch, native, projectFile, Studio } from "./browser.js";

export const browser = await launch();
after(() => browser.close());

export const packed = (folder) => native(["karel", "pack", folder, "-o", "-"], { encoding: "buffer", stdio: "pipe" });
export const harvest = () => packed("examples/cosecha");
export const rightHarvest = projectFile("examples/cosecha/solutions/solution.kp");
export const oneRow = projectFile("examples/cosecha/solutions/una-fila.kj");
export const stairs = (name) => projectFile(`studio/examples/escalera/${name}`);
export const pascal = (main) => `iniciar-programa inicia-ejecucion\n${main}\ntermina-ejecucion finalizar-programa`;

export function isReady(page) {
  return page.locator(".description", { hasText: "(" }).waitFor();
}

export function withStudio(name, body, options = {}) {
  test(name, async (context) => {
    const studio = await Studio.open(browser, options);
    context.after(() => studio.context.close());
    await isReady(studio.page);
    await body(studio, studio.page);
    await studio.close();
  });
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
  }
}

/** The place on the screen of a point of the first example's world, which is 8 by 6 and fills the height. */
export async function placeIn(page, x, y) {
  const box = await page.locator(".karel canvas").boundingBox();
  const scale = (box.height - 44) / 6;
  return [box.x + (box.width - 20) / 2 + (x - 4) * scale, box.y + (box.height - 28) / 2 - (y - 3) * scale];
}

/** Waits until the saved work of the Karel tab passes a check, and returns it. */
export async function savedWhen(studio, holds) {
  for (let round = 0; ; round++) {
    const work = await studio.saved("karel");
    if (work && holds(work)) {
      return work;
    }
    if (round === 400) {
      throw new Error(`${holds} never held of ${JSON.stringify(work).slice(0, 600)}`);
    }
    await studio.page.waitForTimeout(50);
  }
}

/** Opens a folder through the Open menu. */
export async function openFolder(studio, path) {
  await studio.header("open");
  const [chooser] = await Promise.all([studio.page.waitForEvent("filechooser"), studio.item("open_folder")]);
  await chooser.setFiles(path);
}
