// The regions and the drawn rules of the board on the grid.

import { computed, signal } from "@preact/signals";
import type { Layout } from "validoku";
import { lanes } from "../engine/lane.ts";
import { follow } from "./follow.ts";
import { work } from "./history.ts";
import { markedRules } from "./picture.ts";
import { puzzleOf } from "./work.ts";

const latest = signal<Layout | undefined>(undefined);

export const layout = computed(() => (latest.value?.size === work.value.size ? latest.value : undefined));

export function followLayout(): void {
  follow(
    ({ size, box, rules }) => [size, box, rules, markedRules.value],
    async (current, signal) => {
      // If this fails then so does the verdict, which says why.
      const question = { puzzle: puzzleOf(current), marked: markedRules.value };
      const found = await lanes.quick.ask("layout", question, signal).catch(() => undefined);
      if (!signal.aborted) latest.value = found;
    },
  );
}
