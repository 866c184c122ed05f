// A toy in a link: its scene file, gzipped, in base64url. The checksum of gzip tells a link that was cut or changed.

import { fromBase64 } from "../page/program.ts";

/** Letters. Browsers take longer links, but few chat and mail programs do. */
export const longestLink = 100_000;
/** Bytes. A short link could otherwise unpack to gigabytes. */
export const largestScene = 16 << 20;

const count = (number: number) => number.toLocaleString("en");

export async function pack(scene: string): Promise<string> {
  const text = new Blob([scene]);
  const bytes = new Uint8Array(await new Response(text.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer());
  const letters = Math.ceil((bytes.length * 4) / 3);
  if (letters > longestLink || text.size > largestScene) {
    throw new Error(`This toy is too large for a link: it needs ${count(letters)} letters, and a link holds ${count(longestLink)}, `
      + `or ${largestScene >> 20} MB unpacked. Export it as a page instead.`);
  }
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function unpack(letters: string): Promise<Uint8Array> {
  if (letters.length > longestLink) throw new Error(`This link has ${count(letters.length)} letters, but a link holds ${count(longestLink)}.`);
  let size = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(part, out) {
      if ((size += part.length) > largestScene) out.error();
      else out.enqueue(part);
    },
  });
  try {
    const packed = new Blob([fromBase64(letters.replaceAll("-", "+").replaceAll("_", "/"))]);
    return new Uint8Array(await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(meter)).arrayBuffer());
  } catch {
    throw new Error(size > largestScene
      ? `This link unpacks to more than ${largestScene >> 20} MB, which no shared toy does.`
      : "This link is broken: it was cut short or changed on its way. Ask for it again.");
  }
}
