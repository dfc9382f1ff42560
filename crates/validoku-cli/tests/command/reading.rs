//! Folders, workbooks and archives, notes, and what `text` says of a table.

use crate::harness::*;
use serde_json::json;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use tempfile::TempDir;

const DATA: &str = "crates/validoku-formats/tests/data";

fn run_on_folder(args: &str, files: &[(&str, &[u8])]) -> Run {
    let root = TempDir::new().unwrap();
    fs::create_dir(root.path().join("set")).unwrap();
    for (name, bytes) in files {
        let path = root.path().join("set").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    finish(command(args).current_dir(&root), "")
}

#[test]
fn a_folder_is_its_files_by_name_less_those_with_no_board() {
    let (unique, table) = (
        lines(&[UNIQUE]),
        format!("puzzle,id\n{INVALID},1\n{DAMAGED},2\n"),
    );
    let files: [(&str, &[u8]); 6] = [
        ("b/1.csv", table.as_bytes()),
        ("a.txt", unique.as_bytes()),
        ("README.md", b"Some puzzles."),
        ("info.json", b"{\"rows\": 3}"),
        ("_SUCCESS", b""),
        (".a.txt.swp", unique.as_bytes()),
    ];
    let ran = run_on_folder("check -o plain set", &files);
    assert_eq!(ran.answer(), (2, vec!["valid", "invalid", "error"]));
    assert!(
        ran.err.starts_with("set/b/1.csv:3:8: 'q'") && ran.err.lines().count() == 1,
        "{ran:?}"
    );
    let audit = run_on_folder("audit -o json set", &files).objects();
    assert_eq!(audit[0]["records"]["invalid"], json!([2]));
    let empty = run_on_folder("check set", &files[2..]);
    assert_eq!((empty.status, &*empty.err), (2, "set: no board found\n"));
}

#[test]
fn in_a_folder_pictures_get_one_note_and_unread_data_an_error() {
    let picture = &b"\x89PNG\r\n\x1a\n\0\0\0\0"[..];
    let files = [
        ("1.png", picture),
        ("2.png", picture),
        ("a", UNIQUE.as_bytes()),
        ("b.bz2", b"BZh51AY&SY\0\0"),
    ];
    let ran = run_on_folder("check -o plain set", &files[..3]);
    assert_eq!(ran.answer(), (0, vec!["valid"]));
    assert!(
        ran.err.starts_with("set/1.png: note: ") && ran.err.ends_with("(and 1 more like it)\n"),
        "{ran:?}"
    );
    assert_eq!(run_on_folder("check --strict set", &files[..3]).status, 2);
    let ran = run_on_folder("check -o plain set", &files[2..]);
    assert!(ran.status == 2 && ran.err.contains("bzip2"), "{ran:?}");
}

#[test]
fn in_a_folder_only_documentation_is_passed_over_in_silence() {
    let files: [(&str, &[u8]); 4] = [
        ("LICENSE", b"Some terms.\nAnd some more.\n"),
        ("a.txt", UNIQUE.as_bytes()),
        ("b.txt", b"Some words.\nAnd some more.\n"),
        (
            "c.csv",
            b"name,town,land,job\nAda,London,England,poet\nBo,Oslo,Norway,cook\n",
        ),
    ];
    let said = |args, count: usize| {
        let ran = run_on_folder(args, &files[..count]);
        (ran.status, ran.err)
    };
    let cause = "no board found in \"b.txt\", which is passed over\n";
    assert_eq!(said("check --strict set", 2), (0, String::new()));
    assert_eq!(
        said("check set", 3),
        (0, format!("set/b.txt: note: {cause}"))
    );
    assert_eq!(
        said("check --strict set", 3),
        (2, format!("set/b.txt: {cause}"))
    );
    let (status, messages) = said("check set", 4);
    assert!(
        status == 2 && messages.contains("set/c.csv:1"),
        "{messages}"
    );
}

#[test]
fn a_note_leaves_the_status_alone_unless_strict() {
    let table = [format!("puzzle,board\n{UNIQUE},{MULTIPLE}")];
    let ran = run("check --unique -o plain", &table);
    assert_eq!(ran.answer(), (0, vec!["unique"]));
    assert!(
        ran.err
            .starts_with("<stdin>:1: note: \"board\" has other boards")
            && ran.err.ends_with("--column\n"),
        "{ran:?}"
    );
    let strict = run("check --unique -o plain --strict", &table);
    assert_eq!(strict.answer(), (2, vec!["unique"]));
    assert_eq!(strict.err, ran.err.replace(": note:", ":1:"));
    assert_eq!(run("check --strict --column board -q", &table).status, 0);
}

#[test]
fn text_says_how_each_table_was_read() {
    let ran = run_alone(&format!("check {DATA}/read/download.zip"));
    let plan = "download.zip:sudoku.csv: boards from column \"quizzes\", solutions from column \"solutions\".\n4 boards";
    assert!(ran.out.contains(plan), "{ran:?}");
}

#[test]
fn a_record_of_a_workbook_has_its_sheet() {
    let objects = run_alone(&format!("check -o json {DATA}/read/book.xlsx")).objects();
    let place = |index: usize| {
        json!([
            objects[index]["record"],
            objects[index]["sheet"],
            objects[index]["line"]
        ])
    };
    assert_eq!(
        [place(0), place(3)],
        [json!([1, "Easy", 4]), json!([4, "Hard", 4])]
    );
    let hard = run_alone(&format!(
        "check -o plain --sheet Hard {DATA}/read/book.xlsx"
    ));
    assert_eq!(hard.answer(), (0, vec!["valid"; 3]));
    let rounded = run_alone(&format!("check {DATA}/refuse/board-as-number.xlsx"));
    assert!(
        rounded.err.contains("board-as-number.xlsx:Sheet!A2: "),
        "{rounded:?}"
    );
}

#[test]
fn explain_takes_a_saved_games_givens_from_it() {
    let found = run("explain -o json", &[":0000:x:+2.3.4.....1....2:::"]).objects();
    assert_eq!(
        (&found[0]["givens"], &found[0]["mistakes"]),
        (&json!("unique"), &json!(["r1c1"]))
    );
    let game = format!(
        "{{\"givens\": \"{UNIQUE}\", \"board\": \"2{}\"}}",
        &UNIQUE[1..]
    );
    let ran = run_among(
        "explain -o json --givens game game --column board",
        &[("game", &game)],
    );
    assert_eq!(
        (&ran.objects()[0]["mistakes"], &*ran.err),
        (&json!(["r1c1"]), "")
    );
}

#[test]
fn a_table_on_a_pipe_that_pauses_is_answered_from_what_has_arrived() {
    let mut child = command("check -o plain").spawn().unwrap();
    let (mut stdin, mut answers) = (
        child.stdin.take().unwrap(),
        BufReader::new(child.stdout.take().unwrap()).lines(),
    );
    for (text, answer) in [
        (format!("id,puzzle\n1,{UNIQUE}"), "valid"),
        (format!("2,{INVALID}"), "invalid"),
    ] {
        writeln!(stdin, "{text}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(stdin);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[cfg(target_os = "linux")]
#[test]
fn files_that_claim_too_much_are_refused_within_256_mib_and_with_no_panic() {
    let mut limited = std::process::Command::new("sh");
    let script = format!(
        "ulimit -v 262144; exec \"$0\" check -o plain {DATA}/hostile/*.[!pt]* {DATA}/hostile/*.parquet {DATA}/refuse/*.parquet"
    );
    limited.args(["-c", &script, env!("CARGO_BIN_EXE_validoku")]);
    let ran = limited
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
        .output()
        .unwrap();
    let messages = String::from_utf8_lossy(&ran.stderr);
    assert_eq!(ran.status.code(), Some(2), "{messages}");
    assert!(
        messages.lines().all(|line| line.starts_with(DATA)),
        "{messages}"
    );
}
