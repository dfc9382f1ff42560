// How the work is being looked at. None of it is saved.

import { computed, signal } from "@preact/signals";
import { work } from "./history.ts";
import type { Work } from "./work.ts";

export type DialogName = "new" | "open" | "share" | "setup" | "file" | "help";

export const dialog = signal<DialogName | undefined>(undefined);
export const isTakingNotes = signal(false);
export const isZoomed = signal(false);
/** Stands in for the work while it is printed, since that may be without its entries. */
export const printed = signal<Work | undefined>(undefined);
/** Counts the times that the grid was asked to take the focus. */
export const focusRequests = signal(0);

const chosenCell = signal(0);
export const cursor = computed(() => (chosenCell.value < work.value.clues.length ? chosenCell.value : 0));

export function moveCursor(index: number): void {
  chosenCell.value = index;
}

export function focusGrid(): void {
  focusRequests.value++;
}

export function openDialog(name: DialogName): void {
  dialog.value = name;
}

export function closeDialog(): void {
  dialog.value = undefined;
}
