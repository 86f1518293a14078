#!/bin/bash
# For shell tests: define functions named test_*, then call run_tests. Each runs in an empty folder.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
ASTAR=${ASTAR:-$ROOT/build/astar}
export LC_ALL=C.UTF-8
unset LANGUAGE NO_COLOR LINES COLUMNS COLORFGBG
# A sanitizer's finding must not pass for the exit status of a negative answer.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# astar STATUS ARGUMENT...: runs the program, which must exit so, and keeps `out` and `err`.
astar() {
    local wanted=$1 status=0
    shift
    "$ASTAR" "$@" >out 2>err || status=$?
    [ "$status" = "$wanted" ] || fail "astar $* exited with $status, not $wanted:" "$(cat out err)"
}

# has FILE TEXT...: the file holds each text.
has() {
    local file=$1 text
    shift
    for text in "$@"; do
        grep -qF -- "$text" "$file" || fail "$file lacks: $text" "$(head -n 60 "$file")"
    done
}

lacks() {
    local file=$1 text
    shift
    for text in "$@"; do
        ! grep -qF -- "$text" "$file" || fail "$file has: $text" "$(head -n 60 "$file")"
    done
}

# is FILE: the file is exactly standard input.
is() {
    diff -u - "$1" >&2 || fail "$1 differs from what was expected"
}

# A test file may redefine this, to clean up after each test.
after_test() {
    :
}

run_tests() {
    local name folder failures=0
    for name in $(compgen -A function test_); do
        folder=$(mktemp -d)
        # Not the condition of an `if`, where set -e would have no effect.
        (
            set -e
            cd "$folder"
            export XDG_STATE_HOME=$folder/.state
            trap after_test EXIT
            "$name"
        )
        case $? in
        0) echo "[       OK ] $name" ;;
        *) echo "[  FAILED  ] $name" && failures=$((failures + 1)) ;;
        esac
        rm -rf "$folder"
    done
    [ "$failures" -eq 0 ]
}
