//! Finding the final answer in what a model wrote.

use crate::harness::*;
use serde_json::{Value, json};

const CLASSIC: [&str; 2] = [
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179",
];

/// The board with `between` between its cells, and each row as `row` writes it from its number and its text.
fn grid(board: &str, between: &str, row: impl Fn(usize, &str) -> String) -> String {
    let cells = Vec::from_iter(board.chars().map(String::from));
    let rows = (1..).zip(cells.chunks(board.len().isqrt()));
    rows.map(|(number, cells)| row(number, &cells.join(between)))
        .collect()
}

fn each_row(board: &str, between: &str, before: &str, after: &str) -> String {
    grid(board, between, |_, row| format!("{before}{row}{after}"))
}

/// Replies whose final answer is `board`.
fn right_replies(puzzle: &str, board: &str) -> Vec<String> {
    let size = board.len().isqrt();
    let wrong = "1".repeat(board.len());
    let spaced = each_row(board, " ", "", "\n");
    let latex = each_row(board, " & ", "", " \\\\\n");
    let nested = format!(
        "[{}]",
        each_row(board, ", ", "[", "], ").trim_end_matches([',', ' '])
    );
    let joined = |between, end: &str| {
        each_row(board, between, "", end)
            .trim_end_matches(end)
            .to_owned()
    };
    let heading = Vec::from_iter((1..=size).map(|column| format!(" C{column} |"))).concat();
    let rule = "---|".repeat(size);
    let (half, rest) = board.split_at(board.len() / 2);
    let inner = |cell: &str| {
        joined("", "")
            .chars()
            .map(|digit| cell.replace('#', &digit.to_string()))
            .collect::<Vec<_>>()
    };
    let decorated = |cell: &str, between: &str, before: &str, after: &str| -> String {
        inner(cell)
            .chunks(size)
            .map(|row| format!("{before}{}{after}", row.join(between)))
            .collect()
    };
    vec![
        format!("<think>{wrong}</think>{board}"),
        format!("Hmm, {wrong}?\n</think>\n\n{spaced}"),
        format!("<THINK>{wrong}</THINK><ANSWER>{board}</ANSWER>"),
        format!("<answer>{board}</answer><think>or <answer>{wrong}</answer></think>"),
        format!("<answer>{wrong}</answer> Wait. <answer>\n{spaced}</answer>"),
        format!("<reasoning>\n{wrong}\n</reasoning>\n<answer>\n{board}\n</answer>"),
        format!("<answer>{board}</answer>\nI put it in <answer> tags as asked."),
        format!("<answer>\n{board}"),
        format!("<answer>{board}</answer><|im_end|>"),
        format!("{board}<|eot_id|>"),
        format!("{board}</s>"),
        format!("[THINK]{wrong}[/THINK]{board}"),
        format!(
            "<|channel|>analysis<|message|>{wrong}<|end|><|start|>assistant<|channel|>final<|message|>{board}<|return|>"
        ),
        format!("<solution>{board}</solution>"),
        format!("<answer>{half}\n{rest}</answer>"),
        format!("<answer>{half} {rest}</answer>"),
        format!("The answer is:\n{half}\n{rest}"),
        format!("<answer>{}</answer>", joined("", ",")),
        format!("<answer>{}</answer>", joined("", ",\n")),
        format!("<answer>{}</answer>", joined("", "|")),
        format!("<answer>{}</answer>", joined("", "\\n")),
        format!("<answer>{}</answer>", joined(" ", "\\n")),
        format!("<answer>{}</answer>", joined(" ", "; ")),
        format!("<answer>{}</answer>", joined(" ", ", ")),
        format!("<answer>{}</answer>", joined(",", ";")),
        format!("<answer>{}</answer>", joined(",", ",")),
        format!("<answer>{}</answer>", joined(" ", "<br>")),
        format!("<answer>\n```\n{spaced}```\n</answer>"),
        format!("<answer>{nested}</answer>"),
        format!("<answer>\"{board}\"</answer>"),
        format!("<answer>[{board}]</answer>"),
        format!("<answer>{board}.</answer>"),
        format!("<answer>$\\boxed{{{board}}}$</answer>"),
        format!("\\boxed{{{wrong}}} No: $\\boxed{{{board}}}$."),
        format!("\\boxed{{{board}}} for {puzzle}"),
        format!("\\boxed {{{board}}} for {puzzle}"),
        format!("\\boxed{{\\text{{{board}}}}}"),
        format!("\\boxed{{{nested}}}"),
        format!("\\boxed{{{}}}", joined("", "\\,")),
        format!("\\boxed{{{}}}", joined("", "\\\\")),
        format!(
            "\\[\n\\boxed{{\n\\begin{{array}}{{|c|c|c|}}\n\\hline\n{latex}\\hline\n\\end{{array}}\n}}\n\\]"
        ),
        format!(
            "$$\\boxed{{\\begin{{bmatrix}}{}\\end{{bmatrix}}}}$$",
            latex.replace('\n', " ")
        ),
        format!(
            "\\begin{{pmatrix}}\n{}\\end{{pmatrix}}",
            decorated("\\mathbf{#}", " & ", "", " \\\\\n")
        ),
        format!(
            "\\begin{{array}}{{cc}}\n{}\\end{{array}}",
            decorated("\\textcolor{red}{#}", "&", "", "\\\\")
        ),
        format!(
            "\\begin{{array}}{{cc}}\n{}\\end{{array}}",
            decorated("{\\color{blue} #}", " & ", "", "\\\\\n")
        ),
        format!(
            "\\begin{{array}}{{cc}}\n{}\\end{{array}}",
            decorated("\\boxed{#}", " & ", "", "\\\\\n")
        ),
        decorated("*#*", " | ", "| ", " |\n"),
        decorated("_#_", " | ", "| ", " |\n"),
        decorated("***#***", " | ", "| ", " |\n"),
        decorated("`#`", " | ", "| ", " |\n"),
        decorated("**#**", " ", "", "\n"),
        decorated("[#]", " ", "", "\n"),
        format!(
            "|   |{heading}\n|---|{rule}\n{}",
            grid(board, " | ", |number, row| format!(
                "| **R{number}** | {row} |\n"
            ))
        ),
        format!(
            "|{heading}\n|{rule}\n{}",
            each_row(board, " | ", "| ", " |\n")
        ),
        each_row(board, " ", "> ", "\n"),
        each_row(board, " ", "- ", "\n"),
        each_row(board, " ", "", "  \r\n"),
        each_row(board, " ", "", "\n\n"),
        each_row(board, "", "`", "`\n"),
        each_row(board, " ", "**", "**\n"),
        grid(board, " ", |number, row| format!("{number}. {row}\n")),
        grid(board, ", ", |number, row| {
            format!("- Row {number}: [{row}] ✓\n")
        }),
        grid(board, "", |number, row| format!("Row {number}: {row}\n")),
        format!("Answer: {}.", joined("", ", ")),
        format!("**Final Answer:** `{board}`"),
        format!("#### {board}"),
        format!("Answer:{board}"),
        format!("ANSWER={board}!"),
        format!("{spaced}\n{}\nDone.", "-".repeat(board.len())),
        format!("{spaced}{}\nDone.", "-".repeat(size)),
        format!("{spaced}\n{}\nDone.", ".".repeat(board.len())),
        format!(
            "{spaced}\n{}",
            each_row(&wrong, ", ", "- Next column: ", "\n")
        ),
        format!(
            "```json\n{}\n```",
            json!({"puzzle": puzzle, "solution": board, "reasoning": wrong})
        ),
        format!(
            "Here: {}",
            json!({"answer": joined(" ", "\n"), "original": puzzle})
        ),
        json!({"reasoning": wrong, "final_answer": Vec::from_iter(joined("", " ").split(' '))})
            .to_string(),
        format!(
            "```json\n{{\n  \"grid\": {}\n}}\n```",
            nested.replace("], ", "],\n    ")
        ),
        format!("```python\nsolution = np.array({nested})\nprint(solution)\n```"),
        format!(
            "<table>{}</table>",
            each_row(board, "</td><td>", "<tr><td>", "</td></tr>")
        ),
    ]
}

