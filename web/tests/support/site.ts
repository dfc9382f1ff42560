// Serves the built page on loopback, from a folder deep in the site.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { type IncomingMessage, type ServerResponse, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const BUILT = join(import.meta.dirname, "../../dist");
const FOLDER = "/games/sudoku/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export class Site {
  /** The files that were asked for. */
  readonly requests: string[] = [];
  isDown = false;
  /** Changes a file on its way out. `undefined` makes it missing. */
  patch = (_file: string, text: string): string | undefined => text;
  private readonly server = createServer((request, response) => void this.answer(request, response));

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${FOLDER}`;
  }

  async start(): Promise<void> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  /** Has the worker spin for good on a job, as it would in a search too hard to finish. */
  stall(job: string, input = ""): void {
    const spin = `addEventListener("message", ({ data }) => {
      while (data.name === ${JSON.stringify(job)} && JSON.stringify(data.input).includes(${JSON.stringify(input)}));
    });`;
    this.patch = (file, text) => (file.startsWith("assets/worker-") ? spin + text : text);
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (this.isDown) return void response.destroy();
    const path = new URL(request.url ?? "", this.url).pathname;
    const file = path.slice(FOLDER.length) || "index.html";
    this.requests.push(file);
    const stored = path.startsWith(FOLDER)
      ? await readFile(join(BUILT, file), "utf8").catch(() => undefined)
      : undefined;
    const text = stored && this.patch(file, stored);
    const type = `${TYPES[extname(file)] ?? "text/plain"}; charset=utf-8`;
    response.writeHead(text === undefined ? 404 : 200, { "content-type": type, "cache-control": "no-store" }).end(text);
  }
}
