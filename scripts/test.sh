#!/usr/bin/env bash
# Runs every check and test. Needs Rust, C and C++ compilers, Python 3 and Node 20; it installs the rest under the checkout.
set -euo pipefail
cd "$(dirname "$0")/.."

for tool in fmt:rustfmt clippy:clippy; do
    cargo "${tool%:*}" --version >/dev/null 2>&1 || rustup component add "${tool#*:}"
done

for folder in . bench bench/peer fuzz; do
    echo "== rustfmt and clippy: $folder"
    cargo fmt --manifest-path "$folder/Cargo.toml" --all --check
    cargo clippy --manifest-path "$folder/Cargo.toml" --target-dir target --locked --workspace --all-targets -- -D warnings
done
cargo fmt --manifest-path crates/validoku-js/bindgen/Cargo.toml --check

echo "== rustdoc"
RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps --package validoku --package validoku-formats

echo "== Rust tests"
cargo test --locked --workspace
cargo test --locked --profile unoptimised --package validoku --lib the_engines_fit_a_small_stack

echo "== Python"
scripts/test-python.sh

echo "== JavaScript"
scripts/test-js.sh
