#!/usr/bin/env bash
# Checks that the crates with no files, threads or clock build for WebAssembly.
#
# It installs the target if that is missing: with rustup or, where that fails, from conda-forge with micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."

wasm=wasm32-unknown-unknown
# Apart from the other builds, since another compiler would have cargo redo them.
export CARGO_TARGET_DIR="$PWD/target/wasm"
toolchain="$CARGO_TARGET_DIR/toolchain"

# Whether the toolchain in this folder has the target.
has_target() {
    [ -d "$1/lib/rustlib/$wasm" ]
}

if ! has_target "$(rustc --print sysroot)"; then
    if has_target "$toolchain" || ! rustup target add "$wasm"; then
        if ! has_target "$toolchain" && ! micromamba create -qy -p "$toolchain" -c conda-forge rust=1.96 "rust-std-$wasm=1.96"; then
            echo "== skipped: neither rustup nor micromamba could install $wasm"
            exit 0
        fi
        export PATH="$toolchain/bin:$PATH"
    fi
fi

check() {
    cargo check --locked --target "$wasm" --package "$@"
}

check validoku
check validoku-report
check validoku-formats --no-default-features
