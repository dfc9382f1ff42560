// What is known about the clues. The verdict comes first, since the reason or the rating may take far longer.

import { computed, signal } from "@preact/signals";
import type { Difficulty, Explanation, Verdict } from "validoku";
import { lanes } from "../engine/lane.ts";
import { follow } from "./follow.ts";
import { work } from "./history.ts";
import { messageOf } from "./notices.ts";
import { type Work, isEmpty, puzzleOf } from "./work.ts";

const SECONDS_UNASKED = 60;
/** The last findings stay up this long after an edit, so that quick answers do not flicker. */
const PATIENCE_MS = 150;

export interface Findings {
  /** The board that they are about, which for a moment after an edit is the one before. */
  about: Work;
  phase: "searching" | "done" | "stopped" | "timed out" | "failed";
  verdict?: Verdict;
  explanation?: Explanation;
  difficulty?: Difficulty;
  failure?: string;
}

const latest = signal<Findings | undefined>(undefined);
let running = new AbortController();

export const findings = computed(() => (latest.value?.about.id === work.value.id ? latest.value : undefined));

async function investigate(about: Work, timeout: number): Promise<void> {
  running.abort("superseded");
  const { signal } = (running = new AbortController());

  if (isEmpty(about)) return void (latest.value = undefined);

  let known: Findings = { about, phase: "searching" };
  let isShown = false;
  const show = (): void => {
    isShown = true;
    if (signal.reason !== "superseded") latest.value = known;
  };
  const timer = setTimeout(show, PATIENCE_MS);
  const question = { puzzle: puzzleOf(about), timeout };
  try {
    const verdict = await lanes.verdict.ask("verdict", question, signal);
    let isSettled = false;
    if (verdict !== "unknown") {
      known = { ...known, verdict };
      if (isShown) show();
      const more =
        verdict === "unique"
          ? { difficulty: await lanes.verdict.ask("rate", question, signal) }
          : { explanation: await lanes.verdict.ask("explain", question, signal) };
      isSettled = (more.difficulty ?? more.explanation).verdict !== "unknown";
      if (isSettled) known = { ...known, ...more };
    }
    known = { ...known, phase: isSettled ? "done" : "timed out" };
  } catch (error) {
    known = signal.aborted ? { ...known, phase: "stopped" } : { ...known, phase: "failed", failure: messageOf(error) };
  }
  clearTimeout(timer);
  show();
}

export function stopSearching(): void {
  running.abort("stopped");
}

export function searchWithoutLimit(): void {
  void investigate(work.peek(), Infinity);
}

export function followVerdict(): void {
  follow(
    ({ id, clues, marks, box, rules }) => [id, clues, marks, box, rules],
    (current) => investigate(current, SECONDS_UNASKED),
  );
}
