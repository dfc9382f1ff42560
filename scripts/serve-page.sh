#!/usr/bin/env bash
# Builds the JavaScript package and the page, and serves the page on loopback. Needs Rust and Node 20.19 or later;
# it installs the rest under the checkout.
#
#     scripts/serve-page.sh [PORT]
set -euo pipefail
cd "$(dirname "$0")/.."

port=${1:-4173}
if ! [[ $port =~ ^[0-9]+$ ]]; then
    echo "Usage: scripts/serve-page.sh [PORT]" >&2
    exit 2
fi
for tool in cargo node npm; do
    if ! command -v "$tool" >/dev/null; then
        echo "The page is built with Rust and Node 20.19 or later, and $tool is not on PATH." >&2
        exit 1
    fi
done

echo "== The package"
npm ci --ignore-scripts
npm run build

echo "== The page"
cd web
npm ci
npm run build
exec node_modules/.bin/vite preview --host 127.0.0.1 --port "$port" --strictPort
