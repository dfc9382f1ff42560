#!/usr/bin/env bash
# Builds the JavaScript package into js/dist. npm runs it after it has installed the development dependencies.
#
# It installs the WebAssembly target and the source of Rust's standard library if they are missing: with rustup or, where
# that fails, as a toolchain from conda-forge with micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."
# npm prints the name of a packed file on standard output, and scripts read it there.
exec >&2

wasm=wasm32-unknown-unknown
# Apart from the other builds, since another compiler would have cargo redo them.
export CARGO_TARGET_DIR="$PWD/target/wasm"
toolchain="$CARGO_TARGET_DIR/toolchain"

# Whether the toolchain in this folder has both.
is_complete() {
    [ -d "$1/lib/rustlib/$wasm" ] && [ -d "$1/lib/rustlib/src/rust/library" ]
}

if ! is_complete "$(rustc --print sysroot || true)"; then
    if is_complete "$toolchain" || ! { rustup target add "$wasm" && rustup component add rust-src; }; then
        if ! is_complete "$toolchain" && ! micromamba create -qy -p "$toolchain" -c conda-forge {rust,rust-src,"rust-std-$wasm"}=1.96; then
            echo "The package needs Rust with $wasm and rust-src, and neither rustup nor micromamba could install them."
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
build=(cargo build --locked --profile wasm --target "$wasm" --package validoku-js)

# A standard library that is built for size, with panics that have no message, makes the modules much smaller. The flags
# for that are not stable, so a compiler that lacks them builds without.
no_messages=(-Zunstable-options -Cpanic=immediate-abort)
if RUSTC_BOOTSTRAP=1 rustc "${no_messages[@]}" --target "$wasm" --print cfg >/dev/null 2>&1; then
    flags+=("${no_messages[@]}")
    build=(env RUSTC_BOOTSTRAP=1 "${build[@]}" "-Zbuild-std=std,panic_abort" -Zbuild-std-features=optimize_for_size)
else
    echo "This compiler cannot leave out the messages of panics, so the package will be larger."
fi

# The two builds are mostly one crate after another, so side by side they take little longer than one.
bindgen=crates/validoku-js/bindgen
cargo build --locked --quiet --manifest-path "$bindgen/Cargo.toml" --target-dir "$CARGO_TARGET_DIR/bindgen" &
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") "${build[@]}"
wait $!

rm -rf js/src/wasm js/dist
"$CARGO_TARGET_DIR/bindgen/debug/validoku-bindgen" js/src/wasm "$CARGO_TARGET_DIR/$wasm"/wasm/{engine,files}.wasm
node js/embed.js
npx tsc --project js
mkdir js/dist/wasm
cp js/src/wasm/{engine,files}{,-bytes}.{js,d.ts} js/dist/wasm
