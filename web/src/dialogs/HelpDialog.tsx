import type { JSX } from "preact";
import { Dialog } from "../ui/Dialog.tsx";

const TERMS = [
  ["Valid", "The digits on the board break no rule."],
  ["Solvable", "The blanks can all be filled."],
  ["Unique", "They can be filled in just one way, as in a proper puzzle."],
  ["r4c7", "The cell in row 4 and column 7."],
];

const KEYS = [
  ["Arrows", "Move about the grid"],
  ["1–9, A–P", "Write a digit. A clue moves on to the next cell"],
  ["0 or .", "Leave a blank"],
  ["Delete", "Erase"],
  ["Shift + digit", "Write a note, in a game"],
  ["Space", "Switch notes on and off, in a game"],
  ["?", "Ask for a hint, then for more"],
  ["Esc", "Hide a hint, or cancel"],
  ["Ctrl + Z, Y", "Undo and redo"],
  ["Ctrl + C, V", "Copy the board, or paste one"],
];

function Terms({ rows }: { rows: string[][] }): JSX.Element {
  return (
    <dl>
      {rows.map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

export function HelpDialog(): JSX.Element {
  return (
    <Dialog title="Help">
      <p>
        Put in the clues of a Sudoku, and the verdict follows each edit. Play fixes them as givens, and starts a game.
      </p>
      <Terms rows={TERMS} />
      <h3>Keys</h3>
      <Terms rows={KEYS} />
      <h3>Your work</h3>
      <p>
        Nothing leaves this device. Your work is saved in this browser, and the page works offline. Undo also brings
        back a board that another has replaced.
      </p>
      <p class="aside">
        Validoku is free software. <a href="./licences.txt">Licences</a>
      </p>
    </Dialog>
  );
}
