#!/bin/sh
# Makes sure that the tests find a Chromium, and installs one where it can.
set -eu
cd "$(dirname "$0")/.."

found() { node tests/support/chromium.js >/dev/null; }

found && exit 0
if [ -z "${CHROMIUM:-}" ]; then
    echo "No Chromium was found, so one is being installed." >&2
    if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
        { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium; } >&2 || true
    fi
    found || npx playwright install --no-shell chromium >&2 || true
    found && exit 0
fi
echo "The page's tests need Chromium or Chrome${CHROMIUM:+, and there is none at $CHROMIUM}." >&2
echo "Put one on PATH (on Debian: sudo apt-get install chromium), or set CHROMIUM to its full path." >&2
exit 1
