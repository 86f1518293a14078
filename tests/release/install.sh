#!/bin/bash
# From a tarball, from a clone and as a static binary, the program needs nothing of its source.
# shellcheck source=tests/support/screen.sh
. "$(dirname "$0")/../support/screen.sh"

unset MAKEFLAGS MFLAGS

# quietly COMMAND...: it must succeed, with no warning from the compiler, the linker or make.
quietly() {
    "$@" >log 2>&1 || fail "$(cat log)"
    lacks log warning
}

opens_a_lesson() {
    ASTAR=$1
    launch 80x24 lesson 4
    see 'f=g+h' Arad
    press q
    ends_with 0
}

test_a_tarball_built_by_gcc() {
    quietly make -C "$ROOT" dist BUILD="$PWD/made"
    tar -xzf made/astar-*.tar.gz
    quietly make -C astar-* CC=gcc CFLAGS=-O3 PREFIX="$PWD/prefix" install static
    mv astar-*/build/static/astar copied
    rm -rf astar-* made
    opens_a_lesson "$PWD/prefix/bin/astar"

    rm -rf prefix
    ldd copied >libraries 2>&1 || true
    has libraries 'not a dynamic executable'
    opens_a_lesson "$PWD/copied"
}

# A tarball has no history to clone, so this test is left out there.
if [ -e "$ROOT/.git" ]; then
    test_a_clone_built_by_clang() {
        git clone -q "$ROOT" clone
        quietly make -C clone CC=clang PREFIX="$PWD/prefix" install
        rm -rf clone
        opens_a_lesson "$PWD/prefix/bin/astar"
    }
fi

run_tests
