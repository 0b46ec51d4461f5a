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

export function toBase64(bytes: Bytes): string {
  const PIECE = 8192;
  let binary = "";
  for (let at = 0; at < bytes.length; at += PIECE) {
    binary += String.fromCharCode(...bytes.subarray(at, at + PIECE));
  }
  return btoa(binary);
}

export function toBase64Url(bytes: Bytes): string {
  return toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Returns 64 bits that tell contents apart. It is no defence against a forger. */
export function fingerprint(...parts: (string | Uint8Array)[]): string {
  let [low, high] = [1, 2];
  const mix = (value: number): void => {
    low = Math.imul(low ^ value, 0x9e3779b1) ^ (high >>> 15);
    high = Math.imul(high + low, 0x85ebca6b) ^ (low >>> 13);
  };
  for (const part of parts) {
    (typeof part === "string" ? new TextEncoder().encode(part) : part).forEach(mix);
    mix(256);
  }
  return `${(high >>> 0).toString(36)}-${(low >>> 0).toString(36)}`;
}

async function collect(stream: ReadableStream<Bytes>): Promise<Bytes> {
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export function deflate(text: string): Promise<Bytes> {
  return collect(new Blob([text]).stream().pipeThrough(new CompressionStream("deflate")));
}

/** Fails if the data is damaged, or if it grows past `most` bytes. */
export function inflate(bytes: Bytes, most: number): Promise<Bytes> {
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
  return collect(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded));
}