/// Replies with the right board in them, but not as their final answer.
fn unreadable_replies(board: &str) -> Vec<String> {
    vec![
        format!("<think>{board}"),
        format!("<think>{board}</think>"),
        format!("{board}</think>I give up"),
        format!("<think><answer>{board}</answer></think>"),
        format!("<think>\\boxed{{{board}}}</think>No idea."),
        format!("<think><thought>a</thought>{board}</think>"),
        format!("<thinking>{board}</thinking>"),
        format!("<answer>{board}</answer><answer>none</answer>"),
        format!("{board}<answer></answer>"),
        format!("{board} \\boxed{{\\text{{No solution}}}}"),
        format!("{board} \\boxed{{{}}}", &board[1..]),
        format!("<answer>{board}1</answer>"),
        format!("<answer>{board}</answer> No, wait. <answer>12"),
        format!("<|channel|>analysis<|message|>{board}"),
        json!({"reasoning": board, "answer": "none"}).to_string(),
        "-".repeat(board.len()),
        "_".repeat(board.len()),
    ]
}

fn table(puzzle: &str, replies: &[String]) -> String {
    lines(&Vec::from_iter(
        replies
            .iter()
            .map(|reply| json!({"puzzle": puzzle, "reply": reply})),
    ))
}

/// The replies for which the command does not print `wanted`.
fn misses<'a>(args: &str, puzzle: &str, replies: &'a [String], wanted: &str) -> Vec<&'a String> {
    let ran = run_among(args, &[("t", &table(puzzle, replies)), ("p", puzzle)]);
    assert_eq!(ran.out.lines().count(), replies.len(), "{}", ran.err);
    let pairs = replies.iter().zip(ran.out.lines());
    pairs
        .filter(|(_, line)| !line.contains(wanted))
        .map(|pair| pair.0)
        .collect()
}

