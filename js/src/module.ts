// A WebAssembly module, started at its first use.

import { ValidokuError } from "./error.js";

/** A module's memory never shrinks, so one that an input has swollen past this is replaced. */
const MOST_IDLE_BYTES = 128 << 20;

interface Bindings {
  initSync(options: { module: BufferSource }): { memory: WebAssembly.Memory };
  __wbg_reset_state(): void;
}

export class Module<B extends Bindings> {
  readonly #bindings: B;
  readonly #bytes: string;
  #memory: WebAssembly.Memory | undefined;

  /** `bytes` has a character for each byte. */
  constructor(bindings: B, bytes: string) {
    this.#bindings = bindings;
    this.#bytes = bytes;
  }

  /** Calls into the module. If it stops halfway, its state is not to be trusted, so it starts afresh. */
  run<T>(call: (bindings: B) => T): T {
    this.#memory ??= this.#bindings.initSync({ module: decoded(this.#bytes) }).memory;
    try {
      return call(this.#bindings);
    } catch (error) {
      this.#restart();
      const message = `the input could not be handled: it is damaged, or too large (${String(error)})`;
      throw new ValidokuError({ kind: "internal", message });
    }
  }

  /** As {@link run}, for an input of any length. */
  runLarge<T>(call: (bindings: B) => T): T {
    const answer = this.run(call);
    if (this.#memory && this.#memory.buffer.byteLength > MOST_IDLE_BYTES) this.#restart();
    return answer;
  }

  #restart(): void {
    this.#bindings.__wbg_reset_state();
    // Once it has started, this only gives the exports.
    this.#memory = this.#bindings.initSync({ module: new Uint8Array() }).memory;
  }
}

function decoded(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
