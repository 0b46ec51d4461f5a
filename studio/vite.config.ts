import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

const ENGINE = "../build/wasm";

/**
 * Returns the licence of everything that the page holds: the engine's libraries, and the packages that are not tools.
 */
function licences(): string {
  const lock = JSON.parse(readFileSync("package-lock.json", "utf8")) as { packages: Record<string, { dev?: true }> };
  const files = [
    "../LICENSE",
    ...readdirSync(`${ENGINE}/licences`).map((name) => `${ENGINE}/licences/${name}`),
    ...Object.entries(lock.packages)
      .filter(([path, { dev }]) => path && !dev)
      .map(([path]) => `${path}/LICENSE`),
  ];
  const title = (path: string) => path.replace(/^.*(licences|node_modules)\/|\/LICENSE$/g, "").replace("..", "jugada");
  return files.map((path) => `===== ${title(path)} =====\n\n${readFileSync(path, "utf8")}`).join("\n\n");
}

/** Returns the course's files, which are all text, as JSON by path. */
function course(): string {
  const paths = readdirSync("../course", { recursive: true, encoding: "utf8" }).sort();
  const files = paths.filter((path) => statSync(`../course/${path}`).isFile());
  return JSON.stringify(files.map((path) => [path.replaceAll("\\", "/"), readFileSync(`../course/${path}`, "utf8")]));
}

/** Puts bytes in the page, gzipped and in base 64. Inside the script they would take several times as long to read. */
function packed(sources: Record<string, () => Buffer | string>): Plugin {
  return {
    name: "packed",
    transformIndexHtml: () =>
      Object.entries(sources).map(([name, source]) => ({
        tag: "script",
        attrs: { type: "text/plain", id: `packed-${name}` },
        children: gzipSync(source(), { level: 9 }).toString("base64"),
        injectTo: "body",
      })),
  };
}

/** KaTeX offers each font in three formats, and every browser that runs the engine reads the first. */
const oneFontFormat: Plugin = {
  name: "one-font-format",
  enforce: "pre",
  transform: (code, id) =>
    id.endsWith("katex.min.css") ? code.replace(/,url\([^)]*\) format\("(woff|truetype)"\)/g, "") : null,
};

type Catalogue = Record<string, { es: string; en: string } | undefined>;

const MESSAGE_FOLDERS = [
  "messages",
  "backend/messages",
  ...["../libs", "../areas"].flatMap((top) => readdirSync(top).map((name) => `${top}/${name}/messages`)),
];

/** Where the page and the engine both have a catalogue of this name, it returns the engine's. */
function catalogue(name: string): Catalogue {
  const path = MESSAGE_FOLDERS.map((folder) => `${folder}/${name}.json`)
    .filter((each) => existsSync(each))
    .at(-1);
  return JSON.parse(readFileSync(path ?? name, "utf8")) as Catalogue;
}

/** Pairs each entry of reworded.json with the engine's message that it stands in for. */
function rewordings(): unknown[] {
  return Object.entries(catalogue("reworded")).map(([key, page]) => {
    const [area = "", name = ""] = key.split(".");
    const engine = catalogue(area)[name];
    if (!engine) {
      throw new Error(`studio/messages/reworded.json: the engine has no message ${key}`);
    }
    return { engine, page };
  });
}

export default defineConfig({
  plugins: [
    packed({ engine: () => readFileSync(`${ENGINE}/engine.wasm`), licences, course }),
    oneFontFormat,
    viteSingleFile(),
  ],
  define: { REWORDINGS: JSON.stringify(rewordings()) },
  logLevel: "warn",
  build: {
    target: ["chrome109", "firefox115"],
    outDir: "../build",
    emptyOutDir: false,
    modulePreload: false,
    rolldownOptions: { input: "studio.html" },
  },
});
