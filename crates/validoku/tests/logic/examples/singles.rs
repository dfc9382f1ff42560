//! Steps that place a digit.

use super::begins;

#[test]
fn full_house() {
    let puzzle = "
        4 3 2 1
        . 2 3 4
        3 4 1 2
        2 1 4 3";
    let cells = "r2c1";
    begins(puzzle, "full_house 1.0", cells, "r2c1=1");
}

#[test]
fn hidden_single_in_a_box() {
    let puzzle = "
        4 3 2 1
        1 2 4 3
        3 4 . .
        2 1 . .";
    let cells = "r3c3";
    begins(puzzle, "hidden_single 1.2", cells, "r3c3=1");
}

#[test]
fn hidden_single_in_a_line() {
    let puzzle = "
        13 2  14 34
        4  13 2  13
        2  13 14 134
        13 4  13 2";
    let cells = "r4c3";
    begins(puzzle, "hidden_single 1.5", cells, "r4c3=3");
}

#[test]
fn direct_pointing() {
    let puzzle = "
        1   36  2   46 5   346
        346 5   46  1  2   346
        5   16  3   24 16  24
        46  2   146 5  136 134
        2   136 156 36 4   35
        36  4   56  23 136 1235";
    let cells = "r1c6 r2c6";
    begins(puzzle, "direct_pointing 1.7", cells, "r4c5=3");
}

/// At 9x9 a hidden single or direct pointing always comes first. It takes a line that crosses four boxes or more.
#[test]
fn direct_claiming() {
    let puzzle = "
        . 3 2 . 5 6 8 7
        6 7 5 8 4 3 2 1
        . . . 2 . 7 6 4
        7 . 6 . . 5 1 2
        2 . . . . 8 . 5
        . . . . . 2 . 3
        8 2 1 5 7 4 3 6
        . 6 7 . 2 1 5 8";
    let cells = "r5c3 r6c3";
    begins(puzzle, "direct_claiming 1.9", cells, "r4c2=4");
}

#[test]
fn direct_hidden_pair() {
    let puzzle = "
        3    4  15    156  156 2
        6    2  15    15   3   4
        1245 6  12345 1235 145 15
        45   15 123   23   45  6
        125  15 1256  4    16  3
        45   3  1456  56   2   15";
    let cells = "r4c3 r4c4";
    begins(puzzle, "direct_hidden_pair 2.0", cells, "r4c2=1");
}

#[test]
fn naked_single() {
    let puzzle = "
        . . . . 4 8 1 2
        . . . . 5 7 6 3
        7 6 . 5 3 . . .
        . . 8 . 7 . 5 6
        6 2 5 7 8 . . .
        3 4 1 8 6 5 2 7
        . . 3 . 2 . 7 .
        4 . . 2 1 . . .";
    let cells = "r1c1";
    begins(puzzle, "naked_single 2.3", cells, "r1c1=5");
}

#[test]
fn direct_hidden_triple() {
    let puzzle = "
        5  36   346  46   1   2
        1  24   26   456  456 3
        2  46   1    36   346 5
        3  5    46   1    2   46
        46 1234 2345 256  45  146
        46 14   245  2356 35  146";
    let cells = "r5c2 r5c3 r6c3";
    begins(puzzle, "direct_hidden_triple 2.5", cells, "r6c2=1");
}
