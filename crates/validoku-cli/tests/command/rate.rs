use crate::harness::*;
use serde_json::json;

/// It needs an XY-wing.
pub const HARD: &str =
    "17854.2.363582..4142931.8..267951384..46321...13478.2...2763419341295..8796184532";

#[test]
fn plain_has_a_rating_or_a_verdict_for_every_record() {
    let ran = run(
        "rate -o plain",
        &[UNIQUE, SOLUTION, MULTIPLE, UNSOLVABLE, INVALID],
    );
    assert_eq!(
        ran.answer(),
        (1, vec!["1.2", "0.0", "multiple", "unsolvable", "invalid"])
    );
    assert_eq!(run("rate -o plain", &[HARD]).answer(), (0, vec!["4.2"]));
    assert_eq!(
        run("rate -o plain", &[UNIQUE, DAMAGED]).answer(),
        (2, vec!["1.2", "error"])
    );
    assert_eq!(
        run("rate -o plain --timeout 0", &[".".repeat(625)]).answer(),
        (3, vec!["unknown"])
    );
    assert_eq!(run("rate -q", &[MULTIPLE]).answer(), (1, vec![]));
}

#[test]
fn json_has_the_same_keys_for_every_verdict() {
    let rated = &run("rate -o json", &[HARD]).objects()[0];
    assert_eq!(
        (&rated["rating"], &rated["more"], &rated["grade"]),
        (&json!(4.2), &json!(false), &json!("hard"))
    );
    assert_eq!(rated["techniques"]["xy_wing"], 1);
    let counts = rated["techniques"].as_object().unwrap().values();
    let steps: u64 = counts.map(|count| count.as_u64().unwrap()).sum();
    assert!(steps > HARD.matches('.').count() as u64);
    let expected = json!({"file": "-", "record": 1, "line": 1, "verdict": "multiple", "rating": null, "more": false, "grade": null, "techniques": {}});
    assert_eq!(run("rate -o json", &[MULTIPLE]).objects(), [expected]);
}

#[test]
fn a_puzzle_beyond_the_techniques_rates_at_least_their_end() {
    let Some(hardest) = validoku_reference::shared::lines("corpora/hardest-375.txt") else {
        return;
    };
    assert_eq!(
        run("rate -o plain", &hardest[..1]).answer(),
        (0, vec!["9.5+"])
    );
    let rated = &run("rate -o json", &hardest[..1]).objects()[0];
    assert_eq!(
        (&rated["rating"], &rated["more"]),
        (&json!(9.5), &json!(true))
    );
}

#[test]
fn text_counts_the_grades_of_many() {
    let ran = run("rate", &[UNIQUE, MULTIPLE, UNIQUE]);
    assert!(ran.out.contains(":1: 1.2, easy") && ran.out.contains(":2: multiple"));
    assert!(
        ran.out
            .ends_with("3 boards: 2 unique, 1 multiple\nGrades: 2 easy\n")
    );
}

#[test]
fn select_passes_records_through_under_their_header() {
    let easy = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let table = ["id,puzzle".into(), format!("a,{easy}"), format!("b,{HARD}")];
    assert_eq!(
        run("rate --select hard", &table).answer(),
        (0, vec![&*table[0], &table[2]])
    );
    assert_eq!(
        run("rate --select medium", &table).answer(),
        (0, vec![&*table[0]])
    );
    assert_eq!(
        run("rate --select easy", &[MULTIPLE, UNIQUE]).answer(),
        (1, vec![UNIQUE])
    );
    for args in ["rate --select tough", "rate --select easy -o json"] {
        assert_eq!(run(args, &[UNIQUE]).answer(), (2, vec![]));
    }
}

#[test]
fn an_audit_rates_only_when_asked() {
    let mirrored = run_alone("generate --seed 1 --symmetry mirror --grade easy").out;
    let boards = lines(&[HARD, mirrored.trim(), &".".repeat(81)]);
    let report = &finish(&mut command("audit -o json"), &boards).objects()[0];
    assert!(report.get("grades").is_none() && report.get("symmetries").is_none());

    let folder = tempfile::TempDir::new().unwrap();
    let args = "audit --rate -o json --rows rows.csv --html page.html";
    let report = &finish(command(args).current_dir(&folder), &boards).objects()[0];
    assert_eq!(
        report["grades"],
        json!({"easy": 1, "medium": 0, "hard": 1, "diabolical": 0})
    );
    assert_eq!(
        report["symmetries"],
        json!({"none": 1, "rotate": 0, "quarter": 1, "mirror": 1, "diagonal": 0})
    );
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    let ends = [
        ",wrong_cell,rating,grade,symmetry",
        ",4.2,hard,none",
        ",easy,mirror",
        ",,,quarter",
    ];
    let rows = read("rows.csv");
    assert_eq!(rows.lines().count(), ends.len());
    assert!(
        rows.lines().zip(ends).all(|(row, end)| row.ends_with(end)),
        "{rows}"
    );
    assert!(read("page.html").contains("<td>1</td><th scope=\"row\">hard</th>"));
}

/// A 4x4 board in 64 characters, with these marks in some cells and every digit in its other blanks.
pub fn marks_of(board: &str, marks: &[(usize, &str)]) -> String {
    let cell = |(index, clue): (usize, char)| match marks.iter().find(|marked| marked.0 == index) {
        Some((_, marks)) => marks.to_string(),
        None => "1234".replace(|digit| clue != '.' && digit != clue, "."),
    };
    board.char_indices().map(cell).collect()
}

#[test]
fn a_rating_and_an_audit_honour_marks() {
    let (open, other_solution) = ("..343412..434321", "2134341212434321");
    let (first, second) = (
        marks_of(open, &[(0, "1.3.")]),
        marks_of(open, &[(0, ".23.")]),
    );
    let unmarked = marks_of(open, &[]);
    assert_eq!(
        run("rate -o plain", &[&first, &unmarked]).answer(),
        (1, vec!["1.2", "multiple"])
    );

    let labelled = |puzzle: &str| format!("{puzzle},{other_solution}\n");
    let table = "puzzle,solution\n".to_owned()
        + &[&first, &second, &first, &unmarked, open]
            .map(labelled)
            .concat();
    let folder = tempfile::TempDir::new().unwrap();
    let args = "audit -o json --size 4 --related --html page.html";
    let report = &finish(command(args).current_dir(&folder), &table).objects()[0];
    for (fault, records) in [
        ("multiple", [4, 5]),
        ("wrong_labels", [1, 3]),
        ("duplicates", [3, 5]),
    ] {
        assert_eq!(report["records"][fault], json!(records), "{report}");
    }
    assert_eq!(report["records"]["equivalents"], json!([]));
    let page = std::fs::read_to_string(folder.path().join("page.html")).unwrap();
    assert!(page.contains("it has 2, where 1 belongs"));
}
