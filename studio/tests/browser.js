// Opens the built page from disk, with the network off, and fails on whatever a user should never meet.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PAGE = join(ROOT, "build/studio.html");
export const JUGADA = join(ROOT, "build/jugada");
export const DESKTOP = { width: 1366, height: 768 };
export const PHONE = { width: 390, height: 760 };
export const SMALL_PHONE = { width: 320, height: 568 };
export const SIDEWAYS_PHONE = { width: 667, height: 340 };

export function projectFile(path) {
  return readFileSync(join(ROOT, path), "utf8");
}

export function native(args, options = {}) {
  return execFileSync(JUGADA, args, { cwd: ROOT, encoding: "utf8", ...options });
}

export const catalogue = readdirSync(join(ROOT, "studio/messages")).flatMap((name) =>
  Object.entries(JSON.parse(projectFile(`studio/messages/${name}`))),
);

export function onPath(name) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/** The variable CHROMIUM names another browser. */
export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

export class Studio {
  problems = [];

  static async open(
    browser,
    { size = DESKTOP, language = "es", before, saved, hash = "", url, keepsOffer, ...options } = {},
  ) {
    const isPhone = size.width < 700 || size.height < 480;
    const context = await browser.newContext({
      viewport: size,
      offline: !url,
      hasTouch: isPhone,
      isMobile: isPhone,
      ...options,
    });
    const studio = Object.assign(new Studio(), {
      context,
      isPhone,
      language: "es",
      url: url ?? pathToFileURL(PAGE).href,
    });
    context.setDefaultTimeout(Number(process.env.PATIENCE ?? 60) * 1000);
    if (before) {
      await context.addInitScript(before);
    }
    studio.page = await studio.newPage(hash);
    // Chromium may empty a file's storage when a script reads it before the page starts, so `before` must not.
    if (saved) {
      await studio.page.evaluate((texts) => Object.assign(localStorage, texts) && null, saved);
      await studio.page.reload();
    }
    if (!keepsOffer) {
      await studio.page.evaluate(() => document.querySelector(".offer > :last-child")?.click());
    }
    if (language !== "es") {
      await studio.header("other_language");
      studio.language = language;
    }
    return studio;
  }

  async newPage(hash = "") {
    const page = await this.context.newPage();
    page.on("pageerror", (error) => this.problems.push(String(error)));
    page.on("console", (line) => ["error", "warning"].includes(line.type()) && this.problems.push(line.text()));
    page.on("request", (request) => {
      if (!/^(blob|data):/.test(request.url()) && !request.isNavigationRequest()) {
        this.problems.push(`requested ${request.url()}`);
      }
    });
    await page.goto(this.url + hash);
    return page;
  }

  /** A phrase of the page, up to its first slot. */
  word(name) {
    const phrase = catalogue.find(([key]) => key.split("(")[0] === name)[1][this.language];
    return [phrase].flat().at(-1).split("{")[0].trim();
  }

  either(spanish, english) {
    return this.language === "es" ? spanish : english;
  }

  button(name) {
    return this.page.getByRole("button", { name: this.word(name), exact: true }).first();
  }

  async click(name) {
    await this.button(name).click();
    await this.checkWidth();
  }

  async choose(name) {
    await this.page
      .getByRole("radio", { name: this.word(name) })
      .first()
      .check();
    await this.checkWidth();
  }

  /** On a desktop all the panes show. */
  async pane(name) {
    if (this.isPhone) {
      await this.choose(name);
    }
  }

  async item(name) {
    await this.page
      .getByRole("menuitem", { name: this.word(name) })
      .first()
      .click();
  }

  async header(name, item) {
    if (!(await this.button(name).isVisible())) {
      await this.click("menu");
    }
    await this.click(name);
    if (item) {
      await this.item(item);
    }
  }

  field(name) {
    return this.page.getByRole("textbox", { name: this.word(name), exact: true });
  }

  /** Waits for a text to show; inside `selector`, if there is one. */
  async sees(text, selector = "main") {
    await this.page.locator(selector).getByText(text).filter({ visible: true }).first().waitFor();
  }

  async hears(text) {
    await this.page.locator("#announcer", { hasText: text }).waitFor({ state: "attached" });
  }

  async setCode(code) {
    await this.page.locator(".cm-content").click();
    await this.page.keyboard.press("Control+a");
    await this.page.keyboard.insertText(code);
  }

  /** `files` has the contents by name. */
  async drop(files) {
    const listed = Object.entries(files).map(([name, contents]) => [name, Buffer.from(contents).toString("base64")]);
    await this.page.evaluate((entries) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of entries) {
        dataTransfer.items.add(new File([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))], name));
      }
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, listed);
  }

  async downloaded(action) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }

  saved(name) {
    return this.page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `jugada.v1.${name}`);
  }

  /** Waits until the saved work of a tab, as JSON, matches. */
  async saves(name, pattern) {
    const holds = ([key, source]) => new RegExp(source).test(localStorage.getItem(key));
    await this.page.waitForFunction(holds, [`jugada.v1.${name}`, pattern.source]);
  }

  async checkWidth() {
    const overflowing = await this.page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll("header, .pane, .toolbar, .runbar, .form, dialog")]
        .filter((element) => element.scrollWidth > element.clientWidth + 1)
        .map((element) => `${element.tagName} ${element.className} scrolls sideways`),
    );
    this.problems.push(...overflowing);
  }

  async close() {
    await this.context.close();
    assert.deepEqual(this.problems, []);
  }
}
