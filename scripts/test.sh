#!/usr/bin/env bash
# Runs every check and test. Needs Rust, C and C++ compilers, Python 3 and Node 20; it installs the rest under the checkout.
set -euo pipefail
cd "$(dirname "$0")/.."

# Each crate is built once, so the records for a next build would only cost time.
export CARGO_INCREMENTAL=0

step() {
    echo "== $1 (at $SECONDS s)"
}

for tool in fmt:rustfmt clippy:clippy; do
    cargo "${tool%:*}" --version >/dev/null 2>&1 || rustup component add "${tool#*:}"
done

# The JavaScript has builds of its own, so it runs alongside, on the core that the rest often leaves idle.
log=target/alongside.log
start_alongside() {
    mkdir -p target
    set -m
    "$@" >"$log" 2>&1 </dev/null &
    job=$!
    set +m
    trap 'kill -- "-$job" 2>/dev/null || true' EXIT
}

await_alongside() {
    local status=0
    wait "$job" || status=$?
    trap - EXIT
    cat "$log"
    return "$status"
}

start_alongside npm ci --foreground-scripts --no-audit --no-fund

for folder in . bench bench/peer fuzz; do
    step "rustfmt and clippy: $folder"
    cargo fmt --manifest-path "$folder/Cargo.toml" --all --check
    cargo clippy --manifest-path "$folder/Cargo.toml" --target-dir target --locked --workspace --all-targets -- -D warnings
done
cargo fmt --manifest-path crates/validoku-js/bindgen/Cargo.toml --check

step rustdoc
RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps --package validoku --package validoku-formats

step "Rust tests"
# That crate's tests are in JavaScript. With it, dependencies would get other features, and Python would build them again.
cargo test --locked --workspace --exclude validoku-js

step "the JavaScript package's build"
await_alongside
# Its tests compare it with the command, which is built by now.
start_alongside scripts/test-js.sh

step "Rust tests, unoptimised"
cargo test --locked --profile unoptimised --package validoku --lib the_engines_fit_a_small_stack

step Python
scripts/test-python.sh

step JavaScript
await_alongside
step passed
