// The one thing that the user has asked for and is waiting on.

import { signal } from "@preact/signals";
import { messageOf, notify } from "./notices.ts";

/** A task that ends sooner is never shown. */
const PATIENCE_MS = 200;

export interface Task {
  label: string;
  isSlow: boolean;
  /** Whether its answer would be out of date after an edit. */
  isAboutBoard: boolean;
  controller: AbortController;
}

export const task = signal<Task | undefined>(undefined);

export function cancelTask(): void {
  task.peek()?.controller.abort();
  task.value = undefined;
}

/** Runs a task in place of any other. `failure` leads the message if it throws. */
export async function runTask(
  { label, failure, isAboutBoard = false }: { label: string; failure: string; isAboutBoard?: boolean },
  run: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  cancelTask();
  const controller = new AbortController();
  const started = { label, isSlow: false, isAboutBoard, controller };
  const isCurrent = (): boolean => task.peek()?.controller === controller;
  task.value = started;
  const timer = setTimeout(() => isCurrent() && (task.value = { ...started, isSlow: true }), PATIENCE_MS);
  try {
    await run(controller.signal);
  } catch (error) {
    if (!controller.signal.aborted)
      notify({ topic: "board", isError: true, text: failure, details: [messageOf(error)] });
  }
  clearTimeout(timer);
  if (isCurrent()) task.value = undefined;
}
