// A board in a URL's fragment, which browsers never send to a server: `#board=DATA&v=1`.
// DATA is the board's JSON, compressed with zlib, in base64url. zlib's checksum shows any damage.

import type { Work } from "../state/work.ts";
import { Unreadable, VERSION, damaged, decodeBoard, encodeBoard, parseJson, requireKnownVersion } from "./board.ts";

const MOST_BYTES = 1 << 20;

export async function toFragment(work: Work): Promise<string> {
  const json = new Blob([JSON.stringify({ ...encodeBoard(work), id: undefined })]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return `#board=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}&v=${VERSION}`;
}

async function unpack(data: string): Promise<string> {
  const packed = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      bytes += chunk.length;
      if (bytes > MOST_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
  return new Response(stream).text();
}

/** The fragment of a pasted link to this page, wherever that is hosted. */
export function fragmentIn(text: string): string | undefined {
  return /^\S*?(#board=\S*)$/.exec(text.trim())?.[1];
}

export async function fromFragment(fragment: string): Promise<Work> {
  const fields = new URLSearchParams(fragment.slice(1));
  if (!fields.has("board") && !fields.has("v")) throw new Unreadable("it holds no board");
  if (!fields.get("v")) throw damaged("its end is missing; it may have been cut short when it was copied");
  requireKnownVersion(Number(fields.get("v")));
  const json = await unpack(fields.get("board") ?? "").catch(() => {
    throw damaged("part of it is missing or was changed, or it holds over 1 MiB");
  });
  return decodeBoard(parseJson(json));
}
