#!/usr/bin/env bash
# Runs the library's tests under qemu-user on an x86-64 without AVX2, one without SSE4.2, and an aarch64 with NEON.
#
# For x86-64 Debian or Ubuntu. It installs what is missing: packages with apt, and Rust for aarch64 with rustup or,
# where that fails, from conda-forge with micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."

arm=aarch64-unknown-linux-gnu
export CARGO_TARGET_DIR="$PWD/target/other-cpus"

if ! { command -v qemu-x86_64 && command -v qemu-aarch64 && command -v aarch64-linux-gnu-gcc; } >/dev/null; then
    as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update
    "${as_root[@]}" apt-get install -y qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
fi

# Runs the tests, and fails unless the vector levels that they report are exactly the expected ones.
run_tests() {
    local target=$1 expected=$2 log tested
    log=$(mktemp)
    # The whole corpora take too long when emulated. Another test gives a sample of each to every level.
    cargo test --locked --release --package validoku --target "$target" --tests -- --skip every_verdict_of_the_9x9_corpora 2>&1 | tee "$log"
    tested=$(sed -n 's/.*vector level \(.*\): tested.*/\1/p' "$log" | xargs)
    rm "$log"
    [ "$tested" = "$expected" ] || { echo "tested '$tested', but expected '$expected'" >&2; exit 1; }
    echo "== passed on $target: $tested"
}

CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER="qemu-x86_64 -cpu Nehalem" run_tests x86_64-unknown-linux-gnu "sse4.2 portable"
CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER="qemu-x86_64 -cpu qemu64" run_tests x86_64-unknown-linux-gnu "portable"

if [ ! -d "$(rustc --print sysroot)/lib/rustlib/$arm" ]; then
    toolchain="$CARGO_TARGET_DIR/toolchain"
    if [ -x "$toolchain/bin/rustc" ] || ! rustup target add "$arm"; then
        [ -x "$toolchain/bin/rustc" ] || micromamba create -y -p "$toolchain" -c conda-forge rust=1.94 "rust-std-$arm=1.94"
        export PATH="$toolchain/bin:$PATH"
    fi
fi
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu" run_tests "$arm" "neon portable"
