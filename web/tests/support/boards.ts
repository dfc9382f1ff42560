export const PUZZLE = "..9...51.8.579..4.2..3......18.....55.2...4.77.....16......9..3.8..257.1.27...6..";
export const SOLUTION = "379264518865791342241358976618947235592136487734582169156479823483625791927813654";
/** The puzzle with a 3 for the 2 at r8c5. */
export const TYPO = edited(PUZZLE, 8, 5, "3");
export const REPEAT = edited(PUZZLE, 1, 1, "9");
export const AMBIGUOUS = edited(PUZZLE, 2, 3, ".");
/** Its next digit takes an X-chain. */
export const STUCK = ".4.21...8.8..7.3..5..84...64.8.2..6..6..8....2576348918.47926....6358.2..25461.8.";
export const BLANK = ".".repeat(81);

export function edited(line: string, row: number, column: number, symbol: string): string {
  const index = (row - 1) * 9 + column - 1;
  return line.slice(0, index) + symbol + line.slice(index + 1);
}
