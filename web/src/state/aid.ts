// Help that shows only on request, and goes at the next edit: a hint, the mistakes, the solution, the spare clues.

import { signal } from "@preact/signals";
import type { Explanation, Hint, HintOptions } from "validoku";
import { lanes } from "../engine/lane.ts";
import { follow } from "./follow.ts";
import { work } from "./history.ts";
import { cancelTask, runTask, task } from "./task.ts";
import { gameOf, puzzleOf } from "./work.ts";

export type Level = NonNullable<HintOptions["level"]>;

export type Aid =
  | { kind: "hint"; level: Level; hint: Hint; scene: number }
  | { kind: "mistakes" | "spare clues"; explanation: Explanation }
  | { kind: "solution"; digits: number[] };

export const aid = signal<Aid | undefined>(undefined);

export function hideAid(): void {
  aid.value = undefined;
}

function request(label: string, find: (signal: AbortSignal) => Promise<Aid>): void {
  void runTask({ label, failure: "That could not be worked out.", isAboutBoard: true }, async (signal) => {
    aid.value = await find(signal);
  });
}

export function showHint(level: Level): void {
  request("Looking for a hint", async (signal) => {
    const hint = await lanes.request.ask("hint", { game: gameOf(work.peek()), level }, signal);
    return { kind: "hint", level, hint, scene: 0 };
  });
}

/** Each press gives away one level more. */
export function showNextHint(): void {
  const shown = aid.peek();
  showHint(shown?.kind !== "hint" ? "nudge" : shown.level === "nudge" ? "technique" : "full");
}

export function showMistakes(): void {
  request("Looking for mistakes", async (signal) => {
    const question = { puzzle: gameOf(work.peek()), timeout: Infinity };
    return { kind: "mistakes", explanation: await lanes.request.ask("explain", question, signal) };
  });
}

export function showSpareClues(): void {
  request("Looking for spare clues", async (signal) => {
    const question = { puzzle: puzzleOf(work.peek()), timeout: Infinity };
    return { kind: "spare clues", explanation: await lanes.request.ask("explain", question, signal) };
  });
}

export function showSolution(): void {
  request("Solving", async (signal) => {
    const solution = await lanes.request.ask("solve", puzzleOf(work.peek()), signal);
    if (solution === null) throw new Error("The board has no solution.");
    return { kind: "solution", digits: solution };
  });
}

export function dropAidOnEdits(): void {
  follow(
    (current) => [{ ...current, title: "" }],
    () => {
      hideAid();
      if (task.value?.isAboutBoard) cancelTask();
    },
  );
}
