use crate::harness::*;
use validoku_reference::{Grid, Rng, random, solve};

fn convert(args: &str, text: &str) -> String {
    let ran = finish(&mut command(&format!("convert {args}")), text);
    assert_eq!((ran.status, &*ran.err), (0, ""));
    ran.out
}

#[test]
fn every_format_reads_back() {
    for (rows, columns) in [(2, 2), (2, 3), (3, 3), (4, 4), (5, 5)] {
        let boards = lines(&mixed_boards(20, rows, columns));
        for format in ["line", "grid", "json", "csv", "rows"] {
            let written = convert(&format!("--to {format}"), &boards);
            assert_eq!(convert("--to line", &written), boards, "{format}");
        }
    }
}

#[test]
fn labels_are_kept_though_the_first_row_has_none() {
    let table = format!("puzzle,solution\n{MULTIPLE},\n{UNIQUE},{SOLUTION}\n");
    assert_eq!(convert("--to csv", &table), table);
    assert_eq!(convert("--to csv", &convert("--to json", &table)), table);
    assert_eq!(convert("--to csv", UNIQUE), format!("puzzle\n{UNIQUE}\n"));
}

#[test]
fn a_label_too_late_for_the_header_is_not_lost_in_silence() {
    let mut rows = vec![format!(r#"{{"puzzle":"{UNIQUE}"}}"#); 10_000];
    rows.push(format!(
        r#"{{"puzzle":"{UNIQUE}","solution":"{SOLUTION}"}}"#
    ));
    let ran = run("convert --to csv", &rows);
    assert!(
        ran.status == 2 && ran.err.starts_with("<stdin>:10001:1: "),
        "{}",
        ran.err
    );
}

#[test]
fn disguises_share_a_canonical_form() {
    let (rng, boards) = (&mut Rng::with_seed(1), mixed_boards(50, 3, 3));
    let disguised: Vec<Grid> = boards
        .iter()
        .map(|board| random::disguise(rng, board))
        .collect();
    let forms = [boards, disguised].map(|boards| convert("--to line --canonical", &lines(&boards)));
    assert_eq!(forms[0], forms[1]);
}

#[test]
fn a_label_follows_its_puzzle_into_the_canonical_form() {
    let table = convert(
        "--to csv --canonical",
        &format!("puzzle,solution\n{UNIQUE},{SOLUTION}"),
    );
    let (puzzle, label) = table.lines().nth(1).unwrap().split_once(',').unwrap();
    assert_ne!(puzzle, UNIQUE);
    assert!(solve::is_solution(
        &Grid::from_line(puzzle),
        &Grid::from_line(label)
    ));
}

#[test]
fn large_boards_have_no_canonical_form() {
    let ran = run("convert --to line --canonical", &mixed_boards(1, 4, 4));
    assert!(
        ran.answer() == (2, vec![]) && ran.err.contains("up to 9x9"),
        "{ran:?}"
    );
}

#[test]
fn one_letter_beyond_the_standard_symbols_shows_a_large_board_to_be_lettered() {
    let blanks = ".".repeat(254);
    let ran = run_alone(&format!("convert --to line --board A{blanks}P"));
    assert_eq!(ran.answer(), (0, vec![&*format!("1{blanks}G")]));
}

#[test]
fn rows_are_lists_of_one_character_strings() {
    let rows = r#"[[".",".","3","."],["4",".",".","."],[".",".","1","."],[".",".",".","2"]]"#;
    assert_eq!(
        convert("--to rows", &lines(&[UNIQUE; 2])),
        lines(&[rows; 2])
    );
}

#[test]
fn a_formula_is_written_as_text_and_reads_back() {
    let table = convert("--to csv", include_str!("../cases/formula-label.csv"));
    assert!(table.ends_with(",'=1+1\n"), "{table}");
    for label in [
        "=SUM(A1,B1)",
        "+1+1",
        "-2+3",
        "@cmd",
        " =1+1",
        "'=1+1",
        "'quoted",
        "a;=1+1",
    ] {
        let object = serde_json::json!({"puzzle": UNIQUE, "solution": label}).to_string() + "\n";
        let table = convert("--to csv", &object);
        let field = table
            .split_once(UNIQUE)
            .unwrap()
            .1
            .trim_start_matches([',', '"']);
        assert!(field.starts_with(['\'', 'a']), "{table}");
        assert_eq!(convert("--to json", &table), object);
    }
}

#[test]
fn a_disguise_depends_on_the_seed_and_the_place_alone() {
    let table = "puzzle,solution\n".to_owned() + &format!("{UNIQUE},{SOLUTION}\n").repeat(30_000);
    let disguised = convert("--to csv --disguise 7 -j 1", &table);
    assert_eq!(convert("--to csv --disguise 7 -j 5", &table), disguised);
    assert_ne!(convert("--to csv --disguise 8", &table), disguised);
    let rows = Vec::from_iter(
        disguised
            .lines()
            .skip(1)
            .take(50)
            .map(|row| row.split_once(',').unwrap()),
    );
    assert!(rows.iter().filter(|row| **row == rows[0]).count() < 3);
    let canonical = convert("--to line --canonical", UNIQUE);
    for (puzzle, label) in &rows {
        assert!(solve::is_solution(
            &Grid::from_line(puzzle),
            &Grid::from_line(label)
        ));
    }
    let puzzles = Vec::from_iter(rows.iter().map(|row| row.0));
    assert_eq!(
        convert("--to line --canonical", &lines(&puzzles)),
        canonical.repeat(50)
    );
    let ran = run_among("convert --to line --disguise 7 a a", &[("a", UNIQUE)]);
    assert_eq!(ran.out, lines(&puzzles[..2]));
}
