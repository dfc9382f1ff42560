// Saved work as text: a list of boards, and which of them is on the grid.

import type { History } from "../state/history.ts";
import type { Work } from "../state/work.ts";
import { VERSION, damaged, decodeBoard, encodeBoard, isObject, parseJson, requireKnownVersion } from "./board.ts";

const STEPS_KEPT = 50;
const EARLIER_BOARDS_KEPT = 20;

export function encodeSaved({ past, present, future }: History): string {
  // Of older steps, the last on each board stays, so that undo still leads back to it.
  const lastOfEach = past.slice(0, -STEPS_KEPT).filter((step, index) => step.id !== past[index + 1]?.id);
  const before = [...lastOfEach.slice(-EARLIER_BOARDS_KEPT), ...past.slice(-STEPS_KEPT)];
  const boards = [...before, present, ...future.slice(0, STEPS_KEPT)].map(encodeBoard);
  return JSON.stringify({ version: VERSION, at: before.length, boards });
}

function decodeList(text: string): { at: unknown; boards: Work[] } {
  const saved = parseJson(text);
  requireKnownVersion(isObject(saved) ? saved.version : undefined);
  if (!isObject(saved) || !Array.isArray(saved.boards)) throw damaged("it has no list of boards");
  return { at: saved.at, boards: saved.boards.map(decodeBoard) };
}

export function decodeSaved(text: string): History {
  const { at, boards } = decodeList(text);
  const present = typeof at === "number" ? boards[at] : undefined;
  if (typeof at !== "number" || !present) throw damaged("it does not say which board is on the grid");
  return { past: boards.slice(0, at), present, future: boards.slice(at + 1) };
}

/** Whether a file's text is saved work, as the page offers it for download. */
export function looksSaved(text: string): boolean {
  return /^\s*\{\s*"version":\s*\d+,\s*"at":/.test(text);
}

export function encodeRecent(boards: Work[]): string {
  return JSON.stringify({ version: VERSION, boards: boards.map(encodeBoard) });
}

export function decodeRecent(text: string): Work[] {
  return decodeList(text).boards;
}
