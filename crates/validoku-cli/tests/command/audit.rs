use crate::folder::Folder;
use crate::harness::*;
use serde_json::{Value, json};
use validoku_reference::shared;

/// `UNIQUE`, transposed.
const DISGUISED: &str = ".4......3.1....2";

fn report(ran: &Run) -> Value {
    let [report] = <[Value; 1]>::try_from(ran.objects()).unwrap();
    report
}

#[test]
fn every_fault_is_counted_and_placed() {
    let rows = [
        "puzzle,solution".to_owned(),
        format!("{UNIQUE},{SOLUTION}"),
        format!("{MULTIPLE},1234341221434321"),
        format!("{UNIQUE},1234341221434321"),
        format!("{DISGUISED},"),
        format!("{DISGUISED},1234"),
        format!("{INVALID},"),
        format!("{DAMAGED},"),
    ];
    let ran = run("audit -o json", &rows);
    let expected = json!({
        "boards": 7,
        "verdicts": {"unique": 4, "multiple": 1, "unsolvable": 0, "invalid": 1, "unknown": 0, "error": 1},
        "labels": 4, "wrong_labels": 2, "duplicates": 2, "equivalents": 1, "exact_only": false,
        "clues": {"1": 1, "2": 1, "4": 4},
        "records": {
            "multiple": [2], "unsolvable": [], "invalid": [6], "unknown": [], "error": [7],
            "wrong_labels": [3, 5], "duplicates": [3, 5], "equivalents": [4]
        }
    });
    assert_eq!((ran.status, report(&ran)), (2, expected));
    assert!(run("audit", &rows).out.contains("lines 4 (=2), 6 (=5)"));
    let words = vec![
        "unique", "multiple", "unique", "unique", "unique", "invalid", "error",
    ];
    assert_eq!(run("audit -o plain", &rows).answer(), (2, words));
}

#[test]
fn a_clean_set_passes_and_a_repeat_does_not() {
    assert_eq!(run("audit", &[UNIQUE, SOLUTION]).status, 0);
    assert_eq!(run("audit", &[UNIQUE, DISGUISED]).status, 1);
}

#[test]
fn overlap_is_counted_in_its_closest_kind() {
    let file = lines(&[SOLUTION, DISGUISED, UNIQUE, MULTIPLE]);
    let other = lines(&[UNIQUE, "12.............."]);
    let found = report(&run_among(
        "audit a --against b -o json",
        &[("a", &file), ("b", &other)],
    ));
    assert_eq!(
        found["overlap"],
        json!({"same": 1, "equivalent": 1, "same_solution": 1})
    );
    let records = ["same", "equivalent", "same_solution"].map(|key| &found["records"][key]);
    assert_eq!(json!(records), json!([[3], [2], [1]]));
}

#[test]
fn a_missing_other_file_gives_no_report() {
    let ran = run_among("audit a --against b", &[("a", UNIQUE)]);
    assert!(
        ran.answer() == (2, vec![]) && ran.err.starts_with("b: "),
        "{ran:?}"
    );
}

#[test]
fn only_the_first_thousand_cases_are_listed() {
    let found = report(&run("audit -o json", &[UNIQUE; 1500]));
    assert_eq!(found["duplicates"], 1499);
    assert_eq!(
        found["records"]["duplicates"],
        json!(Vec::from_iter(2..=1001))
    );
}

#[test]
fn large_boards_are_searched_for_exact_repeats_only() {
    let boards = vec![format!("GG{}", ".".repeat(254)); 2];
    let found = report(&run("audit -o json", &boards));
    let keys = ["duplicates", "equivalents", "exact_only"].map(|key| &found[key]);
    assert_eq!(json!(keys), json!([1, null, true]));
    assert!(run("audit", &boards).out.contains("exact repeats only"));
}

#[test]
fn the_bundled_sets_have_one_of_each_fault() {
    let train = report(&run_alone("audit examples/train.csv -o json"));
    let keys = ["multiple", "wrong_labels", "duplicates", "equivalents"];
    assert_eq!(
        json!(keys.map(|key| &train["records"][key])),
        json!([[4], [8], [11], [15]])
    );
    let test = report(&run_alone(
        "audit examples/test.csv --against examples/train.csv -o json",
    ));
    assert_eq!(
        test["overlap"],
        json!({"same": 1, "equivalent": 1, "same_solution": 1})
    );
}

#[test]
fn known_sets_give_their_known_counts() {
    let folder = Folder::with_data(&["train.csv", "test.csv"]);
    let audit = |args| report(&folder.run(args));
    let train = audit("audit train.csv -o json");
    let keys = ["boards", "wrong_labels", "duplicates", "equivalents"].map(|key| &train[key]);
    assert_eq!(
        json!([keys, train["verdicts"]["multiple"]]),
        json!([[634, 9, 12, 4], 9])
    );
    let test = audit("audit test.csv --against train.csv -o json");
    assert_eq!(
        test["overlap"],
        json!({"same": 8, "equivalent": 11, "same_solution": 12})
    );
}

#[test]
fn a_public_set_has_its_known_faults() {
    let Some(folder) = shared::path("samples") else {
        return;
    };
    let ran = finish(
        command("audit d1_4x4_test.csv -o json").current_dir(folder),
        "",
    );
    assert_eq!(report(&ran)["verdicts"]["multiple"], 124);
}
