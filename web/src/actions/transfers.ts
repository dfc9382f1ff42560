// The clipboard, and dropped files.

import { work } from "../state/history.ts";
import { messageOf, notify } from "../state/notices.ts";
import { isVariant } from "../state/work.ts";
import { open } from "./open.ts";
import { asText } from "./share.ts";

export function copyBoard(): void {
  const board = work.peek();
  asText(board, isVariant(board) ? "json" : "line")
    .then(async ({ text, notes }) => {
      await navigator.clipboard.writeText(text);
      notify({ topic: "board", text: "Copied the board.", details: notes });
    })
    .catch((error: unknown) => {
      notify({ topic: "board", isError: true, text: "The board was not copied.", details: [messageOf(error)] });
    });
}

function openTransfer(event: Event, data: DataTransfer | null): void {
  const text = data?.getData("text/plain") ?? "";
  // A spreadsheet puts a picture of the cells on the clipboard beside their text, and a file manager a file's name.
  const file = data?.files[0];
  const input = file && !(text.trim() && file.type.startsWith("image/")) ? file : text;
  if (!input || (input === text && event.target instanceof Element && event.target.matches("input, textarea"))) return;
  event.preventDefault();
  open(input);
}

export function listenForTransfers(): void {
  document.addEventListener("paste", (event) => openTransfer(event, event.clipboardData));
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => openTransfer(event, event.dataTransfer));
}
