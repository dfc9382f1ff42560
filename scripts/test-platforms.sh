#!/usr/bin/env bash
# Tries the oldest Rust, the oldest and newest Pythons, and other systems: see docs/platforms.md.
#
#     scripts/test-platforms.sh [STEP...]     of: rust 3.10 3.14 3.14t windows macos; all by default
#
# For x86-64 Linux. It needs micromamba, and installs the rest from conda-forge and PyPI under target/platforms.
set -euo pipefail
cd "$(dirname "$0")/.."

root="$PWD/target/platforms"
oldest_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
cross_rust=1.96 # conda-forge has no macOS target for the oldest
windows=x86_64-pc-windows-msvc
macos=aarch64-apple-darwin
export PIP_QUIET=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_ROOT_USER_ACTION=ignore
unset CONDA_PREFIX VIRTUAL_ENV

# install NAME PACKAGE...: makes the environment, unless it was made from these packages.
install() {
    local prefix="$root/$1"
    shift
    [ "$(cat "$prefix/installed-from" 2>/dev/null)" != "$*" ] || return 0
    rm -rf "$prefix"
    micromamba create -qy -p "$prefix" --override-channels -c conda-forge "$@"
    echo "$*" >"$prefix/installed-from"
}

# use_rust VERSION TARGET...
use_rust() {
    local version=$1 target packages=("rust=$1")
    for target in "${@:2}"; do packages+=("rust-std-$target=$version"); done
    install "rust-$version" "${packages[@]}"
    export PATH="$root/rust-$version/bin:$PATH" CARGO_TARGET_DIR="$root/build-$version" CARGO_INCREMENTAL=0
    rustc --version
}

build_with_oldest_rust() {
    use_rust "$oldest_rust"
    cargo build --locked --package validoku-cli --package validoku-py
    "$CARGO_TARGET_DIR/debug/validoku" check --unique examples/puzzle.txt
    cargo check --locked --keep-going --workspace --all-targets
}

# test_python VERSION GROUP PACKAGE: Pythons that need the same group of pyproject.toml also share one wheel.
test_python() {
    local python="$root/python-$1/bin/python" wheels="$scratch/$2"
    install "python-$1" pip "$3"
    "$python" -VV
    "$python" -m pip install 'pip>=25.1,<27'
    "$python" -m pip install --group "$2" --group build
    if [ ! -d "$wheels" ]; then
        use_rust "$oldest_rust"
        "$python" -m maturin build --quiet --profile dev --compatibility linux --interpreter "$python" --out "$wheels"
    fi
    basename "$wheels"/*.whl
    "$python" -m pip install --force-reinstall --no-deps "$wheels"/*.whl
    "$python" -m pytest --quiet
}

check_system() {
    use_rust "$cross_rust" "$windows" "$macos"
    # A type check links nothing, so the C in dependencies need not be compiled, and its archives may be empty.
    local archiver="$root/empty-archiver"
    cat >"$archiver" <<'END'
#!/bin/sh
for word; do
    case $word in *.a) : >"${word#-out:}" ;; esac
done
END
    chmod +x "$archiver"
    env "CC_${1//-/_}=true" "AR_${1//-/_}=$archiver" \
        cargo clippy --locked --keep-going --workspace --all-targets --target "$1" -- -D warnings
}

[ $# -gt 0 ] || set -- rust 3.10 3.14 3.14t windows macos
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
for step; do
    echo "== $step"
    (
        case $step in
        rust) build_with_oldest_rust ;;
        3.10) test_python 3.10 test python=3.10 ;;
        3.14) test_python 3.14 test 'python=3.14.*=*_cp314' ;;
        3.14t) test_python 3.14t test-free-threaded python-freethreading=3.14 ;;
        windows) check_system "$windows" ;;
        macos) check_system "$macos" ;;
        *) echo "There is no step '$step'." >&2 && exit 2 ;;
        esac
    )
done
echo "== passed: $*"
