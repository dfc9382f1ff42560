// Keeps an answer of the worker in step with the work.

import { computed, effect, untracked } from "@preact/signals";
import { work } from "./history.ts";
import type { Work } from "./work.ts";

/** Runs `start` now and whenever `keyOf` the work changes. Its signal aborts at the next change. */
export function follow(keyOf: (work: Work) => unknown[], start: (work: Work, signal: AbortSignal) => unknown): void {
  const key = computed(() => JSON.stringify(keyOf(work.value)));
  effect(() => {
    void key.value;
    const controller = new AbortController();
    untracked(() => start(work.value, controller.signal));
    return () => controller.abort();
  });
}
