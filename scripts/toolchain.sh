# shellcheck shell=bash
# Sourced by the scripts that compile for another machine. Tools go in a cache folder, never in the system.

tools="${TILEDECK_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/tiledeck}"

die() {
    echo "error: $*" >&2
    exit 1
}

# python_tools NAME PACKAGE...: installs packages from PyPI in their own environment, and puts it on PATH.
python_tools() {
    local home="$tools/$1"
    shift
    if [ "$(cat "$home/installed" 2>/dev/null)" != "$*" ]; then
        python3 -m venv "$home" || die "Python 3 with venv is needed (Debian: sudo apt install python3-venv)"
        "$home/bin/pip" install --quiet "$@" >&2
        echo "$*" >"$home/installed"
    fi
    PATH="$home/bin:$PATH"
}

# standard_library TARGET: gets Rust's standard library for TARGET, and sets `std_flags` to the flags that
# cargo then needs. It takes rustup's copy if it can, and otherwise has cargo build one from source.
standard_library() {
    local target=$1 version source limit=()
    std_flags=()
    version=$(rustc --version | cut -d' ' -f2)
    source="$tools/rust-src-$version"
    if [ -z "${TILEDECK_BUILD_STD:-}" ]; then
        [ -d "$(rustc --print target-libdir --target "$target")" ] && return
        # Behind some firewalls rustup hangs instead of failing. Having the source means that it did before.
        command -v timeout >/dev/null && limit=(timeout 90)
        [ ! -d "$source" ] && ${limit[@]+"${limit[@]}"} rustup target add "$target" >&2 && return
    fi
    if [ ! -d "$source/lib/rustlib/src/rust/library" ]; then
        command -v micromamba >/dev/null ||
            die "rustup cannot add $target. Install micromamba, and the standard library is built from source"
        micromamba create --yes --quiet --prefix "$source" --channel conda-forge --no-deps "rust-src=$version" >&2
    fi
    export __CARGO_TESTS_ONLY_SRC_ROOT="$source/lib/rustlib/src/rust/library" RUSTC_BOOTSTRAP=1
    # shellcheck disable=SC2034,SC2054  # read by the caller; the comma belongs to the flag
    std_flags=(-Zbuild-std=std,panic_unwind)
}
