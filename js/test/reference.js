// Plain, slow Sudoku code that shares nothing with the package.

/** A seeded source of whole numbers below a bound. */
export function randomFrom(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

export const digitsOf = (line) => Array.from(line, (symbol) => (symbol === "." ? 0 : parseInt(symbol, 36)));
export const lineOf = (digits) => Array.from(digits, (digit) => (digit ? digit.toString(36).toUpperCase() : ".")).join("");

export function rowsOf(cells) {
  const size = Math.sqrt(cells.length);
  return Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
}

/** For each cell, the others that may not hold its digit. `alsoSees` adds a variant's pairs. */
export function peersOf([tall, wide], alsoSees = () => false) {
  const size = tall * wide;
  const cells = Array.from({ length: size * size }, (_, index) => [Math.floor(index / size), index % size]);
  const boxOf = ([row, column]) => `${Math.floor(row / tall)} ${Math.floor(column / wide)}`;
  const sees = (a, b) => a !== b && (a[0] === b[0] || a[1] === b[1] || boxOf(a) === boxOf(b) || alsoSees(a, b));
  return cells.map((a) => cells.flatMap((b, index) => (sees(a, b) ? [index] : [])));
}

export const keepsRules = (digits, peers) => digits.every((digit, cell) => !digit || peers[cell].every((peer) => digits[peer] !== digit));

export function candidatesAt(digits, peers, cell) {
  const all = Array.from({ length: Math.sqrt(digits.length) }, (_, index) => index + 1);
  return all.filter((digit) => peers[cell].every((peer) => digits[peer] !== digit));
}

/** Up to `limit` solutions, by trying each digit in the cell that has the fewest. */
export function solutionsOf(clues, peers, limit) {
  const [digits, found] = [[...clues], []];
  function search() {
    let best;
    for (let cell = 0; cell < digits.length && !(best?.open.length <= 1); cell++) {
      const open = digits[cell] ? undefined : candidatesAt(digits, peers, cell);
      if (open && (!best || open.length < best.open.length)) best = { cell, open };
    }
    if (!best) return void found.push([...digits]);
    for (const digit of best.open) {
      digits[best.cell] = digit;
      if (found.length < limit) search();
    }
    digits[best.cell] = 0;
  }
  if (keepsRules(digits, peers)) search();
  return found;
}

export function verdictOf(digits, peers) {
  return keepsRules(digits, peers) ? ["unsolvable", "unique", "multiple"][solutionsOf(digits, peers, 2).length] : "invalid";
}

/** Boards of all four verdicts: a random grid with cells cleared, and at times one digit changed. */
export function randomBoards(count, peers, seed) {
  const [random, size] = [randomFrom(seed), Math.sqrt(peers.length)];
  return Array.from({ length: count }, () => {
    let grid;
    while (!grid) {
      const start = peers.map(() => 0);
      for (let placed = 0; placed < size - 2; placed++) start[random(start.length)] = 1 + random(size);
      [grid] = solutionsOf(start, peers, 1);
    }
    const share = 38 + random(25);
    const board = grid.map((digit) => (random(100) < share ? digit : 0));
    const cell = random(board.length);
    const open = candidatesAt(board, peers, cell);
    board[cell] = [board[cell], 1 + random(size), open[random(open.length)]][random(3)];
    return board;
  });
}
