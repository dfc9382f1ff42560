//! Steps that rest on there being one solution.

use super::begins;

#[test]
fn unique_rectangle_of_type_1() {
    let puzzle = "
        16 16  5  2  3  4
        4  2   3  5  1  6
        16 156 2  14 45 3
        3  145 14 6  2  15
        2  14  6  3  45 15
        5  3   14 14 6  2";
    let cells = "r1c1 r1c2 r3c1 r3c2";
    begins(puzzle, "unique_rectangle 4.5", cells, "r3c2<>1 r3c2<>6");
}

#[test]
fn unique_rectangle_of_type_2() {
    let puzzle = "
        4  123 123 12
        12 13  4   123
        23 12  13  4
        13 4   12  123";
    let cells = "r1c3 r1c4 r4c3 r4c4";
    begins(puzzle, "unique_rectangle 4.5", cells, "r2c4<>3 r3c3<>3");
}

#[test]
fn unique_rectangle_of_type_3_with_a_hidden_set() {
    let puzzle = "
        256 256  236 1   35  4
        345 13   14  235 26  56
        46  1345 12  24  356 15
        123 36   45  235 234 16
        45  26   26  45  1   3
        13  14   35  6   45  2";
    let cells = "r1c2 r1c3 r5c2 r5c3";
    begins(puzzle, "unique_rectangle 4.5", cells, "r1c1<>5");
}

#[test]
fn unique_rectangle_of_type_3_with_a_naked_set() {
    let puzzle = "
        25 25 6   13 4  13
        4  1  3   5  26 26
        3  24 12  46 5  146
        15 6  45  13 23 124
        12 3  125 46 16 456
        6  45 145 2  13 35";
    let cells = "r3c4 r3c6 r5c4 r5c6";
    begins(puzzle, "unique_rectangle 4.7", cells, "r4c6<>1");
}

#[test]
fn unique_rectangle_of_type_4() {
    let puzzle = "
        13  5  4   6   13 2
        2   6  13  15  4  135
        4   1  2   3   5  6
        56  3  56  14  2  14
        16  24 136 245 13 45
        135 24 35  124 6  34";
    let cells = "r5c2 r5c4 r6c2 r6c4";
    begins(puzzle, "unique_rectangle 4.5", cells, "r5c4<>4 r6c4<>4");
}

#[test]
fn unique_loop() {
    let puzzle = "
        45  3  12  6  14 125
        245 6  125 12 3  45
        15  12 25  4  6  3
        3   4  6   12 5  12
        16  5  4   3  2  16
        26  12 3   5  14 46";
    let cells = "r1c3 r1c6 r2c3 r2c4 r4c4 r4c6";
    begins(puzzle, "unique_loop 4.6", cells, "r1c1<>5 r2c6<>5");
}

#[test]
fn bug_of_type_1() {
    let puzzle = "
        3  24 24  1
        14 12 23  34
        2  14 134 34
        14 3  14  2";
    let cells = "r3c3";
    begins(puzzle, "bug 5.6", cells, "r3c3<>1 r3c3<>3");
}

#[test]
fn bug_of_type_2() {
    let puzzle = "
        25 3  4  12 125 6
        1  6  25 4  35  23
        25 4  15 6  23  123
        6  12 3  5  4   12
        3  5  12 12 6   4
        4  12 6  3  12  5";
    let cells = "r1c5 r3c6";
    begins(puzzle, "bug 5.7", cells, "r2c6<>2 r3c5<>2");
}

#[test]
fn bug_of_type_3_with_a_naked_set() {
    let puzzle = "
        27 5  8  27  6 3  4 1
        1  3  4  6   5 2  8 7
        28 6  12 128 4 5  7 3
        3  4  7  5   8 1  6 2
        48 18 16 3   7 46 2 5
        5  27 26 247 1 46 3 8
        6  28 5  28  3 7  1 4
        47 17 3  147 2 8  5 6";
    let cells = "r3c4 r6c4 r8c4";
    begins(puzzle, "bug 5.8", cells, "r7c4<>2");
}

#[test]
fn bug_of_type_4() {
    let puzzle = "
        34  46 1  5   2 36
        2   35 56 46  1 34
        5   2  3  14  6 14
        46  1  46 2   3 5
        13  56 25 13  4 26
        146 34 24 136 5 12";
    let cells = "r6c1 r6c4";
    begins(puzzle, "bug 5.7", cells, "r6c1<>1 r6c4<>3");
}
