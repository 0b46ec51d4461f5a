// Gets the compiled engine, and then requests, which it answers in order. A null answer means that the engine broke.

import { instantiate, type Reply, type Request } from "./instance";

let engine: Promise<(request: Request) => Reply> | undefined;

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if ("args" in data) {
    engine?.then((run) => postMessage(run(data))).catch(() => postMessage(null));
  } else {
    engine = instantiate(data);
  }
});
