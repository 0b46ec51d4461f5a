import { fromBase64 } from "./bytes";

/** Returns some of the bytes that vite.config.ts puts in the page. */
export function unpacked(name: "engine" | "course" | "licences", type = "text/plain"): Response {
  const { body } = new Response(fromBase64(document.getElementById(`packed-${name}`)?.textContent ?? ""));
  return new Response(body?.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": type } });
}
