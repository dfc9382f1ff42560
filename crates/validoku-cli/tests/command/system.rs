//! Pipes, disks, signals, limits and terminals.

use crate::harness::*;
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};

fn empty_board() -> String {
    ".".repeat(81)
}

fn start(args: &str, boards: &[String]) -> Child {
    let mut child = command(args).spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(lines(boards).as_bytes())
        .unwrap();
    child
}

fn status_field(process: u32, name: &str) -> String {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let mut words = status.split_whitespace().skip_while(|&word| word != name);
    words.nth(1).unwrap().to_owned()
}

#[test]
fn a_full_disk_is_status_2() {
    for args in [
        "check",
        "solve -o json",
        "convert --to csv",
        "audit",
        "score examples/test.csv examples/test.csv",
        "man",
        "--help",
    ] {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let ran = finish(command(args).stdout(full), UNIQUE);
        assert!(
            ran.status == 2 && ran.err.contains("cannot write"),
            "{args}: {ran:?}"
        );
    }
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_a_failure() {
    for (first, status) in [(UNIQUE, 2), (INVALID, 1)] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let boards = format!("{first}\n{}", lines(&[UNIQUE; 50_000]));
        let ran = finish(command("check -o json").stdout(writer), &boards);
        assert_eq!((ran.status, &*ran.err), (status, ""));
    }
}

#[test]
fn a_closed_pipe_ends_endless_searches() {
    let args = format!(
        "solve --all --limit {} --timeout inf -o plain -j 3",
        u64::MAX
    );
    let mut child = start(&args, &vec![empty_board(); 5]);
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 100])
        .unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

fn ctrl_c_is_ignored() -> bool {
    let signals = u64::from_str_radix(&status_field(std::process::id(), "SigIgn:"), 16).unwrap();
    let ignored = signals >> (Signal::INT.as_raw() - 1) & 1 == 1;
    if ignored {
        // The test harness would capture `eprintln!`.
        let _ = writeln!(io::stderr(), "skipped: a background job ignores Ctrl-C");
    }
    ignored
}

#[test]
fn ctrl_c_ends_the_run_as_a_signal() {
    if ctrl_c_is_ignored() {
        return;
    }
    let mut child = start("solve --all -o plain", &[empty_board()]);
    child
        .stdout
        .as_mut()
        .unwrap()
        .read_exact(&mut [0; 100])
        .unwrap();
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
}

#[test]
fn many_solutions_take_little_memory() {
    let mut child = start(
        "solve --all --limit 300000 -o plain -j 4",
        &vec![empty_board(); 4],
    );
    let mut stdout = child.stdout.take().unwrap();
    let most = io::copy(&mut stdout.by_ref().take(90_000_000), &mut io::sink()).unwrap();
    let peak_kib: u64 = status_field(child.id(), "VmHWM:").parse().unwrap();
    assert!(peak_kib < 32 << 10, "{peak_kib}");
    let rest = io::copy(&mut stdout, &mut io::sink()).unwrap();
    assert_eq!(most + rest, 4 * (300_000 * 82 + 1));
    assert!(child.wait().unwrap().success());
}

#[test]
fn waiting_for_a_slow_reader_is_not_searching() {
    let mut child = start(
        "solve --all --limit 20000 --timeout 1 -o plain",
        &[empty_board()],
    );
    let mut lines = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let mut solutions = std::collections::HashSet::from([lines.next().unwrap()]);
    std::thread::sleep(std::time::Duration::from_millis(1200));
    assert!(lines.all(|line| solutions.insert(line)));
    assert_eq!(
        (solutions.len(), child.wait().unwrap().code()),
        (20_001, Some(0))
    );
}

#[test]
fn many_threads_fit_under_a_cap_on_addresses() {
    let script = "ulimit -v 262144 && exec \"$0\" check --unique -j 64 -o plain";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_validoku")]);
    shell.stdin(Stdio::piped()).stdout(Stdio::piped());
    let ran = finish(&mut shell, &lines(&[UNIQUE; 20_000]));
    assert!(ran.answer() == (0, vec!["unique"; 20_000]));
}

/// The screen's end of a terminal, and the program's.
fn terminal() -> (File, File) {
    let screen = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
    grantpt(&screen).and_then(|()| unlockpt(&screen)).unwrap();
    let name = ptsname(&screen, Vec::new()).unwrap().into_string().unwrap();
    (
        screen.into(),
        File::options().write(true).open(name).unwrap(),
    )
}

fn read_until(screen: &mut File, wanted: &str) -> String {
    let (mut seen, mut buffer) = (Vec::new(), [0; 4096]);
    while !String::from_utf8_lossy(&seen).contains(wanted) {
        let length = screen.read(&mut buffer).unwrap();
        seen.extend(&buffer[..length]);
    }
    String::from_utf8_lossy(&seen).into_owned()
}

#[test]
fn a_terminal_gets_the_grid_and_colour_unless_refused() {
    for no_color in ["", "1"] {
        let (mut screen, stdout) = terminal();
        let mut check = command("check");
        finish(
            check
                .env("TERM", "xterm")
                .env("NO_COLOR", no_color)
                .stdout(stdout),
            INVALID,
        );
        drop(check);
        let shown = read_until(&mut screen, "r1c4.");
        assert_eq!(shown.matches("[1]").count(), 2, "{shown}");
        assert_eq!(shown.contains('\x1b'), no_color.is_empty());
    }
}

#[test]
fn a_long_run_shows_progress_beside_its_output() {
    let (mut screen, stderr) = terminal();
    let mut child = command("check -o plain")
        .env("TERM", "xterm")
        .stderr(stderr)
        .spawn()
        .unwrap();
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(UNIQUE.as_bytes())
        .unwrap();
    read_until(&mut screen, "boards in");
    assert_eq!(child.wait_with_output().unwrap().stdout, b"valid\n");
}

#[test]
fn a_long_wait_for_a_puzzle_shows_progress() {
    let (mut screen, stderr) = terminal();
    let mut generate = command("generate --clues 17 -j 1");
    let mut child = generate
        .env("TERM", "xterm")
        .stderr(stderr)
        .spawn()
        .unwrap();
    let shown = read_until(&mut screen, "boards in");
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(shown.contains("0%"), "{shown:?}");
}

#[test]
fn ctrl_c_takes_the_bar_off_the_screen() {
    if ctrl_c_is_ignored() {
        return;
    }
    let (mut screen, stderr) = terminal();
    let mut child = command("check")
        .env("TERM", "xterm")
        .stderr(stderr)
        .spawn()
        .unwrap();
    let _open = child.stdin.take();
    let mut shown = read_until(&mut screen, "boards in");
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    // The end of a terminal reads as an error.
    let mut rest = Vec::new();
    let _ = screen.read_to_end(&mut rest);
    shown += &String::from_utf8_lossy(&rest);
    let (_, after_last_bar) = shown.rsplit_once("boards in").unwrap();
    assert!(after_last_bar.contains("\x1b[2K"), "{shown:?}");
}

#[test]
fn a_slow_pipe_is_answered_line_by_line() {
    for (args, answer) in [
        ("check -o plain", "valid"),
        ("check --unique -j 3 -o plain", "multiple"),
        ("convert --to line", &empty_board()),
    ] {
        let mut child = command(args).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..3 {
            writeln!(child.stdin.as_mut().unwrap(), "{}", empty_board()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        child.wait().unwrap();
    }
}
