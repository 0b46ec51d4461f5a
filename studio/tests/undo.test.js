// Whatever the user typed or drew comes back with Undo or from Earlier work, until they erase it.

import assert from "node:assert/strict";
import { Studio } from "./browser.js";
import { browser, harvest, isReady, pascal, press, rightHarvest, savedWhen, stairs, withStudio } from "./karel-page.js";

const bagOf = (work) => /mochilaKarel="(\w+)"/.exec(work.cases[0].xml)[1];
const hasBeeper = (work) => /x="1" y="1" zumbadores="1"/.test(work.cases[0].xml);

/** Returns every key and value of both storages, as one text. */
function everythingStored(page) {
  return page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open("jugada.v1"));
    const values = await answer(database.transaction("values").objectStore("values").getAll());
    database.close();
    return JSON.stringify([localStorage, values], (_, value) => (value instanceof Uint8Array ? "bytes" : value));
  });
}

async function restore(studio, label) {
  await studio.header("open", "earlier_work");
  await studio.page.locator("button.entry", { hasText: label }).first().click();
}

withStudio("undoes the latest edit, wherever the keyboard is", async (studio, page) => {
  await studio.setCode(pascal("{ mío } apagate;"));
  await studio.click("cell");
  await studio.item("add_beeper");
  await savedWhen(studio, hasBeeper);
  await page.locator(".cm-content").press("Control+z");
  assert.match((await savedWhen(studio, (work) => !hasBeeper(work))).code, /mío/);

  await studio.field("bag").click();
  await studio.field("bag").fill("");
  await page.keyboard.type("37");
  await savedWhen(studio, (work) => bagOf(work) === "37");
  await press(page, "Control+z");
  assert.match((await savedWhen(studio, (work) => bagOf(work) === "0")).code, /mío/);
  await page.keyboard.type("in");
  await press(page, "Control+z");
  assert.equal(await studio.field("bag").inputValue(), "0");
  await studio.sees("{ mío }");

  await page.locator(".karel canvas").press("Control+z");
  await studio.sees("casita");
  await press(page, "Control+y", "Control+Shift+z");
  assert.match((await savedWhen(studio, (work) => bagOf(work) === "37")).code, /mío/);
});

withStudio("takes what is typed in the bag after a run, and never overwrites it", async (studio, page) => {
  await studio.click("run_end");
  await studio.hears("terminó bien");
  await studio.field("bag").click();
  await studio.field("bag").fill("in");
  await studio.field("bag").press("Control+Shift+Enter");
  await page.getByRole("radio", { name: studio.word("moment_now"), checked: true }).waitFor();
  await page.keyboard.type("f");
  await savedWhen(studio, (work) => bagOf(work) === "INFINITO");
});

withStudio("keeps the teacher's solution however many programs are looked at", async (studio, page) => {
  await studio.setCode(pascal("{ mi solución } apagate;"));
  for (let pupil = 0; pupil < 25; pupil++) {
    await studio.drop({ [`alumno${pupil}.kp`]: pascal(`{ alumno ${pupil} } apagate;`) });
    await studio.sees(`{ alumno ${pupil} }`);
  }
  await page.reload();
  await restore(studio, "");
  await studio.sees("mi solución");
});

withStudio("keeps what was undone and then typed over, and what was deleted at once", async (studio, page) => {
  await studio.setCode("uno");
  await press(page, "Control+z");
  await studio.sees("casita");
  await studio.setCode("dos\ndos");
  await studio.setCode("tres");
  await page.reload();
  await restore(studio, "«dos»");
  await savedWhen(studio, ({ code }) => code === "dos\ndos");
  await restore(studio, "«uno»");
  await savedWhen(studio, ({ code }) => code === "uno");
});

withStudio("undoes all of an open, by its notice or by the keys", async (studio, page) => {
  await studio.setCode("mi tarea");
  const before = await studio.saved("karel");
  const files = { "a.kp": pascal("apagate;"), "otro.in": stairs("1.in"), "3.out": stairs("1.out") };
  for (const dropped of [files, { "cosecha.zip": harvest() }]) {
    for (const undo of [
      () => page.locator(".toast button", { hasText: "Deshacer" }).last().click(),
      () => press(page, "Control+z"),
    ]) {
      await studio.drop(dropped);
      await savedWhen(studio, (work) => work.cases.length === 4 || work.package);
      await undo();
      assert.deepEqual(await savedWhen(studio, (work) => work.cases.length === 3 && !work.package), before);
      await page.locator(".chips button").nth(3).waitFor({ state: "detached" });
    }
  }
  await studio.header("open", "earlier_work");
  await studio.sees(studio.word("shelf_empty"), "dialog");
});

withStudio("saves the open package in the file", async (studio) => {
  await studio.setCode(rightHarvest);
  await studio.drop({ "cosecha.zip": harvest() });
  await studio.sees("100 de 100 puntos");
  const { bytes } = await studio.downloaded(() => studio.header("save", "save_all"));
  const other = await Studio.open(browser);
  await other.drop({ "a.json": bytes.toString().replace('"base64":"UEs', '"base64":"UEt') });
  await other.sees("a.json está dañado", ".toasts");
  await other.drop({ "a.json": bytes });
  await other.sees("campo.1");
  await other.page.reload();
  await other.click("judge_all");
  await other.sees("100 de 100 puntos");
  await other.close();
});

