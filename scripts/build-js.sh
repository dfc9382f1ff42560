#!/usr/bin/env bash
# Builds the JavaScript package into js/dist. npm runs it after it has installed the development dependencies.
#
# It installs the WebAssembly target if that is missing: with rustup or, where that fails, from conda-forge with micromamba.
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

if ! has_target "$(rustc --print sysroot || true)"; then
    if has_target "$toolchain" || ! rustup target add "$wasm"; then
        if ! has_target "$toolchain" && ! micromamba create -qy -p "$toolchain" -c conda-forge rust=1.96 "rust-std-$wasm=1.96"; then
            echo "The package needs Rust with the target $wasm, and neither rustup nor micromamba could install it." >&2
            exit 1
        fi
        export PATH="$toolchain/bin:$PATH"
    fi
fi

flags=(
    -Ctarget-feature=+simd128
    # As much stack as a thread of the command has.
    -Clink-arg=-zstack-size=2097152
    # The messages of panics would hold the builder's home folder.
    "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"
)
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
    cargo build --locked --profile wasm --target "$wasm" --package validoku-js >&2

rm -rf js/src/wasm js/dist
cargo run --locked --manifest-path crates/validoku-js/bindgen/Cargo.toml -- \
    js/src/wasm "$CARGO_TARGET_DIR/$wasm"/wasm/{engine,files}.wasm >&2
node js/embed.js
npx tsc --project js >&2
mkdir js/dist/wasm
cp js/src/wasm/{engine,files}{,-bytes}.{js,d.ts} js/dist/wasm
