use crate::harness::*;

#[test]
fn wrong_usage_names_what_is_wrong() {
    for (args, named) in [
        ("", "Usage"),
        ("check --solvable --unique", "--unique"),
        ("check --select unique", "needs --unique"),
        ("check --select valid -o json", "--output"),
        ("check --size 7", "prime"),
        ("check --box 3", "3x2"),
        ("check --box 2x2 --size 9", "--size 9"),
        ("check -j 0", "from 1"),
        ("check --timeout -1", "seconds"),
        ("check --timeout NaN", "seconds"),
        ("check --board 1 file", "--board"),
        ("check ..3.4.....1....2", "--board"),
        ("count --limit 0", "from 1"),
        ("convert", "--to"),
        ("audit - --against -", "standard input"),
        ("score - -", "standard input"),
    ] {
        let ran = run(args, &[UNIQUE]);
        assert!(
            ran.answer() == (2, vec![]) && ran.err.contains(named),
            "{args}: {ran:?}"
        );
    }
}

#[test]
fn the_version_names_the_vector_level_and_a_bad_level_is_refused() {
    let with = |level, args| finish(command(args).env("VALIDOKU_SIMD", level), UNIQUE);
    let version = format!("validoku {} (SIMD: portable)", env!("CARGO_PKG_VERSION"));
    assert_eq!(with("portable", "--version").answer(), (0, vec![&*version]));
    let ran = with("mmx", "check");
    assert!(
        ran.answer() == (2, vec![]) && ran.err.contains("VALIDOKU_SIMD"),
        "{ran:?}"
    );
}

#[test]
fn the_box_flag_changes_the_rules() {
    let board = [format!("1............1{}", ".".repeat(22))];
    assert_eq!(run("check -o plain", &board).out, "valid\n");
    assert_eq!(run("check -o plain --box 3x2", &board).out, "invalid\n");
}

#[test]
fn help_completions_and_the_man_page_know_the_flags() {
    for args in [
        "audit --help",
        "completions bash",
        "completions zsh",
        "completions fish",
        "man",
    ] {
        let ran = run_alone(args);
        assert!(ran.status == 0 && ran.out.contains("against"), "{args}");
    }
}

#[test]
fn the_bundled_boards_are_what_the_docs_say() {
    let args =
        "check --unique -o plain examples/puzzle.txt examples/invalid.json examples/boards.txt";
    let verdicts = [
        "unique",
        "invalid",
        "unique",
        "multiple",
        "unique",
        "unsolvable",
        "invalid",
    ];
    assert_eq!(run_alone(args).answer(), (1, verdicts.to_vec()));
}
