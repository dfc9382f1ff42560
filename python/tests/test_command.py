import signal
import sys
import sysconfig
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen, run

import pytest

import validoku
from boards import INVALID, PUZZLE

SCRIPT = str(Path(sysconfig.get_path("scripts"), "validoku"))
ENDLESS = [SCRIPT, "solve", "--all", "--limit", str(10**15), "-o", "plain", "--board", "." * 81]

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and pipes")


@pytest.mark.parametrize("command", [[SCRIPT], [sys.executable, "-m", "validoku"]], ids=["script", "module"])
def test_it_answers_with_the_commands_statuses(command):
    def ask(*args, text=""):
        done = run([*command, *args], input=text, capture_output=True, text=True, check=False)
        return done.returncode, done.stdout

    assert ask("check", "-o", "plain", text=PUZZLE) == (0, "valid\n")
    assert ask("check", "-o", "plain", text=f"{PUZZLE}\n{INVALID}") == (1, "valid\ninvalid\n")
    assert ask("check", "--no-such-flag") == (2, "")
    assert ask("--version")[1].startswith(f"validoku {validoku.__version__}")


@posix_only
def test_ctrl_c_ends_it_by_the_signal():
    with Popen(
        ENDLESS, stdout=PIPE, stderr=PIPE, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as job:
        job.stdout.readline()
        job.send_signal(signal.SIGINT)
        assert (job.wait(30), job.stderr.read()) == (-signal.SIGINT, b"")


@posix_only
def test_a_closed_pipe_ends_it_quietly():
    with Popen(ENDLESS, stdout=PIPE, stderr=PIPE) as job:
        job.stdout.readline()
        job.stdout.close()
        assert (job.wait(30), job.stderr.read()) == (2, b"")


@posix_only
@pytest.mark.parametrize("command", [[SCRIPT], [sys.executable, "-m", "validoku"]], ids=["script", "module"])
def test_a_closed_output_is_a_failed_write(command):
    check = [*command, "check", "--board", PUZZLE]
    closed = ["sh", "-c", 'exec "$@" >&-', "sh", *check]
    done = run(closed, stderr=PIPE, check=False)
    assert done.returncode == 2
    assert b"cannot write the output" in done.stderr
    assert run([*closed, "-q"], check=False).returncode == 0
    assert run(check, stdout=DEVNULL, check=False).returncode == 0
