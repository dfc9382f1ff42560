"""The `validoku` command."""

import signal
import sys

from validoku import _native


def main() -> int:
    """Runs the command on `sys.argv`, and gives its exit status."""
    # Python's own handler only sets a flag, which the command would never look at.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run_command(["validoku", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
