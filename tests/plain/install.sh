#!/bin/bash
# make install, uninstall and dist, from the quick build that make test has made.
# shellcheck disable=SC2016 # the mock compiler expands its own arguments
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

unset MAKEFLAGS MFLAGS

in_source() {
    make -s -C "$ROOT" BUILD=build/plain CFLAGS=-O0 "$@" >log 2>&1 || fail "$(cat log)"
}

test_install_and_uninstall_honor_destdir_and_prefix() {
    umask 077
    in_source install DESTDIR="$PWD/a stage" PREFIX=/opt/astar
    (cd 'a stage' && find . -type f -perm -444 | LC_ALL=C sort) >files
    is files <<'END'
./opt/astar/bin/astar
./opt/astar/include/astar.h
./opt/astar/lib/libastar.a
./opt/astar/lib/pkgconfig/astar.pc
./opt/astar/share/bash-completion/completions/astar
./opt/astar/share/man/man1/astar.1
END
    has 'a stage/opt/astar/lib/pkgconfig/astar.pc' libdir=/opt/astar/lib
    lacks 'a stage/opt/astar/lib/pkgconfig/astar.pc' stage
    "$ASTAR" completion | is 'a stage/opt/astar/share/bash-completion/completions/astar'
    ASTAR='a stage/opt/astar/bin/astar' astar 0 check 4

    touch 'a stage/opt/astar/bin/other'
    in_source uninstall DESTDIR="$PWD/a stage" PREFIX=/opt/astar
    find 'a stage' -type f >files
    is files <<<'a stage/opt/astar/bin/other'
}

test_a_program_can_search_a_space_of_its_own() {
    in_source install PREFIX="$PWD/local"
    export PKG_CONFIG_PATH=$PWD/local/lib/pkgconfig
    # shellcheck disable=SC2046 # the flags are several words
    ${CC:-cc} -std=c11 -pedantic -Wall -Wextra -Werror "$ROOT/tests/example/jugs.c" \
        $(pkg-config --cflags --libs astar) -o jugs
    ./jugs | paste -s -d , - >out
    is out <<<'0 0,4 0,1 3,1 0,0 1,4 1,2 3'
}

test_the_example_builds_against_the_installed_library() {
    # shellcheck disable=SC2088 # as a shell that does not expand it would pass it
    HOME=$PWD in_source install PREFIX='~/local'
    export PKG_CONFIG_PATH=$PWD/local/lib/pkgconfig
    astar 0 --version
    is out <<<"astar $(pkg-config --modversion astar)"
    # shellcheck disable=SC2046 # the flags are several words
    ${CC:-cc} -std=c11 -pedantic -Wall -Wextra -Werror "$ROOT/tests/example/steps.c" \
        $(pkg-config --cflags --libs astar) -o steps
    ./steps >out
    is out <<'END'
step 0
  open: Home (0+5=5)
  closed:
step 1
  open: Bridge (2+4=6) Tunnel (4+3=7)
  closed: Home (0+5=5)
step 2
  open: Tunnel (4+3=7) Work (9+0=9)
  closed: Home (0+5=5) Bridge (2+4=6)
step 3
  open: Work (7+0=7)
  closed: Home (0+5=5) Bridge (2+4=6) Tunnel (4+3=7)
step 4
  open:
  closed: Home (0+5=5) Bridge (2+4=6) Tunnel (4+3=7)
  path: Home (0+5=5) Tunnel (4+3=7) Work (7+0=7)
END
}

# A student's own open_set_push must not clash with the library's.
test_every_name_in_the_library_has_its_prefix() {
    nm -gP "$ROOT/build/plain/libastar.a" | awk '$2 ~ /^[TDRBS]$/ { print $1 }' >names
    has names astar_step
    grep -v '^_\{0,1\}astar_' names >others || true
    is others </dev/null
}

test_the_tarball_has_the_source_and_nothing_built() {
    in_source dist
    tar -xzf "$ROOT/build/plain/$("$ASTAR" --version | tr ' ' -).tar.gz"
    for part in Makefile src lessons maps tests; do
        diff -r "$ROOT/$part" astar-*/$part
    done
    find . -name build -o -name .git -o -name '*.o' >unwanted
    is unwanted </dev/null
}

test_the_compiler_and_its_flags_are_honored() {
    printf '#!/bin/sh\necho "$*" >>"%s"\nwhile [ $# -gt 1 ]; do [ "$1" != -o ] || : >"$2"; shift; done\n' \
        "$PWD/calls" >compiler
    chmod +x compiler
    CC=$PWD/compiler CFLAGS=-Ocflags CPPFLAGS=-Dcppflags LDFLAGS=-Lldflags \
        make -s -C "$ROOT" BUILD="$PWD/built" AR=true SOURCES=src/cli/main.c static >log
    grep -e ' -c ' calls >compiles
    grep -v -e ' -c ' -e ' -E ' calls >links
    [ "$(grep -c -e '-std=c11.*-Dcppflags.*-Ocflags' compiles)" = 2 ]
    [ "$(grep -c -e '-Ocflags -Lldflags' links)" = 2 ]
}

test_a_missing_library_stops_make_with_one_line() {
    for header in curses.h unistr.h cmark.h; do
        mkdir "no-$header"
        echo '#error not installed' >"no-$header/$header"
        ! make -C "$ROOT" --no-print-directory BUILD="$PWD/built" CPPFLAGS="-I$PWD/no-$header" \
            >log 2>&1 || fail "it was built without $header"
        has log "run 'make setup'"
        [ "$(wc -l <log)" -eq 1 ] || fail "$(cat log)"
    done
}

run_tests
