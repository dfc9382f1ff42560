//! Locked candidates, sets, fish, wings and exclusion.

use super::begins;

#[test]
fn pointing() {
    let puzzle = "
        34  1  23 24
        23  24 1  34
        14  34 23 123
        123 23 4  13";
    let cells = "r1c1 r2c1";
    begins(puzzle, "pointing 2.6", cells, "r4c1<>3");
}

#[test]
fn claiming() {
    let puzzle = "
        5   16  16  3  2  4
        34  2   34  5  1  6
        146 34  5   2  46 13
        2   134 36  46 35 15
        14  56  2   16 34 35
        36  45  134 14 56 2";
    let cells = "r3c2 r4c2";
    begins(puzzle, "claiming 2.8", cells, "r4c3<>3");
}

#[test]
fn naked_pair() {
    let puzzle = "
        12 13 234 24
        23 4  12  13
        4  13 12  23
        13 2  34  134";
    let cells = "r2c3 r3c3";
    begins(puzzle, "naked_pair 3.0", cells, "r1c3<>2");
}

#[test]
fn x_wing() {
    let puzzle = "
        23 14 234 13
        12 34 24  123
        4  23 1   23
        13 12 23  4";
    let cells = "r1c1 r1c3 r4c1 r4c3";
    begins(puzzle, "x_wing 3.2", cells, "r1c4<>3");
}

#[test]
fn hidden_pair() {
    let puzzle = "
        45  6   1   3   45  2
        24  25  3   1   46  56
        56  135 256 4   26  13
        36  12  4   56  12  35
        1   35  26  25  356 4
        236 4   25  256 13  16";
    let cells = "r3c2 r3c6";
    begins(puzzle, "hidden_pair 3.4", cells, "r3c2<>5");
}

#[test]
fn naked_triple() {
    let puzzle = "
        5  346 123 24  124 36
        13 46  24  235 14  156
        4  1   5   6   3   2
        26 23  36  1   5   4
        16 235 136 45  124 35
        23 45  14  23  6   15";
    let cells = "r1c4 r1c5 r2c5";
    begins(puzzle, "naked_triple 3.6", cells, "r2c4<>2 r2c6<>1");
}

#[test]
fn swordfish() {
    let puzzle = "
        14  25  3   14 25 6
        6   25  14  24 35 13
        24  14  126 3  16 5
        3   16  5   16 4  2
        124 146 46  5  23 34
        5   3   24  26 16 14";
    let cells = "r2c3 r2c6 r3c3 r3c5 r6c5 r6c6";
    begins(puzzle, "swordfish 3.8", cells, "r3c2<>1");
}

#[test]
fn hidden_triple() {
    let puzzle = "
        57 35  8 34  27 36 246 1
        1  2   6 347 57 8  35  45
        57 135 4 37  25 16 68  28
        8  15  2 6   4  7  15  3
        6  7   3 5   1  4  28  28
        2  4   1 8   3  5  7   6
        34 6   5 1   8  2  34  7
        34 8   7 2   6  13 145 45";
    let cells = "r1c7 r3c7 r5c7";
    begins(puzzle, "hidden_triple 4.0", cells, "r1c7<>4");
}

#[test]
fn xy_wing() {
    let puzzle = "
        34 1  23 24
        23 24 1  34
        14 34 23 123
        12 23 4  13";
    let cells = "r2c2 r2c4 r4c2";
    begins(puzzle, "xy_wing 4.2", cells, "r4c4<>3");
}

#[test]
fn xyz_wing() {
    let puzzle = "
        13  2  34 14
        4   13 12 23
        23  13 34 1234
        123 4  12 123";
    let cells = "r2c4 r4c3 r4c4";
    begins(puzzle, "xyz_wing 4.4", cells, "r3c4<>2");
}

#[test]
fn naked_quad() {
    let puzzle = "
        89  3   89  5  6  1  2   4  7
        7   12  126 4  8  9  3   56 15
        5   16  4   2  3  7  89  16 89
        2   19  158 78 45 3  489 17 6
        39  4   37  67 1  68 5   2  89
        68  678 156 9  45 2  478 3  14
        1   27  26  3  9  56 47  8  45
        4   89  79  1  2  58 6   57 3
        368 5   38  68 7  4  1   9  2";
    let cells = "r1c3 r5c3 r8c3 r9c3";
    begins(puzzle, "naked_quad 5.0", cells, "r4c3<>8");
}

#[test]
fn jellyfish() {
    let puzzle = "
        59 146 14  368 67  2678 12  35  89
        23 23  8   1   5   9    6   47  47
        7  59  16  48  34  26   59  38  12
        1  7   29  56  8   3    49  46  259
        4  8   3   256 69  1    7   269 56
        6  29  5   7   29  4    8   1   3
        59 46  26  389 34  67   12  58  178
        8  159 479 29  126 57   3   267 46
        23 136 17  24  127 58   459 29  68";
    let cells = "r1c1 r1c9 r4c3 r4c9 r7c1 r7c4 r8c3 r8c4";
    begins(puzzle, "jellyfish 5.2", cells, "r4c7<>9 r8c2<>9");
}

#[test]
fn hidden_quad() {
    let puzzle = "
        36  68   48  7   248 29  569 35  1
        25  39   489 45  346 1   67  38  27
        15  1567 27  568 36  89  4   389 29
        4   236  578 89  678 238 29  1   56
        39  27   1   39  25  67  8   4   56
        89  25   68  1   458 46  27  79  3
        258 468  26  34  679 38  1   57  49
        16  148  3   68  49  567 579 2   47
        7   49   59  2   1   45  3   6   8";
    let cells = "r2c1 r3c1 r3c2 r3c3";
    begins(puzzle, "hidden_quad 5.4", cells, "r3c2<>6");
}

#[test]
fn aligned_pair_exclusion() {
    let puzzle = "
        24  12  34  13  6   5
        6   13  5   4   13  2
        45  26  13  123 35  46
        245 236 134 12  345 16
        3   5   2   6   14  14
        1   4   6   5   2   3";
    let cells = "r3c2 r3c3 r3c4 r4c2 r4c4 r4c6";
    begins(puzzle, "aligned_pair_exclusion 6.2", cells, "r3c4<>1");
}

#[test]
fn aligned_triplet_exclusion() {
    let puzzle = "
        135 124   56  145 246 123
        34  12456 256 125 126 134
        15  24    24  3   15  6
        6   15    3   12  145 24
        45  3     456 26  12  124
        2   46    1   46  3   5";
    let cells = "r3c5 r4c5 r4c6 r5c5 r5c6";
    begins(puzzle, "aligned_triplet_exclusion 7.5", cells, "r5c6<>2");
}
