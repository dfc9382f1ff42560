// What is pointed out on the grid: the help that was asked for, or else a game's clashes, or else the verdict's reason.

import { computed, signal } from "@preact/signals";
import type { Correction, Picture } from "validoku";
import { type Aid, aid } from "./aid.ts";
import { nameOf } from "./cells.ts";
import { correctionsOf } from "./corrections.ts";
import { findings } from "./findings.ts";
import { work } from "./history.ts";
import { progress } from "./progress.ts";
import type { Work } from "./work.ts";

/** A board that is being typed, and lacks more clues than this, is only unfinished. Its solutions would distract. */
const MOST_MISSING_CLUES = 2;

/** The board as the last typed clue left it. */
export const lastTyped = signal<Work | undefined>(undefined);
/** The fix that the user pointed at. */
export const pointedFix = signal<Correction | undefined>(undefined);

export const isStillTyping = computed(() => {
  const found = findings.value;
  const missing = found?.explanation?.add?.length ?? Infinity;
  const isTyped = lastTyped.value === work.value;
  return found?.verdict === "multiple" && isTyped && missing > MOST_MISSING_CLUES && !found.explanation?.fixes?.length;
});

function plain(parts: Partial<Picture>): Picture {
  return { cells: [], highlights: [], shaded: [], candidates: [], arrows: [], legend: [], remark: null, ...parts };
}

function pictureOfAid(shown: Aid, { entries, playing, size }: Work): Picture | undefined {
  if (shown.kind === "hint") return shown.hint.display?.scenes[shown.scene]?.picture;
  if (shown.kind !== "solution") return shown.explanation.display?.picture;
  const highlights = entries.flatMap((entry, index) =>
    playing && entry && entry !== shown.digits[index] ? [{ cell: nameOf(index, size), kind: "fault" as const }] : [],
  );
  const legend = highlights.length > 0 ? [{ sign: "fault" as const, meaning: "where you wrote another digit" }] : [];
  return plain({ cells: shown.digits, highlights, legend });
}

const clashPicture = computed(() => {
  const highlights = progress.value.clashes.map((cell) => ({ cell, kind: "fault" as const }));
  if (highlights.length === 0) return undefined;
  return plain({ highlights, legend: [{ sign: "fault", meaning: "digits that break a rule" }] });
});

export const picture = computed((): Picture | undefined => {
  if (aid.value) return pictureOfAid(aid.value, work.value);
  if (work.value.playing) return clashPicture.value;
  return isStillTyping.value ? undefined : findings.value?.explanation?.display?.picture;
});

const foundCorrections = computed(() => {
  const explanation = findings.value?.explanation;
  return explanation ? correctionsOf(explanation) : [];
});

export const corrections = computed(() => (work.value.playing || isStillTyping.value ? [] : foundCorrections.value));

/** The fix that is drawn on the grid. */
export const shownFix = computed(() =>
  aid.value ? undefined : (corrections.value.find((fix) => fix === pointedFix.value) ?? corrections.value[0]),
);

/** The cages, lines and other rules to point out, by their places from 1. */
export const markedRules = computed(() => {
  // For a moment after the rules change, the places are those of the rules before.
  if (!aid.value && JSON.stringify(findings.value?.about.rules) !== JSON.stringify(work.value.rules)) return [];
  // A proof's steps need their own rules marked, until the user points at a fix.
  const hasSteps = !!findings.value?.explanation?.display?.steps.length;
  const pointed = !hasSteps || shownFix.value === pointedFix.value ? shownFix.value?.marked : undefined;
  return pointed ? [pointed] : (picture.value?.rules ?? []);
});
