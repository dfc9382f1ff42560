//! `generate`.

use crate::harness::*;
use std::io::Read;
use validoku::Board;
use validoku::generate::{Generator, Request, Symmetry};
use validoku::logic::Grade;
use validoku_reference::{Grid, solve};

fn made(args: &str) -> String {
    let ran = run_alone(&format!("generate {args}"));
    assert_eq!((ran.status, &*ran.err), (0, ""), "{args}");
    ran.out
}

#[test]
fn by_default_it_prints_one_new_unique_puzzle() {
    let [first, second] = ["", ""].map(made);
    assert_ne!(first, second);
    assert_eq!(first.len(), 82);
    assert_eq!(solve::verdict(&Grid::from_line(first.trim())), "unique");
}

#[test]
fn a_seed_gives_the_librarys_boards_on_any_threads_and_level() {
    let mut request = Request::new(5);
    (request.grade, request.symmetry) = (Some(Grade::Hard), Symmetry::Mirror);
    let boards = Generator::new(&request).unwrap().boards().take(100);
    let expected = Vec::from_iter(boards.map(|made| made.puzzle));
    let args = "--seed 5 --grade HARD --symmetry mirror";
    for (count, threads) in [(100, 1), (100, 7), (10, 2), (0, 2)] {
        assert_eq!(
            made(&format!("{args} -n {count} -j {threads}")),
            lines(&expected[..count])
        );
    }
    let mut portable = command(&format!("generate {args} -n 100"));
    assert_eq!(
        finish(portable.env("VALIDOKU_SIMD", "portable"), "").out,
        lines(&expected)
    );
}

#[test]
fn every_form_reads_back_with_its_verdict() {
    for verdict in ["unique", "multiple", "unsolvable", "invalid"] {
        for size in ["--size 9", "--box 3x2"] {
            let args = format!("--seed 1 -n 3 {size} --verdict {verdict}");
            for form in ["line", "grid", "json", "csv", "rows"] {
                let text = made(&format!("{args} --to {form}"));
                let read = |reader: &str| finish(&mut command(&format!("{reader} {size}")), &text);
                let back = read("convert --to line");
                assert_eq!((back.out, &*back.err), (made(&args), ""), "{args} {form}");
                assert_eq!(read("check --unique -o plain").out, lines(&[verdict; 3]));
            }
        }
    }
}

#[test]
fn json_and_csv_carry_the_solution_and_the_rating() {
    let args = "--seed 2 -n 20 --rating 2.0..7.2";
    let puzzles = made(args);
    let (mut json, mut csv) = (String::new(), "puzzle,solution,rating\n".to_owned());
    for puzzle in puzzles.lines() {
        let solution = &solve::solutions(&Grid::from_line(puzzle), 1)[0];
        let rating = puzzle.parse::<Board>().unwrap().rate().rating.unwrap();
        json += &format!(
            "{{\"puzzle\":\"{puzzle}\",\"solution\":\"{solution}\",\"rating\":{rating}}}\n"
        );
        csv += &format!("{puzzle},{solution},{rating}\n");
    }
    assert_eq!(csv.lines().count(), 21);
    assert_eq!(made(&format!("{args} --to json")), json);
    assert_eq!(made(&format!("{args} --to csv")), csv);
    for text in [json, csv] {
        let audit = finish(&mut command("audit"), &text);
        assert_eq!((audit.status, &*audit.err), (0, ""));
    }
}

#[test]
fn a_range_may_be_one_number_or_lack_an_end() {
    for (clues, range) in [
        ("30", 30..=30),
        ("..23", 17..=23),
        ("75..", 75..=81),
        ("80..99", 80..=81),
    ] {
        for line in made(&format!("--seed 3 -n 5 --clues {clues}")).lines() {
            assert!(
                range.contains(&line.matches(char::is_numeric).count()),
                "{line}"
            );
        }
    }
}

#[test]
fn the_impossible_is_refused_at_once() {
    for (args, reason) in [
        ("--clues 16", "from 17 to 81 clues"),
        ("--size 6 --clues ..7", "from 8 to 36 clues"),
        ("--clues 82..90", "from 17 to 81 clues"),
        ("--clues 30..20", "runs backwards"),
        ("--clues 20-30", "such as 24..28"),
        ("--rating 1...5", "two dots"),
        ("--size 6 --clues 11 --symmetry rotate", "the nearest is 10"),
        ("--rating 6.3..6.4", "the nearest is 6.2"),
        ("--grade hard --rating 3.0", "cannot be used with"),
        ("--grade hard --verdict invalid", "only a unique puzzle"),
        ("--grade hard --size 4", "rates from 0.0 to 1.2"),
        ("--verdict invalid --clues 81", "from 2 to 79 clues"),
        ("--size 9 --box 2x3", "not of --size 9"),
    ] {
        let ran = run_alone(&format!("generate {args}"));
        assert_eq!((ran.status, &*ran.out), (2, ""), "{args}");
        assert!(ran.err.contains(reason), "{args}: {}", ran.err);
    }
}

#[test]
fn a_run_that_falls_short_keeps_its_boards_and_says_why() {
    let ran = run_alone("generate --size 4 --clues 16 -n 5");
    assert_eq!((ran.status, ran.out.lines().count()), (3, 2));
    assert!(
        ran.err
            .contains("made 2 of 5 4x4 puzzles with 16 clues; only repeats"),
        "{}",
        ran.err
    );
    for args in ["--clues 17 --symmetry mirror", "--size 25 --clues 100"] {
        let ran = run_alone(&format!("generate {args} --timeout 0.1"));
        assert_eq!((ran.status, &*ran.out), (3, ""));
        assert!(
            ran.err.contains(" clues") && ran.err.contains("--timeout 0.1"),
            "{}",
            ran.err
        );
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    let mut child = command(&format!("generate -n {} --timeout inf", u64::MAX))
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 100])
        .unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(2), Vec::new()));
}
