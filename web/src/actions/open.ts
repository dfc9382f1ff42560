// Opening what is pasted, dropped, picked or linked. What cannot be read leaves the grid as it was.

import { signal } from "@preact/signals";
import type { BoardRecord, Problem, ReadOptions, Reading } from "validoku";
import { lanes } from "../engine/lane.ts";
import { work } from "../state/history.ts";
import { dismiss, messageOf, notify } from "../state/notices.ts";
import { type Source, startReport } from "../state/report.ts";
import { runTask } from "../state/task.ts";
import { closeDialog, openDialog } from "../state/view.ts";
import { type Work, fromRecord, isEmpty, isVariant, puzzleOf } from "../state/work.ts";
import { fragmentIn, fromFragment } from "../stored/link.ts";
import { decodeSaved, looksSaved } from "../stored/saved.ts";
import { WRONG_SOLUTION, describeRemark, describeSetup } from "../wording.ts";
import { replaceBoard } from "./replace.ts";

const MOST_MEGABYTES = 100;
const NO_BOARD = { place: "", message: "no board found" };

export interface Draft extends Source {
  /** Why it could not be read, if it could not. */
  problems: Pick<Problem, "message" | "place" | "option">[];
}

/** The input that the Open dialog shows, so that it can be mended or read in another way. */
export const draft = signal<Draft | undefined>(undefined);

export function reopen(source: Source, problems: Draft["problems"] = []): void {
  draft.value = { ...source, problems };
  openDialog("open");
}

/** The package has the last word on a stored board's rules. */
async function openStored(board: Work, done: string, signal: AbortSignal): Promise<void> {
  await lanes.request.ask("layout", { puzzle: puzzleOf(board) }, signal);
  replaceBoard(board, done);
}

async function openRecord(record: BoardRecord, reading: Reading, title: string, signal: AbortSignal): Promise<void> {
  const [read, current] = [fromRecord(record), work.peek()];
  // Rules that were chosen on an empty grid are meant for the board that comes next.
  const inherits = isEmpty(current) && current.size === read.size && !record.rules;
  const setup = inherits ? { box: current.box, rules: current.rules } : {};
  const remarks = [...reading.errors, ...reading.notes].map(describeRemark);
  const board = { ...read, ...setup, title, remarks };
  if (record.solution !== undefined) {
    const label = { puzzle: puzzleOf(board), solution: record.solution };
    if (!(await lanes.request.ask("solves", label, signal))) remarks.push(WRONG_SOLUTION);
  }
  replaceBoard(board, title ? "Opened the file." : "Opened the pasted board.");
  if (inherits && isVariant(current)) {
    notify({ topic: "board", text: `Read as ${describeSetup(board)}, as the empty board was.` });
  }
}

/** Gives what is wrong, if nothing could be opened. */
async function tryOpening(input: string | File, options: ReadOptions, signal: AbortSignal): Promise<Draft["problems"]> {
  const isText = typeof input === "string";
  if (!isText && input.size > MOST_MEGABYTES * 1e6) {
    throw new Error(`The page reads files of up to ${MOST_MEGABYTES} MB. The validoku command reads any size.`);
  }
  const fragment = isText ? fragmentIn(input) : undefined;
  if (fragment) {
    await openStored(await fromFragment(fragment), "Opened the link.", signal);
  } else if (!isText && looksSaved(await input.slice(0, 100).text())) {
    await openStored(decodeSaved(await input.text()).present, "Opened the saved work.", signal);
  } else {
    const reading = await lanes.request.ask("read", { input, options }, signal);
    const [first, second] = reading.records;
    if (!first) return [...(reading.errors.length > 0 ? reading.errors : [NO_BOARD]), ...reading.notes];
    if (second) {
      startReport({ input, options }, reading);
      openDialog("file");
    } else if (first.verdict === "error") {
      return [first, ...reading.errors, ...reading.notes];
    } else {
      await openRecord(first, reading, isText ? "" : input.name, signal);
    }
  }
  return [];
}

export function open(input: string | File, options: ReadOptions = {}): void {
  closeDialog();
  dismiss("board");
  void runTask({ label: "Reading", failure: "That could not be read." }, async (signal) => {
    const problems = await tryOpening(input, options, signal).catch((error: unknown) => {
      signal.throwIfAborted();
      return [{ place: "", message: messageOf(error) }];
    });
    if (problems.length > 0) reopen({ input, options }, problems);
  });
}

/** Once it is open the fragment goes, or a reload would put the link's board over the work done since. */
export function openAddress(): void {
  const fragment = location.hash;
  if (fragment.length <= 1) return;
  void runTask({ label: "Opening the link", failure: "This link cannot be opened." }, async (signal) => {
    try {
      await openStored(await fromFragment(fragment), "Opened the link.", signal);
      history.replaceState(null, "", location.pathname + location.search);
    } catch (error) {
      signal.throwIfAborted();
      const text = `This link cannot be opened: ${messageOf(error)}.`;
      notify({ topic: "board", isError: true, text, details: ["Your own work is as it was."] });
    }
  });
}
