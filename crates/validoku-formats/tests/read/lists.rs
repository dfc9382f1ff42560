//! Lists as programs write and print them.

use crate::support::*;

#[test]
fn literals_and_printed_arrays() {
    let mut cases = Cases::default();
    for (open, row_open, separator, blank, row_close, between, close) in [
        ("[", "[", ",", "null", "]", ",", "]"),
        ("[\n", "  [\n    ", ",\n    ", "0", "\n  ]", ",\n", "\n]"),
        (
            "array([",
            "[",
            ", ",
            "0",
            "]",
            ",\n       ",
            "], dtype=int8)",
        ),
        (
            "tensor([",
            "[",
            "., ",
            "0",
            ".]",
            ",\n        ",
            "], device='cuda:0')",
        ),
        ("[", "[", " ", "-1", "]", "\n ", "]"),
        ("[", "[", " ", "nan", "]", "\n ", "]"),
        (
            "board = np.array([  # the puzzle (easy)\n",
            "[",
            ", ",
            "0",
            "]",
            ",  # a row\n",
            ",\n])",
        ),
        (
            "int main(void) {\n  int grid[9][9] = {\n",
            "{",
            ", ",
            "0",
            "}",
            ", /* row */\n",
            "\n};\n  return solve(grid);\n}",
        ),
        (
            "let grid: [[u8; 9]; 9] = [",
            "[",
            ", ",
            "0u8",
            "]",
            ",\n",
            "];",
        ),
        (
            "let grid = vec![\n",
            "vec![",
            ", ",
            "None",
            "]",
            ",\n",
            "];",
        ),
        (
            "grid := [][]int{\n",
            "[]int{",
            ", ",
            "0",
            "}",
            ",\n",
            ",\n}",
        ),
        (
            "var grid = new int[][] {\n",
            "new int[] { ",
            ", ",
            "0",
            " }",
            ",\n",
            "\n};",
        ),
        (
            "val grid = arrayOf(\n",
            "intArrayOf(",
            ", ",
            "0",
            ")",
            ",\n",
            "\n)",
        ),
        ("grid <- rbind(", "c(", ",", "NA", ")", ",\n", ")"),
        (
            "grid <- matrix(c(",
            "",
            ",",
            "0",
            "",
            ",\n",
            "), nrow = 9, byrow = TRUE)",
        ),
        ("A = [", "", " ", "0", "", "; ", "];"),
        ("A = [", "", " ", "0", "", "\n     ", "];"),
        ("(", "(", ", ", "0", ")", ", ", ")"),
        ("[", "[np.int64(", "), np.int64(", "0", ")]", ", ", "]"),
        ("\"", "", " ", ".", "", "\\n", "\""),
        ("(def grid '(", "(", " ", "0", ")", "\n", "))"),
        ("let g = [|", "[|", "; ", "0", "|]", ";\n", "|]"),
        ("[", "", ", ", "0", "", ", ", "]"),
        ("", "[", ", ", "0", "]", "\n", ""),
        ("", "['", "', '", " ", "']", "\n", ""),
        ("grid:\n", "  - [", ", ", "0", "]", "\n", ""),
        ("[", "\"", "", ".", "\"", ", ", "]"),
        ("rows = [\n", "'", " ", "_", "'", ",\n", "\n]"),
        ("String s = ", "\"", "", ".", "\"", " +\n", ";"),
        ("grid = parse(\"\"\"\n", "", " ", ".", "", "\n", "\n\"\"\")"),
        (
            "const game = { id: 7, board: [",
            "[",
            ", ",
            "''",
            "]",
            ",\n",
            "] };",
        ),
        (
            "{\"name\": \"Daily 12\", \"size\": 9, \"grid\": [",
            "[",
            ",",
            "0",
            "]",
            ",",
            "]}",
        ),
        (
            "{\"newboard\":{\"grids\":[{\"value\":[",
            "[",
            ",",
            "0",
            "]",
            ",",
            "],\"difficulty\":\"Hard\"}],\"results\":1}}",
        ),
        (
            "{\"prompt\": \"Solve this 9x9:\\n",
            "",
            " ",
            "_",
            "",
            "\\n",
            "\\nThanks\"}",
        ),
    ] {
        let body = rows(PUZZLE, between, |_, row| {
            format!("{row_open}{}{row_close}", spell(row, blank, separator))
        });
        cases.check(format!("{open}{body}{close}\n"), &[PUZZLE]);
    }
    let printed = rows(PUZZLE, "\n", |number, row| {
        format!(" [{number},]    {}", spell(row, "0", "    "))
    });
    cases.check(
        format!("      [,1] [,2] [,3] [,4] [,5] [,6] [,7] [,8] [,9]\n{printed}"),
        &[PUZZLE],
    );
}

#[test]
fn collections_in_json() {
    let mut cases = Cases::default();
    let flat = |board| format!("[{}]", spell(board, "0", ","));
    for [a, b] in [
        [PUZZLE, OTHER].map(|board| nested(board, "0")),
        [PUZZLE, OTHER].map(flat),
        [PUZZLE, OTHER].map(|board| format!("\"{board}\"")),
    ] {
        for text in [
            format!("[{a},{b}]"),
            format!("{a}\n{b}\n"),
            format!(
                "[\n  {{\n    \"id\": 1,\n    \"board\": {a}\n  }},\n  {{\n    \"id\": 2,\n    \"board\": {b}\n  }}\n]"
            ),
            format!("{{\"version\": \"1.0\", \"puzzles\": [{a}, {b}], \"ratings\": [1, 2]}}"),
            format!("{{\"easy\": [{a}], \"hard\": [{b}]}}"),
            format!("{{\"monday\": {a}, \"tuesday\": {b}}}"),
            format!("{{\"puzzle1\": {a}, \"puzzle2\": {b}}}"),
            format!("{{\"puzzle\": {{\"0\": {a}, \"1\": {b}}}}}"),
            format!("{{\"columns\": [\"id\", \"puzzle\"], \"data\": [[1, {a}], [2, {b}]]}}"),
            format!(
                "{{\"puzzle\": 1, \"data\": {{\"cells\": {a}}}}}\n{{\"puzzle\": 2, \"data\": {{\"cells\": {b}}}}}\n"
            ),
            format!("{{'puzzle': {a}, 'hard': True}}\n{{'puzzle': {b}, 'hard': False}}\n"),
        ] {
            cases.check(text, &[PUZZLE, OTHER]);
        }
    }
    cases.check(
        format!("[{}]", vec![flat(SMALL); 16].join(",")),
        &[SMALL; 16],
    );
    cases.check(
        format!("[{}]", vec![format!("\"{SMALL}\""); 4].join(",")),
        &[SMALL; 4],
    );
    cases.check(nested(SMALL, "0"), &[SMALL]);
    cases.check(format!("[[1714564800123456, \"{PUZZLE}\"]]"), &[PUZZLE]);
    let fields = SMALL
        .replace('.', "0")
        .chars()
        .zip(1..)
        .map(|(digit, cell)| format!("\"c{cell}\":{digit}"))
        .collect::<Vec<_>>();
    cases.check(format!("{{{}}}", fields.join(",")), &[SMALL]);
    let one_hot = |c: char| {
        format!(
            "[{}]",
            ['1', '2', '3', '4']
                .map(|digit| u8::from(digit == c).to_string())
                .join(",")
        )
    };
    cases.check(
        format!(
            "[[{}]]",
            rows(SMALL, ",", |_, row| format!(
                "[{}]",
                Vec::from_iter(row.chars().map(one_hot)).join(",")
            ))
        ),
        &[SMALL],
    );
}
