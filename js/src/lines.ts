// Classic 9x9 boards as lines of 81 symbols, which the engine takes with no JSON.

export const SIZE = 9;
export const CELLS = SIZE * SIZE;

const DEFAULT_SECONDS = 60;
const ZERO = 48;
const DOT = 46;
/** The keys that `read` and `generate` give a board with nothing but its clues. */
const PLAIN_KEYS = new Set(["puzzle", "solution", "rating", "more", "record", "place", "line", "column", "member", "sheet"]);

const codes = new Array<number>(CELLS).fill(DOT);

/** The time limit, if the options say nothing else. */
export function plainSeconds(options: unknown): number | undefined {
  if (typeof options !== "object") return options === undefined || typeof options === "number" ? DEFAULT_SECONDS : undefined;
  for (const key in options) {
    if (key !== "timeout" && key !== "onNote") return undefined;
  }
  const seconds = (options as { timeout?: unknown } | null)?.timeout ?? DEFAULT_SECONDS;
  return typeof seconds === "number" && seconds >= 0 ? seconds : undefined;
}

/** The board as a line, if it is plainly one. The engine still checks the symbols of a string. */
export function lineOf(board: unknown): string | undefined {
  if (typeof board === "string") return board.length === CELLS ? board : undefined;
  if (!isList(board)) return isPlainRecord(board) ? lineOf(board.puzzle) : undefined;
  if (board.length === SIZE) {
    for (let row = 0; row < SIZE; row++) {
      if (!copied(board[row], SIZE, row * SIZE)) return undefined;
    }
  } else if (!copied(board, CELLS, 0)) {
    return undefined;
  }
  return String.fromCharCode(...codes);
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function isPlainRecord(board: unknown): board is { puzzle: string } {
  if (typeof board !== "object" || board === null) return false;
  const record = board as Record<string, unknown>;
  for (const key in record) {
    const value = record[key];
    const isUsualBox = key === "box" && Array.isArray(value) && value.length === 2 && value[0] === 3 && value[1] === 3;
    if (!PLAIN_KEYS.has(key) && !isUsualBox && key !== "size") return false;
  }
  return typeof record.puzzle === "string";
}

/** Copies the symbols of so many cells to `codes`, and tells whether each is a digit or a blank. */
function copied(cells: unknown, count: number, start: number): boolean {
  if (!isList(cells) || cells.length !== count) return false;
  for (let index = 0; index < count; index++) {
    const cell = cells[index];
    const isSymbol = typeof cell === "string" && cell.length === 1;
    const code = isSymbol ? cell.charCodeAt(0) : Number.isInteger(cell) ? ZERO + (cell as number) : 0;
    if (!(code >= ZERO && code <= ZERO + SIZE) && !(isSymbol && code === DOT)) return false;
    codes[start + index] = code;
  }
  return true;
}
