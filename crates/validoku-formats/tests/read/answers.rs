//! Answers to be scored, and single boards in strings.

use crate::support::*;
use validoku::Shape;
use validoku_formats::internal::Options;
use validoku_formats::{ReadOptions, read_answer, read_board};

fn answers() -> Cases {
    Cases::with(Options {
        answers: Some(Shape::CLASSIC),
        ..Options::default()
    })
}

#[test]
fn every_line_keeps_its_place() {
    let mut cases = answers();
    let none = "error :";
    cases.check(
        format!(
            "I give up\n\n{SOLUTION}\n{}\nThe answer is {SOLUTION}.\n[[\n{SOLUTION}\n",
            &SOLUTION[1..]
        ),
        &[
            none,
            none,
            SOLUTION,
            "error 80 cells",
            SOLUTION,
            none,
            SOLUTION,
        ],
    );
    cases.check(
        format!("answer\n{SOLUTION}\n\n# no\n{PUZZLE}\n"),
        &[SOLUTION, none, none, PUZZLE],
    );
    cases.check(
        format!("No solution, sorry\n{SOLUTION}\n"),
        &[none, SOLUTION],
    );
    cases.check("no\nidea\n", &[none, none]);
    cases.check(
        format!("{PUZZLE},{SOLUTION}\n{}\n", nested(SOLUTION, "0")),
        &[SOLUTION; 2],
    );
    cases.check(
        format!("{}\nsorry\n", nested(SOLUTION, "0")),
        &[SOLUTION, none],
    );
    cases.check(
        format!("puzzle,solution\n{PUZZLE},sorry\n{PUZZLE},\n{PUZZLE},{SOLUTION}\n"),
        &[none, none, SOLUTION],
    );
    cases.check(format!("{{\"puzzle\":\"{PUZZLE}\",\"solution\":null}}\n{{\"puzzle\":\"{PUZZLE}\",\"solution\":\"{SOLUTION}\"}}\n{{\"puzzle\":\"{PUZZLE}\"}}\n"), &[none, SOLUTION, none]);
}

#[test]
fn answers_come_in_any_format() {
    let mut cases = answers();
    let board = grid(SOLUTION, ".", " ");
    cases.check(
        format!("First\n{board}\nSecond\n{}\n{board}", &board[18..]),
        &[SOLUTION, "error 8 rows", SOLUTION],
    );
    cases.check(
        format!("[\"{SOLUTION}\", \"no idea\", null]"),
        &[SOLUTION, "error no idea", "error missing"],
    );
    cases.check(
        format!("[\n\"no idea\",\n\"{SOLUTION}\"\n]"),
        &["error no idea", SOLUTION],
    );
    cases.check(
        format!("[{{\"puzzle\": \"{PUZZLE}\",\n\"solution\": \"{SOLUTION}\"}}]"),
        &[SOLUTION],
    );
    cases.options.column = Some("reply".into());
    let reply = format!(
        "Given\n{}so:\n{board}Done in 3 steps.",
        grid(PUZZLE, ".", " ")
    );
    let json = format!("{{\"solution\": \"{OTHER}\", \"reply\": {reply:?}}}\n");
    cases.check(
        format!("{{\"reply\": \"no\"}}\n{json}{{}}\n\n{json}"),
        &[
            "error no board",
            SOLUTION,
            "error reply",
            "error :",
            SOLUTION,
        ],
    );
    cases.check(format!("{{\"reply\": [{{\"role\": \"user\", \"content\": \"{PUZZLE}\"}}, {{\"role\": \"assistant\", \"content\": {reply:?}}}]}}"), &[SOLUTION]);
    cases.check(
        format!("id,reply\n1,no\n2,\"{reply}\"\n"),
        &["error no board", SOLUTION],
    );
}

#[test]
fn the_last_board_of_a_reply() {
    let mut missed = Vec::new();
    for (board, shape) in [
        (SOLUTION, Shape::CLASSIC),
        ("1234341221434321", Shape::new(2, 2).unwrap()),
    ] {
        let echo = board.replace(['1', '2'], ".");
        let spaced = grid(board, ".", " ");
        for answer in [
            format!("The answer is {board}."),
            format!("From {echo} I get **{board}**, in 12 steps."),
            format!("<answer>{board}</answer>"),
            format!("So __{board}__"),
            format!("答案：{board}。"),
            rows(board, "\n", |_, row| format!("* {row}")),
            format!("So <answer>{}</answer> it is", grid(board, ".", "").trim()),
            format!("<answer>\n{spaced}</answer>"),
            format!("```text\n{spaced}```\nEach row has 1 2 3 4 once."),
            format!("```python\n{}\n```", nested(board, "0")),
            format!("My first try was [[1, 2, 3, 4], [\nNo, wait. It is\n{spaced}"),
            format!("Final answer: {} (checked)", nested(board, "0")),
            format!("{{\"solution\": {}}}", nested(board, "0")),
            format!("\\boxed{{{board}}}"),
            format!(
                "$$\\begin{{array}}{{|c|c|}}\\hline\n{}\\end{{array}}$$",
                rows(board, "", |_, row| spell(row, ".", " & ")
                    + " \\\\ \\hline\n")
            ),
            rows(board, "\n", |_, row| {
                format!("| **{}** |", spell(row, ".", "** | **"))
            })
            .replacen('\n', "\n|---|---|\n", 1),
            rows(board, "\n", |number, row| {
                format!("**Row {number}:** {}", spell(row, ".", ", "))
            }),
            format!(
                "Answer: {}",
                rows(board, " / ", |_, row| spell(row, ".", " "))
            ),
            format!("It is {}.", spell(board, ".", " ")),
            format!("It is {}, I think", rows(board, " ", |_, row| row.into())),
            format!(
                "{spaced}\nCheck:\n{}",
                rows(&board.replace('1', "2"), "\n", |number, row| format!(
                    "Column {number}: {}",
                    spell(row, ".", " ")
                ))
            ),
            format!("{}\n{spaced}", "[".repeat(40)),
            format!("### Solution\n{spaced}"),
        ] {
            let reply = format!(
                "Let's solve it (size {0}x{0}):\n{1}\nStep 1: r1c3 = 4.\n\n{answer}",
                shape.size(),
                grid(&echo, ".", " ")
            );
            if read_answer(&reply, shape).is_none_or(|found| found.to_string() != board) {
                missed.push(answer);
            }
        }
        assert_eq!(
            read_answer("I tried 1, 2, 3 and 4 in 2024, with no luck.", shape),
            None
        );
        assert_eq!(read_answer(&board[1..], shape), None);
    }
    assert!(missed.is_empty(), "{}", missed.join("\n\n"));
}

#[test]
fn exactly_one_board() {
    let one = |text: &str| {
        read_board(text, &ReadOptions::default())
            .map(|board| board.to_string())
            .map_err(|error| error.to_string())
    };
    assert_eq!(one(PUZZLE).unwrap(), PUZZLE);
    assert_eq!(one(&nested(PUZZLE, "None")).unwrap(), PUZZLE);
    assert_eq!(
        one(&PUZZLE[1..]).unwrap_err(),
        "80 cells where 81 were expected"
    );
    assert_eq!(one("hello").unwrap_err(), "no board found");
    assert!(
        one(&format!("{PUZZLE}\n{OTHER}"))
            .unwrap_err()
            .contains("more than one")
    );
}
