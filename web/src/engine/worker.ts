// Runs jobs off the page's thread, one at a time.

import { jobs } from "./jobs.ts";
import type { Question, Reply } from "./protocol.ts";

function reply(message: Reply): void {
  self.postMessage(message);
}

async function run({ name, input }: Question): Promise<void> {
  try {
    reply({ kind: "answer", output: await jobs[name](input as never) });
  } catch (error) {
    reply({ kind: "failure", message: error instanceof Error ? error.message : String(error) });
  }
}

self.addEventListener("message", (event: MessageEvent<Question>) => void run(event.data));
