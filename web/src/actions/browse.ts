// Putting the boards of a file on the grid.

import { work } from "../state/history.ts";
import { opened, report } from "../state/report.ts";
import { fromRecord } from "../state/work.ts";
import { WRONG_SOLUTION, describeProblem } from "../wording.ts";
import { replaceBoard } from "./replace.ts";

export function openFromReport(index: number): void {
  const from = report.peek();
  const record = from?.reading.records[index];
  if (!from || !record || record.verdict === "error") return;
  const remarks = from.reading.notes.filter(({ line }) => line !== null && line === record.line).map(describeProblem);
  if (from.standings[index] === "wrong solution") remarks.push(WRONG_SOLUTION);
  const board = { ...fromRecord(record), title: `${from.name}, board ${record.record}`, remarks };
  const isBrowsing = opened.peek()?.id === work.peek().id;
  opened.value = { index, id: board.id };
  replaceBoard(board, isBrowsing ? undefined : `Opened board ${record.record}.`);
}
