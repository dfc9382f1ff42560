//! Files of results, as evaluation harnesses write them.

use crate::harness::*;
use serde_json::{Value, json};

/// It fills 11 of the 12 blanks of `UNIQUE` rightly.
const SLIP: &str = "1234432124133112";

fn score_own(flags: &str, text: &str) -> Run {
    run_among(&format!("score t t {flags}"), &[("t", text)])
}

fn score_case(name: &str, flags: &str) -> Run {
    let path = format!("crates/validoku-cli/tests/cases/{name}");
    run_alone(&format!("score {path} {path} {flags}"))
}

#[test]
fn the_models_column_is_marked_and_named() {
    let user = json!({"role": "user", "content": format!("Solve {UNIQUE}")});
    let said = |text| json!({"role": "assistant", "content": text});
    let records = [
        (
            "prediction",
            json!({"input": UNIQUE, "output": SOLUTION, "prediction": SLIP}),
        ),
        (
            "output",
            json!({"input": UNIQUE, "expected_output": SOLUTION, "output": SLIP}),
        ),
        (
            "actual_output",
            json!({"input": UNIQUE, "expected_output": SOLUTION, "actual_output": SLIP}),
        ),
        (
            "model_answer",
            json!({"puzzle": UNIQUE, "answer": SOLUTION, "model": "m-2024-08-06", "model_answer": SLIP}),
        ),
        (
            "llmSolution",
            json!({"puzzle": UNIQUE, "goldResponse": SOLUTION, "completion_tokens": 812, "llmSolution": SLIP}),
        ),
        (
            "generated_text",
            json!({"prompt": UNIQUE, "label": SOLUTION, "generated_text": SLIP}),
        ),
        (
            "predicted_solution",
            json!({"puzzle": UNIQUE, "solution": SOLUTION, "predicted_solution": SLIP}),
        ),
        (
            "response.content",
            json!({"puzzle": UNIQUE, "response": {"reasoning_content": SOLUTION, "content": SLIP}}),
        ),
        (
            "response",
            json!({"puzzle": UNIQUE, "thinking": SOLUTION, "response": SLIP, "response_id": "resp_0123456789abcdef"}),
        ),
        (
            "resps",
            json!({"doc": {"puzzle": UNIQUE, "solution": SOLUTION}, "target": SOLUTION, "resps": [[SLIP]], "filtered_resps": [SLIP]}),
        ),
        (
            "messages",
            json!({"messages": [user, said(SOLUTION), user, said(SLIP)], "ground_truth": SOLUTION}),
        ),
        (
            "completion",
            json!({"prompt": [user], "completion": [said(SLIP)], "answer": SOLUTION}),
        ),
        (
            "response.body.choices",
            json!({"puzzle": UNIQUE, "response": {"status_code": 200, "body": {"model": "m", "choices": [
            {"index": 0, "message": {"role": "assistant", "content": SLIP, "reasoning_content": SOLUTION}}]}}}),
        ),
        (
            "response.content",
            json!({"puzzle": UNIQUE, "response": {"role": "assistant", "content": [
            {"type": "thinking", "thinking": SOLUTION}, {"type": "text", "text": SLIP}]}}),
        ),
        (
            "output",
            json!({"puzzle": UNIQUE, "output": [{"type": "reasoning", "summary": [{"text": SOLUTION}]},
            {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": SLIP}]}]}),
        ),
        (
            "candidates",
            json!({"puzzle": UNIQUE, "candidates": [{"content": {"role": "model", "parts": [
            {"text": SLIP}, {"text": SOLUTION, "thought": true}]}}]}),
        ),
        (
            "outputs",
            json!({"prompt": UNIQUE, "outputs": [{"text": SLIP, "token_ids": vec![1; 16]}]}),
        ),
        (
            "text",
            json!({"puzzle": UNIQUE, "solution": SOLUTION, "text": format!("<answer>{SLIP}</answer>")}),
        ),
        (
            "gpt4",
            json!({"id": "a", "puzzle": UNIQUE, "gpt4": format!("It is {SLIP}")}),
        ),
    ];
    let mut missed = Vec::new();
    for (column, record) in records {
        let wrapped = format!(
            "{:#}",
            json!({"config": {"seed": 1}, "results": [record, record]})
        );
        for text in [
            lines(&[&record]),
            lines(&[&record; 3]),
            format!("{:#}", json!([record])),
            wrapped,
        ] {
            let ran = score_own("", &text);
            let is_named = ran.out.contains(&format!("answers from column {column:?}"));
            if !(is_named && ran.out.contains("Right cells 91.67%") && ran.err.is_empty()) {
                missed.push(format!("{text}\n{}{}", ran.out, ran.err));
                break;
            }
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

#[test]
fn a_model_that_never_answers_is_not_marked_by_the_truth_or_the_puzzle() {
    for text in [
        format!("puzzle,solution,response\n{UNIQUE},{SOLUTION},I give up\n"),
        format!("puzzle,solution,response\n{UNIQUE},{SOLUTION},\n"),
        format!("puzzle,output,prediction\n{UNIQUE},{SOLUTION},no\n"),
        format!("id,puzzle,text\nx1,{UNIQUE},I give up\n"),
        json!({"puzzle": UNIQUE, "solution": SOLUTION, "completion": null}).to_string(),
        json!({"puzzle": UNIQUE, "solution": SOLUTION, "completions": ["no", "none"]}).to_string(),
        json!({"puzzle": UNIQUE, "solution": SOLUTION, "completions": []}).to_string(),
        json!({"puzzle": UNIQUE, "ground_truth": SOLUTION, "answer": "I give up"}).to_string(),
        json!({"puzzle": UNIQUE, "response": {"reasoning": SOLUTION, "content": null}}).to_string(),
        json!({"puzzle": [UNIQUE], "solution": [SOLUTION], "prediction": ["I give up"]})
            .to_string(),
    ] {
        let ran = score_own("-o plain", &text);
        assert_eq!(ran.answer(), (1, vec!["unreadable"]), "{text}: {}", ran.err);
    }
}

#[test]
fn marking_a_file_against_its_own_solutions_is_a_note() {
    let table = format!("puzzle,solution\n{UNIQUE},{SOLUTION}\n");
    let ran = run_among("score t ./t", &[("t", &table)]);
    assert!(
        ran.status == 0 && ran.err.starts_with("./t:2: note: ") && ran.err.contains("\"solution\""),
        "{ran:?}"
    );
    assert_eq!(score_own("--strict", &table).status, 2);
    assert_eq!(score_own("--column solution", &table).err, "");
    assert_eq!(
        run_among("score t u", &[("t", &table), ("u", &table)]).err,
        ""
    );
    let table = format!("puzzle,solution,mine\n{UNIQUE},{SOLUTION},{SLIP}\n");
    assert!(score_own("", &table).err.contains("\"mine\""));
    assert_eq!(score_own("--column mine", &table).err, "");
}

#[test]
fn the_cases_have_their_outcomes() {
    for (name, outcomes) in [
        ("truth-and-prediction.jsonl", vec!["changed_clue"]),
        ("wrapped-same-key.json", vec!["changed_clue"; 2]),
        ("first-reply-fails.jsonl", vec!["unreadable", "correct"]),
        (
            "several-replies.parquet",
            vec!["correct", "incomplete", "unreadable"],
        ),
    ] {
        let ran = score_case(name, "-o plain");
        assert_eq!((ran.answer(), &*ran.err), ((1, outcomes), ""), "{name}");
    }
    let object = &score_case("several-replies.jsonl", "-o json").objects()[0];
    assert_eq!(
        json!([object["outcome"], object["outcomes"]]),
        json!(["correct", ["correct", "correct", "unreadable"]])
    );
    let object = &score_case("several-replies.parquet", "-o json").objects()[1];
    assert_eq!(object["outcomes"], json!(["incomplete", "unreadable"]));
    let cases = "crates/validoku-cli/tests/cases";
    let ran = run_alone(&format!(
        "score {cases}/plus-one-puzzles.npy {cases}/plus-one-solutions.npy --encoding plus-one"
    ));
    assert_eq!((ran.status, &*ran.err), (0, ""));
}

#[test]
fn json_has_the_board_and_the_cells_at_fault() {
    let rows = ["1234", "4321", "2413", "3112"];
    let replies = [
        json!(SLIP),
        json!(rows),
        json!(["2".repeat(16), SLIP, "no"]),
        json!("no"),
    ];
    let records = replies.map(|reply| json!({"puzzle": UNIQUE, "reply": reply}));
    let objects = score_own("-o json", &lines(&records)).objects();
    let credit =
        |object: &Value| json!(["answer", "blanks", "right", "cells"].map(|key| &object[key]));
    for object in &objects[..3] {
        assert_eq!(credit(object), json!([SLIP, 12, 11, ["r4c3"]]));
    }
    assert_eq!(credit(&objects[3]), json!([null, 12, 0, []]));
    let lists = Vec::from_iter(
        objects
            .iter()
            .map(|object| object.get("outcomes").is_some()),
    );
    assert_eq!(lists, [false, false, true, false]);
}

#[test]
fn text_has_pass_at_k() {
    let records = [
        [SOLUTION, "no", "no", "no"],
        [SOLUTION, SOLUTION, SLIP, SLIP],
        [SLIP; 4],
    ];
    let out = score_own(
        "",
        &lines(&records.map(|replies| json!({"puzzle": UNIQUE, "responses": replies}))),
    )
    .out;
    for line in [
        "pass@1 25.00%\n",
        "pass@2 44.44%\n",
        "pass@4 66.67%\n",
        "Right cells 97.22%: 35 of 36",
    ] {
        assert!(out.contains(line), "{out}");
    }
}

#[test]
fn shards_may_differ_in_size_but_one_file_may_not() {
    let (six, solved) = (".".repeat(36), "123456456123231564564231312645645312");
    let folder = tempfile::TempDir::new().unwrap();
    let all = lines(&[SOLUTION, solved]);
    for (name, text) in [
        ("p/1", UNIQUE),
        ("p/2", &six),
        ("a/1", SOLUTION),
        ("a/2", solved),
        ("all", &all),
    ] {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    let score = |args| finish(command(args).current_dir(&folder), "");
    assert_eq!(
        score("score p a -o plain").answer(),
        (0, vec!["correct"; 2])
    );
    let ran = score("score p all");
    assert!(
        ran.answer() == (2, vec![]) && ran.err.starts_with("all:2:") && ran.err.contains("6x6"),
        "{ran:?}"
    );
}

#[test]
fn a_data_frame_is_marked_in_any_orientation() {
    let (reply, none) = (format!("<think>{SOLUTION}</think>{SLIP}"), "I give up");
    let row = |reply| json!({"puzzle": UNIQUE, "solution": SOLUTION, "response": reply});
    let by_row = |first, second| json!({"0": first, "1": second});
    for table in [
        json!({"puzzle": by_row(UNIQUE, UNIQUE), "solution": by_row(SOLUTION, SOLUTION), "response": by_row(&reply, none)}),
        json!({"0": row(&*reply), "1": row(none)}),
        json!({"puzzles": [UNIQUE, UNIQUE], "predictions": [[SLIP, none], [none, none]]}),
    ] {
        let ran = score_own("-o plain", &table.to_string());
        assert_eq!(
            (ran.answer(), &*ran.err),
            ((1, vec!["breaks_rules", "unreadable"]), ""),
            "{table}"
        );
    }
    let truth = json!({"puzzles": [UNIQUE, UNIQUE], "solutions": [SOLUTION, SOLUTION]});
    assert!(score_own("", &truth.to_string()).err.contains("note: "));
    assert_eq!(
        score_own("--pairs -o plain", &lines(&[UNIQUE, SLIP])).out,
        "breaks_rules\n"
    );
}

#[test]
fn a_field_of_thoughts_is_never_the_answer() {
    for record in [
        json!({"message": {"role": "assistant", "thinking": SOLUTION, "content": "I give up"}}),
        json!({"reasoning": SOLUTION, "text": "I give up"}),
    ] {
        let files = [("p", &*lines(&[UNIQUE; 2])), ("a", &*lines(&[&record; 2]))];
        assert_eq!(
            run_among("score p a -o plain", &files).out,
            "unreadable\n".repeat(2),
            "{record}"
        );
    }
}
