// The ways out: text, a link and a picture.

import type { Form, Puzzle } from "validoku";
import { lanes } from "../engine/lane.ts";
import type { Output } from "../engine/protocol.ts";
import { hasUsualBoxes } from "../state/setups.ts";
import { closeDialog, printed } from "../state/view.ts";
import { type Work, digitsOf, gameOf, puzzleOf } from "../state/work.ts";
import { toFragment } from "../stored/link.ts";
import { download } from "./download.ts";

const PNG_WIDTH = 1600;

function positionOf(board: Work): Puzzle {
  return board.playing ? gameOf(board) : puzzleOf(board);
}

export async function linkTo(board: Work): Promise<string> {
  return location.origin + location.pathname + (await toFragment(board));
}

export async function asText(board: Work, to: Form): Promise<Output<"convert">> {
  const { text, notes } = await lanes.quick.ask("convert", { puzzle: positionOf(board), to });
  const losesBoxes = !hasUsualBoxes(board) && to !== "fpuzzles" && !board.rules.regions;
  return { text, notes: losesBoxes ? [...notes, "the shape of the boxes is left out; a link keeps it"] : notes };
}

export function hasProgress(board: Work): boolean {
  return board.playing && (String(digitsOf(board)) !== String(board.clues) || Object.keys(board.notes).length > 0);
}

async function toPng(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(PNG_WIDTH, Math.round((PNG_WIDTH * image.height) / image.width));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}

export async function savePicture(board: Work, format: "png" | "svg"): Promise<void> {
  const drawn = await lanes.quick.ask("draw", { puzzle: positionOf(board), title: board.title || undefined });
  const svg = new Blob([drawn], { type: "image/svg+xml" });
  download(format === "svg" ? svg : await toPng(svg), `sudoku.${format}`);
}

export function printBoard(board: Work): void {
  closeDialog();
  printed.value = board;
  // Some phones never say that printing has ended.
  for (const event of ["afterprint", "pointerdown", "keydown"]) {
    addEventListener(event, () => (printed.value = undefined), { once: true });
  }
  requestAnimationFrame(() => print());
}
