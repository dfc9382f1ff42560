// The work on the grid, with undo and redo. Everything that changes it is one step here, opening another board too.

import { computed, signal } from "@preact/signals";
import { dismiss } from "./notices.ts";
import { CLASSIC, type Work, emptyWork } from "./work.ts";

export interface History {
  past: Work[];
  present: Work;
  /** The next one first. */
  future: Work[];
}

export const history = signal<History>({ past: [], present: emptyWork(CLASSIC), future: [] });
export const work = computed(() => history.value.present);

function moveTo(next: History): void {
  dismiss("board");
  history.value = next;
}

export function commit(next: Work): void {
  const { past, present } = history.peek();
  if (next !== present) moveTo({ past: [...past, present], present: next, future: [] });
}

/** Makes a change part of the last step. */
export function amend(next: Work): void {
  history.value = { ...history.peek(), present: next };
}

export function undo(): void {
  const { past, present, future } = history.peek();
  const last = past.at(-1);
  if (last) moveTo({ past: past.slice(0, -1), present: last, future: [present, ...future] });
}

export function redo(): void {
  const { past, present, future } = history.peek();
  const [next, ...rest] = future;
  if (next) moveTo({ past: [...past, present], present: next, future: rest });
}