withStudio("erases all that it holds, in every window", async (studio, page) => {
  await studio.setCode("secreto uno");
  await studio.drop({ "cosecha.zip": harvest() });
  await studio.sees("campo.1");
  await page.locator(".karel canvas").press("Control+c");
  await studio.header("examples", "example_crop");
  const other = (studio.page = await studio.newPage());
  await studio.setCode("secreto dos");
  await studio.header("examples", "example_one_row");
  studio.page = page;
  await studio.header("save", "erase_title");
  await studio.click("erase_confirm");
  await studio.sees("se borró", ".toasts");
  for (studio.page of [page, other]) {
    await studio.sees("casita");
    await isReady(studio.page);
    assert.equal(await studio.page.locator(".toast button", { hasText: "Deshacer" }).count(), 0);
    await studio.page.locator(".karel canvas").focus();
    await press(studio.page, "Control+v", "Control+z");
    await studio.hears(studio.word("nothing_to_undo"));
    assert.doesNotMatch(await everythingStored(studio.page), /secreto|cosecha|bytes/);
  }
});

withStudio("leaves a window's grading and its work alone, whatever another does", async (studio, page) => {
  await studio.setCode(rightHarvest);
  await studio.drop({ "cosecha.zip": harvest() });
  await studio.sees("100 de 100 puntos");
  studio.page = await studio.newPage();
  await studio.sees("campo.1");
  await studio.click("world");
  await studio.item("close_package");
  await studio.setCode("de la otra");
  studio.page = page;
  await studio.sees(studio.word("saved_elsewhere"), ".banner");
  await studio.sees("100 de 100 puntos");
  await page.locator(".chips").getByText("fila.2").click();
  await studio.sees("AC", ".headline");
  assert.equal((await studio.saved("karel")).code, "de la otra");
  await studio.click("bring_here");
  await studio.sees("de la otra");
  await restore(studio, "cosecha.zip");
  await studio.sees("campo.1");
});

withStudio("keeps unsaved work when the storage is full and another window saves", async (studio, page) => {
  await page.evaluate(() => (Storage.prototype.setItem = () => window.missing()));
  await studio.setCode("sin guardar");
  await studio.sees("no está guardando", ".banner");
  const other = (studio.page = await studio.newPage());
  await studio.setCode("de la otra\nventana");
  studio.page = page;
  await studio.sees(studio.word("saved_elsewhere"), ".banner");
  await studio.sees("sin guardar");
  await page.close();
  studio.page = other;
  await restore(studio, "1 línea");
  await studio.sees("sin guardar");
});

/** The variable SEEDS runs other seeds, such as `SEEDS="3 4 5"`. */
for (const seed of (process.env.SEEDS ?? "1 2").split(" ").map(Number)) {
  withStudio(`finds all that was typed, after random work in two windows: seed ${seed}`, async (studio, first) => {
    let state = seed * 7919;
    const below = (count) => (state = (state * 48271) % 2147483647) % count;
    const pages = [first, await studio.newPage()];
    const [typed, log] = [[], []];
    const word = () => typed[typed.push(`escrito${typed.length}z`) - 1];
    const number = () => String(typed[typed.push(`"${700000 + typed.length}"`) - 1]).slice(1, -1);
    // The Share dialog opens only after every edit is in the store, and changes nothing.
    const settle = async () => {
      await studio.click("share");
      await studio.click("cancel");
    };
    const undo = async (page) => {
      await press(page, ...Array(1 + below(3)).fill("Control+z"));
      await settle();
    };
    const actions = {
      async type(page) {
        await page.locator(".cm-content").press("Control+End");
        await page.keyboard.insertText(` { ${word()} }`);
      },
      typeOver: () => studio.setCode(pascal(`{ ${word()} }`)),
      async draw(page) {
        await page.locator(".karel canvas").focus();
        await studio.click("world");
        await studio.item("new_world");
        await studio.field("bag").fill(number());
        await studio.saves("karel", new RegExp(typed.at(-1).slice(1, -1)));
      },
      async removeWorld() {
        await studio.click("world");
        await studio.item("remove_world");
      },
      undo,
      undoAgain: undo,
      async redo(page) {
        await press(page, "Control+y");
        await settle();
      },
      async openFile() {
        const name = `visto${log.length}`;
        await studio.drop({ [`${name}.kp`]: pascal(`{ ${name} }`) });
        await studio.sees(`{ ${name} }`);
      },
      async openExample() {
        await studio.header("examples", "example_crop");
        await studio.sees("cosecha-fila");
      },
      reload: (page) => page.reload(),
    };
    const [edits, others] = [Object.keys(actions).slice(0, 3), Object.keys(actions).slice(3)];
    for (let round = 0, at = 0; round < 32; round++) {
      const names = round % 2 === 0 ? edits : others;
      const name = names[below(names.length)];
      at = below(3) === 0 ? 1 - at : at;
      log.push(`${at}:${name}`);
      studio.page = pages[at];
      await isReady(studio.page);
      await actions[name](studio.page);
    }
    await settle();
    studio.page = await studio.newPage();
    await Promise.all(pages.map((page) => page.close()));

    // Each entry of Earlier work is opened as a user would, since what is stored and not offered is lost all the same.
    const seen = new Set();
    const look = async () => {
      const { code, cases } = await studio.saved("karel");
      seen.add(code + cases.map(({ xml }) => xml).join(""));
    };
    const entries = async () => {
      await studio.header("open", "earlier_work");
      await studio.page.locator("dialog").waitFor();
      while (await studio.button("shelf_more").count()) {
        await studio.click("shelf_more");
      }
      return studio.page.locator("button.entry");
    };
    const missing = () => typed.filter((text) => ![...seen].some((work) => work.includes(text)));
    await look();
    // Restoring archives the work on the screen as the newest entry, so taking the last each time visits them all.
    for (let left = Infinity; left > 0 && missing().length > 0; left--) {
      const listed = await entries();
      left = Math.min(left, await listed.count());
      await listed.last().click();
      await look();
    }
    assert.equal(typed.length, 16);
    assert.deepEqual(missing(), [], log.join(" "));
  });
}
