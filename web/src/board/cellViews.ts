// What each cell shows, for the eye and for a screen reader alike.

import { computed } from "@preact/signals";
import type { Emphasis, Picture } from "validoku";
import { aid } from "../state/aid.ts";
import { indexOf, nameOf, rowOf, symbolOf } from "../state/cells.ts";
import { work } from "../state/history.ts";
import { layout } from "../state/layout.ts";
import { picture, shownFix } from "../state/picture.ts";
import { printed } from "../state/view.ts";
import { digitsOf, hasOwnRules } from "../state/work.ts";

export interface CandidateView {
  digit: number;
  emphases?: Emphasis[];
}

export interface CellView {
  digit: number;
  /** A worked digit is one of a proof, a hint or the solution. It is not on the board. */
  kind: "clue" | "entry" | "worked";
  candidates: CandidateView[];
  highlight?: Picture["highlights"][number];
  isShaded?: boolean;
  /** The digit that the fix on show would write here, or 0 if it would clear the cell. */
  fix?: number;
}

/** A hint in full shows just the candidates that it takes to follow it, in place of the player's notes. */
export const hintCandidates = computed(() =>
  aid.value?.kind === "hint" && aid.value.level === "full" ? (picture.value?.candidates ?? []) : [],
);

/** Whether the grid has print that is too small for a phone. */
export const canZoom = computed(
  () => work.value.size > 9 || hasOwnRules(work.value.rules) || hintCandidates.value.length > 0,
);

export const cellViews = computed((): CellView[] => {
  const [board, drawn, help] = [printed.value ?? work.value, picture.value, aid.value];
  const { size, clues, playing, notes, marks } = board;

  const views = digitsOf(board).map((own, index): CellView => {
    const cell = nameOf(index, size);
    const pictured = drawn?.cells[index] ?? 0;
    // For a moment after an edit, the picture is that of the board before.
    const isWorked = help ? pictured !== 0 && pictured !== own : !own && pictured !== 0 && isPointedOut(drawn, cell);
    const pencilled = hintCandidates.value.length > 0 ? [] : ((playing ? notes[cell] : undefined) ?? marks[cell] ?? []);
    const kind = isWorked ? "worked" : clues[index] ? "clue" : "entry";
    return { digit: isWorked ? pictured : own, kind, candidates: pencilled.map((digit) => ({ digit })) };
  });
  const change = (cell: string, to: (view: CellView) => unknown): void => {
    const view = views[indexOf(cell, size)];
    if (view) to(view);
  };
  for (const highlight of drawn?.highlights ?? []) change(highlight.cell, (view) => (view.highlight ??= highlight));
  for (const cell of drawn?.shaded ?? []) change(cell, (view) => (view.isShaded = true));
  for (const shown of hintCandidates.value) change(shown.cell, (view) => view.candidates.push(shown));
  for (const { cell, digit } of shownFix.value?.edits ?? []) change(cell, (view) => (view.fix = digit ?? 0));
  return views;
});

function isPointedOut(drawn: Picture | undefined, cell: string): boolean {
  return !!drawn?.highlights.some((shown) => shown.cell === cell && (shown.kind === "move" || shown.or !== undefined));
}

export function describeCell({ digit, kind, candidates, highlight, isShaded, fix }: CellView, index: number): string {
  const { size, playing, rules } = work.value;
  const meaning = (sign: string | undefined): string | undefined =>
    picture.value?.legend.find((line) => line.sign === sign)?.meaning;
  const pencilled = candidates.map((one) => [symbolOf(one.digit), ...(one.emphases ?? []).map(meaning)].join(" "));
  const region = rules.regions ? layout.value?.regions[index] : undefined;
  const parts = [
    digit ? symbolOf(digit) + (highlight?.or ? ` or ${symbolOf(highlight.or)}` : "") : "blank",
    digit && (kind === "worked" ? "worked out" : kind === "clue" && playing && "given"),
    !digit && pencilled.length > 0 && `notes ${pencilled.join(", ")}`,
    meaning(highlight?.kind),
    highlight?.turn && `step ${highlight.turn}`,
    isShaded && meaning("shaded"),
    fix !== undefined && (fix ? `the fix writes ${symbolOf(fix)}` : "the fix clears it"),
    `row ${rowOf(index, size) + 1} column ${(index % size) + 1}`,
    typeof region === "number" && `region ${region + 1}`,
  ];
  return parts.filter(Boolean).join(", ");
}
