export type Bytes = Uint8Array<ArrayBuffer>;

/** Takes the alphabet of links too. */
export function fromBase64(text: string): Bytes {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) {
    bytes[at] = binary.charCodeAt(at);
  }
  return bytes;
}

export function toBase64Url(bytes: Bytes): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function collect(stream: ReadableStream<Bytes>): Promise<Bytes> {
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export function deflate(text: string): Promise<Bytes> {
  return collect(new Blob([text]).stream().pipeThrough(new CompressionStream("deflate")));
}

/** Fails if the data is damaged, or if it grows past `most` bytes. */
export function inflate(bytes: Bytes, format: CompressionFormat, most = Infinity): Promise<Bytes> {
  let size = 0;
  const bounded = new TransformStream<Bytes, Bytes>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > most) {
        throw new RangeError("too large");
      }
      output.enqueue(chunk);
    },
  });
  return collect(new Blob([bytes]).stream().pipeThrough(new DecompressionStream(format)).pipeThrough(bounded));
}
