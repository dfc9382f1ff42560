//! Replays each release's `commands.txt` in a shell.

use serde_json::{Value, json};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs, iter};
use tempfile::TempDir;

/// Whether a later release may give `new` where an earlier gave `old`.
fn keeps(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(fields), _) => fields.iter().all(|(key, was)| {
            new.get(key).is_some_and(|now| match key.as_str() {
                "message" | "reason" => now.is_string(),
                // One of several right answers, which may differ in length.
                "core" | "add" => same_form(&was[0], &now[0]),
                "remove" => same_form(was, now),
                "solutions" if old["verdict"] != "unique" => same_form(was, now),
                _ => keeps(was, now),
            })
        }),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && iter::zip(old, new).all(|(old, new)| keeps(old, new))
        }
        _ => old == new,
    }
}

/// As [`keeps`], whatever the digits are.
fn same_form(old: &Value, new: &Value) -> bool {
    let form = |value: &Value| {
        let text = value.to_string().replace(char::is_numeric, "1");
        serde_json::from_str(&text).unwrap()
    };
    keeps(&form(old), &form(new))
}

fn keeps_line(old: &str, new: &str) -> bool {
    match (serde_json::from_str(old), serde_json::from_str(new)) {
        (Ok(old @ Value::Object(_)), Ok(new)) => keeps(&old, &new),
        _ => old == new,
    }
}

/// The command's output, and then its exit status on a line of its own.
fn answer(command: &str, folder: &Path) -> String {
    let binaries = Path::new(env!("CARGO_BIN_EXE_validoku")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    let done = Command::new("bash")
        .args(["-o", "pipefail", "-c", command])
        .envs([("PATH", path.as_str()), ("LC_ALL", "C")])
        .current_dir(folder)
        .stdin(Stdio::null())
        .output()
        .unwrap();
    let output = String::from_utf8(done.stdout).unwrap();
    format!("{output}? {}", done.status.code().unwrap())
}

/// What no longer holds of one release.
fn breaks(release: &Path) -> Vec<String> {
    // Some commands write a file.
    let folder = TempDir::new().unwrap();
    for name in ["input", "stored"] {
        std::os::unix::fs::symlink(release.join(name), folder.path().join(name)).unwrap();
    }
    let transcript = fs::read_to_string(release.join("commands.txt")).unwrap();
    let entries: Vec<&str> = transcript.split("\n$ ").skip(1).collect();
    assert!(!entries.is_empty());
    let broken = entries.into_iter().filter_map(|entry| {
        let (command, rest) = entry.split_once('\n').unwrap();
        let lines: Vec<&str> = rest.split('\n').collect();
        let status = lines.iter().position(|line| line.starts_with("? "));
        let old = &lines[..=status.expect("each command is recorded")];
        let answer = answer(command, folder.path());
        let new: Vec<&str> = answer.split('\n').collect();
        let holds =
            old.len() == new.len() && iter::zip(old, new).all(|(old, new)| keeps_line(old, new));
        (!holds).then(|| format!("$ {command}\n{}\nbut now:\n{answer}\n", old.join("\n")))
    });
    broken.collect()
}

#[test]
fn every_release_gets_the_answers_that_it_recorded() {
    let promises = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../promises");
    let paths = promises.read_dir().unwrap();
    let releases: Vec<_> = paths
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.join("commands.txt").exists())
        .collect();
    assert!(!releases.is_empty());
    let broken: Vec<String> = releases.iter().flat_map(|path| breaks(path)).collect();
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

#[test]
fn json_may_gain_keys_and_change_its_words_but_no_more() {
    let old = json!({"verdict": "unique", "line": null, "reason": "a", "remove": ["r1c1"], "solutions": ["12"]});
    let allows = |key: &str, value| {
        let mut new = old.clone();
        new[key] = value;
        keeps(&old, &new)
    };
    assert!(allows("more", json!(1)) && allows("reason", json!("b")));
    assert!(allows("remove", json!(["r2c3"])) && !allows("remove", json!(["r1c1", "r2c3"])));
    assert!(!allows("verdict", json!("multiple")) && !allows("solutions", json!(["21"])));
    assert!(!keeps(&json!({"line": null}), &json!({})));
}
