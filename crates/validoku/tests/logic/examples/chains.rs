//! Cycles, chains and forcing chains.

use super::begins;

#[test]
fn x_cycle() {
    let puzzle = "
        24 6   23  14  134 5
        35 1   45  36  26  24
        6  345 35  2   45  1
        1  24  245 46  56  3
        24 23  1   5   34  6
        35 45  6   134 12  24";
    let cells = "r1c1 r2c3 r2c6 r5c1 r6c2 r6c6";
    begins(puzzle, "x_cycle 6.5", cells, "r6c4<>4");
}

#[test]
fn y_cycle() {
    let puzzle = "
        3  4  2   6  5   1
        1  6  5   24 3   24
        26 13 14  5  46  23
        5  23 46  1  246 34
        26 12 136 34 14  5
        4  5  13  23 12  6";
    let cells = "r3c1 r3c5 r4c2 r4c6";
    begins(puzzle, "y_cycle 6.6", cells, "r4c5<>4");
}

#[test]
fn x_chain() {
    let puzzle = "
        13 2  34 14
        4  13 12 23
        2  13 34 134
        13 4  12 123";
    let cells = "r1c1 r2c2 r2c3 r4c1 r4c3";
    begins(puzzle, "x_chain 6.6", cells, "r1c1=1");
}

#[test]
fn mixed_cycle() {
    let puzzle = "
        124 13  12  34
        123 24  134 124
        13  134 124 24
        24  124 34  13";
    let cells = "r1c2 r1c4 r4c2 r4c4";
    begins(puzzle, "mixed_cycle 7.0", cells, "r3c2<>1");
}

#[test]
fn mixed_chain() {
    let puzzle = "
        123 134 14 23
        134 123 24 13
        124 14  3  12
        13  123 12 4";
    let cells = "r1c1 r1c3 r2c2 r2c3";
    begins(puzzle, "mixed_chain 7.1", cells, "r1c1<>1");
}

#[test]
fn nishio() {
    let puzzle = "
        45  156  146 3   2   14
        13  2    34  5   14  6
        146 34   5   2   136 13
        2   13   16  146 345 145
        156 1456 2   16  346 345
        346 456  134 146 156 2";
    let cells = "r1c6 r2c1 r2c5 r3c1 r3c5 r3c6 r4c4 r4c6";
    begins(puzzle, "nishio 7.8", cells, "r4c4<>1");
}

#[test]
fn cell_forcing_chains() {
    let puzzle = "
        125 14 36  456 1346 235
        124 36 25  156 124  345
        145 14 236 125 23   56
        125 36 235 14  15   2346
        3   5  4   26  26   1
        6   2  1   3   45   45";
    let cells = "r2c2 r2c6 r4c2 r4c6 r6c6";
    begins(puzzle, "cell_forcing_chains 8.3", cells, "r4c6<>4");
}

#[test]
fn region_forcing_chains() {
    let puzzle = "
        12   123 235   145  36   346
        46   156 34    13   1235 125
        14   236 12456 23   456  15
        25   136 346   124  2345 136
        1235 25  12    6    14   345
        356  4   16    1235 12   235";
    let cells = "r1c4 r1c6 r5c6 r6c4 r6c6";
    begins(puzzle, "region_forcing_chains 8.2", cells, "r1c6<>3");
}

#[test]
fn dynamic_forcing_chains() {
    let puzzle = "
        125  123  2456 456 36   156
        346  3456 134  146 1235 125
        14   256  1245 3   456  125
        25   136  346  12  245  1456
        35   125  236  126 145  246
        2456 24   16   25  126  3";
    let cells = "r4c1 r4c4 r4c5 r4c6 r5c4 r5c6 r6c4";
    begins(puzzle, "dynamic_forcing_chains 8.8", cells, "r5c6<>2");
}

#[test]
fn dynamic_forcing_chains_plus() {
    let puzzle = "
        1236  2346  15   1256   2345 1246
        1345  1256  246  123456 12   356
        45    12456 2456 34     156  135
        156   145   3    1245   246  256
        12456 2346  2456 1256   13   145
        1235  345   16   125    2456 2346";
    let cells = "r1c2 r2c4 r3c1 r3c2 r3c4 r3c5 r3c6 r4c4 r4c6 r5c6 r6c2";
    begins(puzzle, "dynamic_forcing_chains_plus 9.5", cells, "r3c2<>4");
}