#[test]
fn the_final_answer_is_found_and_explain_finds_the_same() {
    let mut missed = Vec::new();
    for [puzzle, board] in [[UNIQUE, SOLUTION], CLASSIC] {
        let echo = format!(
            "The puzzle:\n{}\nStep 1: r1c2 is 3.\n\n",
            each_row(puzzle, " ", "", "\n")
        );
        let mut replies = right_replies(puzzle, board);
        replies.extend(
            right_replies(puzzle, board)
                .iter()
                .map(|reply| echo.clone() + reply),
        );
        missed.extend(
            misses("score t t -o plain", puzzle, &replies, "correct")
                .into_iter()
                .cloned(),
        );
        replies.retain(|reply| !missed.contains(reply));
        let explained = misses(
            "explain t --column reply --givens p -o json",
            puzzle,
            &replies,
            "\"solved\":true",
        );
        missed.extend(
            explained
                .into_iter()
                .map(|reply| format!("explain: {reply}")),
        );
    }
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn nothing_but_the_final_answer_is_marked_or_explained() {
    for [puzzle, board] in [[UNIQUE, SOLUTION], CLASSIC] {
        let replies = unreadable_replies(board);
        assert_eq!(
            misses("score t t -o plain", puzzle, &replies, "unreadable"),
            [""; 0]
        );
        assert_eq!(
            misses(
                "explain t --column reply -o plain",
                puzzle,
                &replies,
                "error"
            ),
            [""; 0]
        );
    }
}

#[test]
fn each_case_has_its_expected_outcome() {
    let cases = include_str!("../cases/replies.jsonl");
    let expected = |line| serde_json::from_str::<Value>(line).unwrap()["expected"].clone();
    let ran = run_among("score t t -o json", &[("t", cases)]);
    let outcomes = Vec::from_iter(ran.objects().iter().map(|object| object["outcome"].clone()));
    assert_eq!(
        (outcomes, &*ran.err),
        (cases.lines().map(expected).collect(), "")
    );
}

#[test]
fn a_text_file_may_be_one_reply() {
    let (wrong, right) = (
        each_row(&"1".repeat(16), " ", "", "\n"),
        each_row(SOLUTION, " ", "", "\n"),
    );
    for (reply, outcome) in [
        (
            format!("<think>\n{wrong}</think>\nSo, in the end:\n{right}"),
            "correct",
        ),
        (
            format!("Okay, let me see.\n{wrong}</think>\n{right}"),
            "correct",
        ),
        (
            format!("First, a try:\n{wrong}\n<answer>\n{right}</answer>\n"),
            "correct",
        ),
        (
            format!("<think>{INVALID}</think><answer>{SOLUTION}</answer>"),
            "correct",
        ),
        (
            format!("<think>\n{right}</think>\n<answer>I give up</answer>"),
            "unreadable",
        ),
        (format!("<think>\n{right}"), "unreadable"),
    ] {
        let files = [("p", UNIQUE), ("r", &reply)];
        assert_eq!(
            run_among("score p r -o plain", &files).out.trim(),
            outcome,
            "{reply}"
        );
        let ran = run_among("explain --givens p r -o json", &files);
        let expected = if outcome == "correct" {
            (0, json!(true))
        } else {
            (2, Value::Null)
        };
        assert_eq!(
            (ran.status, ran.objects()[0]["solved"].clone()),
            expected,
            "{reply}"
        );
    }
}

#[test]
fn replies_in_a_row_are_parted_by_their_thoughts() {
    let reply = |answer| format!("<think>\n{SOLUTION}\n</think>\n{answer}\n\n");
    let files = [
        ("p", &*lines(&[UNIQUE; 3])),
        ("r", &*[SOLUTION, "No idea.", UNIQUE].map(reply).concat()),
    ];
    assert_eq!(
        run_among("score p r -o plain", &files).out,
        "correct\nunreadable\nincomplete\n"
    );
}

#[test]
fn a_prompt_that_shows_the_tags_is_read_for_its_puzzle() {
    for prompt in [
        format!(
            "Think in <think> tags. Solve {UNIQUE} and reply in <answer></answer> tags.\n<think>"
        ),
        format!("Use <think> steps </think><answer> digits </answer>. Solve {UNIQUE}"),
        format!("Solve {UNIQUE}\n<think>{SOLUTION}</think>"),
    ] {
        let ran = run(
            "convert --to line --column prompt",
            &[json!({"prompt": prompt})],
        );
        assert_eq!(ran.answer(), (0, vec![UNIQUE]), "{prompt}");
    }
}

/// The solution of the classic puzzle with one wrong cell.
fn slip() -> String {
    CLASSIC[1].replacen("534", "535", 1)
}

#[test]
fn the_reference_beside_a_reply_is_never_marked_in_silence() {
    let ([puzzle, right], wrong) = (CLASSIC, slip());
    let said = |text: &str| json!({"role": "assistant", "content": text});
    let listed = format!("['{right}', '{wrong}']");
    for (mut record, outcome, note) in [
        (
            json!({"output": right, "llama": wrong}),
            "correct",
            "--column",
        ),
        (
            json!({"results": [{"response": wrong, "truth": right}]}),
            "breaks_rules",
            "",
        ),
        (
            json!({"results": [{"response": "I give up", "truth": right}]}),
            "unreadable",
            "",
        ),
        (
            json!({"results": [{"answer": wrong, "solution": right}]}),
            "breaks_rules",
            "",
        ),
        (
            json!({"results": [{"mine": wrong, "target": right}]}),
            "breaks_rules",
            "",
        ),
        (
            json!({"solution": right, "student_answer": wrong}),
            "breaks_rules",
            "",
        ),
        (
            json!({"answer": right, "llama_answer": wrong}),
            "breaks_rules",
            "",
        ),
        (
            json!({"answer": right, "bob_answer": wrong}),
            "correct",
            "bob_answer",
        ),
        (
            json!({"completion": right, "model_output": wrong}),
            "breaks_rules",
            "--column",
        ),
        (
            json!({"completion": right, "model_output": "I give up"}),
            "correct",
            "--column",
        ),
        (
            json!({"response": right, "generated_text": wrong}),
            "breaks_rules",
            "--column",
        ),
        (
            json!({"ref_response": right, "model_output": wrong}),
            "breaks_rules",
            "",
        ),
        (
            json!({"messages": [said(right), said(&wrong)]}),
            "breaks_rules",
            "",
        ),
        (
            json!({"responses": listed}),
            "breaks_rules",
            "list of replies",
        ),
    ] {
        record["puzzle"] = puzzle.into();
        let files = [("p", &*lines(&[puzzle; 2])), ("a", &*lines(&[&record; 2]))];
        let ran = run_among("score p a -o plain", &files);
        assert_eq!(ran.out, lines(&[outcome; 2]), "{record}");
        assert!(
            ran.err.contains(note) && ran.err.is_empty() == note.is_empty(),
            "{record}: {}",
            ran.err
        );
    }
}

#[test]
fn the_answer_to_one_puzzle_is_marked_as_in_a_field() {
    let ([puzzle, right], wrong) = (CLASSIC, slip());
    let (spaced, commas) = (
        each_row(right, " ", "", "\n"),
        each_row(&wrong, "", "", ","),
    );
    for (reply, outcome) in [
        (
            format!("<answer id=\"1\">{wrong}</answer>\n{right}"),
            "breaks_rules",
        ),
        (
            format!("{spaced}Oops, final: {}.", commas.trim_end_matches(',')),
            "breaks_rules",
        ),
        (
            format!("I will use <answer></answer> tags.\n<answer>{right}</answer>"),
            "correct",
        ),
        (
            format!(
                "```json\n{}\n```",
                json!({"answer": wrong, "thinking": right})
            ),
            "breaks_rules",
        ),
        (
            format!("{}\n{}\n{}", &right[..40], &right[40..80], &right[80..]),
            "correct",
        ),
    ] {
        let files = [
            ("p", puzzle),
            ("r", &reply),
            ("t", &table(puzzle, std::slice::from_ref(&reply))),
        ];
        for args in ["score p r -o plain", "score p t -o plain"] {
            assert_eq!(
                run_among(args, &files).out.trim(),
                outcome,
                "{args}: {reply}"
            );
        }
    }
    let files = [("p", puzzle), ("r", &lines(&[wrong.as_str(), right]))];
    assert_eq!(run_among("score p r", &files).status, 2);
}

#[test]
fn explain_knows_a_reply_without_its_puzzle() {
    let [puzzle, right] = CLASSIC;
    for (text, verdict) in [
        (
            format!("\\boxed{{{right}}} wait \\boxed{{{}", &right[..50]),
            "error",
        ),
        (
            format!("<|channel|>analysis<|message|>{right}<|channel|>final<|message|>No"),
            "error",
        ),
        (
            format!(
                "```json\n{}\n```",
                json!({"answer": slip(), "thinking": right})
            ),
            "invalid",
        ),
        (format!("{}\n<think>{right}</think>", slip()), "invalid"),
        (
            format!(
                "Here it is:\n\n{}\n{}\n{}\n",
                &right[..40],
                &right[40..80],
                &right[80..]
            ),
            "unique",
        ),
        (
            format!("Solve {puzzle} and reply in <answer></answer> tags."),
            "unique",
        ),
    ] {
        let ran = run_among("explain r -o json", &[("r", &text)]);
        let verdicts = Vec::from_iter(ran.objects().iter().map(|object| object["verdict"].clone()));
        assert_eq!(verdicts, [verdict], "{text}");
    }
    // Nothing marks this as a reply, so each of its boards is explained.
    let rows = each_row(&slip(), "", "", ",");
    let text = format!(
        "{}Oops, final: {}.",
        each_row(right, " ", "", "\n"),
        rows.trim_end_matches(',')
    );
    let ran = run_among("explain r -o json", &[("r", &text)]);
    let verdicts = Vec::from_iter(ran.objects().iter().map(|object| object["verdict"].clone()));
    assert_eq!(verdicts, ["unique", "invalid"]);
}
