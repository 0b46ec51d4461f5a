// No message that can reach the page names an option or a command of the terminal.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { catalogue, launch, native, projectFile, ROOT, Studio } from "./browser.js";

const TERMINAL_WORDS = /(^|[\s(«“])(--[a-z{]|-[a-z]\b)|jugada (karel|rebelde|frog|nim|game)\b/;

/** These come only from commands, options and files that the page never uses. */
const TERMINAL_ONLY = [
  /^(cli|demo|man_page|karel_scripts)\./,
  /\.help_/,
  /^game_command\.(from_past_to|needs_one_heap|too_many_moves|sum_of_several_starts)\b/,
  /^game_command\.(move_leaves_where|outside_where|where_is_empty)\b/,
  /^game_solutions\.(has_a_draw|not_for_patterns)\b/,
  /^frog\.endless_probability\b/,
  /^games\.(list_too_long|weight_not_polynomial)\b/,
  /^judge_command\.inside_package\b/,
  /^setting_command\.(next_|would_replace\b)/,
  /^karel_command\.(would_overwrite\w*|needs_target|bad_dump|bad_language|other_language)\b/,
  /^rebelde_command\.(needs_changes|grid_needs_at|needs_folder|cases_need_package|picked_changes|package_next)\b/,
];

const reworded = JSON.parse(projectFile("studio/messages/reworded.json"));
const namesTerminal = ({ es, en }) => [es, en].flat().some((text) => TERMINAL_WORDS.test(text));

test("each of the engine's messages that names an option is reworded, or never reaches the page", () => {
  const catalogues = ["libs", "areas", "apps", "studio/backend"].flatMap((top) =>
    readdirSync(join(ROOT, top), { recursive: true })
      .filter((path) => /messages.\w+\.json$/.test(path))
      .map((path) => join(top, path)),
  );
  const naming = catalogues.flatMap((file) =>
    Object.entries(JSON.parse(projectFile(file)))
      .filter(([, forms]) => namesTerminal(forms))
      .map(([key]) => basename(file).replace("json", key)),
  );
  assert.ok(naming.includes("frog.long_count"));
  assert.deepEqual(
    naming.filter((key) => !(key in reworded) && !TERMINAL_ONLY.some((pattern) => pattern.test(key))),
    [],
  );
});

test("the page's own wording names no option, and a rewording quotes only labels that the page has", () => {
  assert.deepEqual(
    catalogue.filter(([, forms]) => namesTerminal(forms)),
    [],
  );
  for (const language of ["es", "en"]) {
    const labels = catalogue.map(([, forms]) => forms[language]);
    const quoted = Object.values(reworded).flatMap((forms) => forms[language].match(/(?<=[«“])[^{»”]+/g) ?? []);
    assert.ok(quoted.length > 10);
    assert.deepEqual(
      quoted.filter((label) => !labels.includes(label)),
      [],
    );
  }
});

test("the hint of a game's rules names each game as the engine does in that language", () => {
  const [, hint] = catalogue.find(([key]) => key === "rules_hint");
  for (const language of ["es", "en"]) {
    const [example] = /\w+:[\d,]+/.exec(hint[language]);
    assert.throws(
      () => native(["--lang", language, "game", "solve", "xyzw", "5"], { stdio: "pipe" }),
      ({ stderr }) => stderr.includes(example),
    );
  }
});

test("messages name the page's fields", async (context) => {
  const browser = await launch();
  context.after(() => browser.close());
  const studio = await Studio.open(browser);
  const { page } = studio;
  const sees = async (text) => {
    await studio.sees(text, "body");
    assert.doesNotMatch((await page.locator(".document, .field-error, .toast").allTextContents()).join(" "), /--/);
  };
  await studio.click("tab_frog");
  await studio.header("examples", "example_paths");
  await page.getByRole("checkbox", { name: studio.word("unordered") }).check();
  await sees("«No importa el orden de los saltos» y «Nunca sale de» no se pueden usar a la vez.");
  await studio.choose("frog_reach");
  await studio.field("stay").fill("x > 1");
  await sees(/La rana sale de \(0, ?0\), que está fuera de esta región. Cambia la salida en «Empieza en»./);
  await studio.field("jumps").fill("-h");
  await sees("«h»");
  await studio.field("jumps").fill("");
  await sees("Escríbelos en «Saltos»");
  await studio.click("tab_rebelde");
  await page.getByText(studio.word("generate_maze")).click();
  await studio.field("seed").fill("");
  await studio.click("generate");
  await sees("Falta llenar «Semilla».");
  await studio.click("tab_games");
  await studio.field("position").fill("1 ".repeat(41));
  await page.locator(".heap").nth(40).waitFor();
  await studio.click("explain");
  await sees("La situación inicial es No Fatal.");
  await studio.close();
});
