// What a player sees without asking: digits that clash, and the end of the game. Neither gives anything away.

import { signal } from "@preact/signals";
import { lanes } from "../engine/lane.ts";
import type { Output } from "../engine/protocol.ts";
import { follow } from "./follow.ts";
import { digitsOf, puzzleOf } from "./work.ts";

const NONE: Output<"progress"> = { clashes: [], isSolved: false };

export const progress = signal(NONE);

export function followProgress(): void {
  follow(
    ({ playing, clues, entries, box, rules }) => [playing, clues, entries, box, rules],
    async (current, signal) => {
      if (!current.playing) return void (progress.value = NONE);
      const game = { puzzle: puzzleOf(current), digits: digitsOf(current) };
      const found = await lanes.quick.ask("progress", game, signal).catch(() => NONE);
      if (!signal.aborted) progress.value = found;
    },
  );
}
