// Runs one copy of the C++ commands. apps/wasm/engine.cpp describes the parcels that go in and out.

export type Files = (readonly [name: string, contents: string | Uint8Array])[];

export interface Request {
  args: string[];
  stdin?: string;
  files?: Files;
}

export interface Reply {
  exit: number;
  stdout: string;
  stderr: string;
  files: [name: string, contents: Uint8Array<ArrayBuffer>][];
}

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  jugada_request(size: number): number;
  jugada_run(): number;
}

const LENGTH_BYTES = 4;
const NOT_SUPPORTED = 52;

function* unpack(parcel: Uint8Array<ArrayBuffer>): Generator<Uint8Array<ArrayBuffer>> {
  const view = new DataView(parcel.buffer, parcel.byteOffset);
  for (let at = 0; at < parcel.length;) {
    const end = at + LENGTH_BYTES + view.getUint32(at, true);
    yield parcel.subarray(at + LENGTH_BYTES, end);
    at = end;
  }
}

/** The engine has a clock, an empty environment, and nothing else of a system. */
function importsFor(module: WebAssembly.Module, memory: () => DataView): WebAssembly.Imports {
  const offered: Record<string, (...values: number[]) => number> = {
    clock_time_get: (_clock, _precision, result = 0) => {
      memory().setBigUint64(result, BigInt(Math.round(performance.now() * 1e6)), true);
      return 0;
    },
    environ_sizes_get: (count = 0, size = 0) => {
      memory().setUint32(count, 0, true);
      memory().setUint32(size, 0, true);
      return 0;
    },
    environ_get: () => 0,
    proc_exit: () => {
      throw new Error("the engine exited");
    },
  };
  const imports: WebAssembly.Imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    (imports[group] ??= {})[name] = offered[name] ?? (() => NOT_SUPPORTED);
  }
  return imports;
}

/** Returns the function that runs a command. If it throws, the instance is of no further use. */
export async function instantiate(module: WebAssembly.Module): Promise<(request: Request) => Reply> {
  const memory = (): DataView => new DataView(engine.memory.buffer);
  const engine = (await WebAssembly.instantiate(module, importsFor(module, memory))).exports as unknown as Exports;
  engine._initialize();
  const encoder = new TextEncoder();
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

  return ({ args, stdin = "", files = [] }) => {
    const words = args.map((word) => `${word.replaceAll("\0", "\uFFFD")}\0`).join("");
    const parts = [words, stdin, ...files.flat()].map((part) =>
      typeof part === "string" ? encoder.encode(part) : part,
    );
    let at = engine.jugada_request(parts.reduce((size, part) => size + LENGTH_BYTES + part.length, 0));
    for (const part of parts) {
      memory().setUint32(at, part.length, true);
      new Uint8Array(engine.memory.buffer).set(part, at + LENGTH_BYTES);
      at += LENGTH_BYTES + part.length;
    }

    at = engine.jugada_run();
    const [exit, stdout, stderr, ...written] = unpack(
      new Uint8Array(engine.memory.buffer, at + LENGTH_BYTES, memory().getUint32(at, true)),
    );
    return {
      exit: Number(decoder.decode(exit)),
      stdout: decoder.decode(stdout),
      stderr: decoder.decode(stderr),
      files: written.flatMap((contents, index) =>
        index % 2 === 1 ? [[decoder.decode(written[index - 1]), contents.slice()]] : [],
      ),
    };
  };
}
