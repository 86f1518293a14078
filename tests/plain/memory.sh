#!/bin/bash
# Too little memory, for every command. Only Linux enforces these limits.
# shellcheck disable=SC2086 # each use of a command is split into its words
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"
# shellcheck source=tests/support/commands.sh
. "$ROOT/tests/support/commands.sh"

getconf GNU_LIBC_VERSION >/dev/null 2>&1 || exit 0

# How many of a command's allocations fail, evenly spaced, each in a run of its own.
POINTS=10
[ -z "${THOROUGH-}" ] || POINTS=1000

run_failing() {
    status=0
    FAIL_AT=$1 LD_PRELOAD=$PWD/failing.so "$ASTAR" $2 --lang en >out 2>err || status=$?
}

# Each run says that memory ran out, or else gives the usual result. Files are whole either way.
fail_in_turn() {
    local use=$1 usual count point
    rm -rf made/* whole
    run_failing 0 "$use"
    run_failing 0 "$use"
    usual=$status count=$(tail -n 1 err)
    mv out usual
    cp -R made whole
    for ((point = 1; point <= count; point += 1 + count / POINTS)); do
        run_failing "$point" "$use"
        # An answer that needs a look exits with 2 as well, but prints its usual result.
        if [ "$status" = 2 ] && { [ "$usual" != 2 ] || ! cmp -s out usual; }; then
            # When iconv cannot load a module, it does not always tell why.
            [[ $(<err) =~ memory|'no encoding' ]] ||
                fail "astar $use, at allocation $point:" "$(cat err)"
            stops=$((stops + 1))
        elif [ "$status" != "$usual" ] || { [[ $use != bench* ]] && ! cmp -s out usual; }; then
            fail "astar $use, at allocation $point, exited with $status:" "$(cat err out)"
        fi
        [[ $use != *made* ]] || diff -r whole made
    done
}

test_any_allocation_may_fail() {
    ${CC:-cc} -shared -fPIC -o failing.so "$ROOT/tests/plain/failing_malloc.c"
    make_inputs
    stops=0
    for use in "${PRINTING[@]}" "${WRITING[@]}"; do
        fail_in_turn "$use"
    done
    [ "$stops" -gt 100 ]
}

# runs_out ARGUMENT...: with 30 MB of address space.
runs_out() {
    (
        ulimit -v 30000
        astar 2 "$@"
    )
    is err <<<'astar: out of memory; try a smaller map, or fewer runs'
}

test_a_large_map_under_a_memory_limit() {
    printf 'S%2047s\n' G | tr ' ' . >big.grid
    awk 'BEGIN { row = "."; while (length(row) < 2048) row = row row; while (++i < 2048) print row }' >>big.grid
    echo 0,0 >answer
    printf 'version 1\n0 big.grid 2048 2048 0 0 9 9 12.73\n' >big.scen
    for use in {solve,trace,compare,check,export}' big.grid' 'grade big.grid answer' 'bench big.scen'; do
        runs_out $use
    done
}

test_markdown_under_a_memory_limit() {
    awk 'BEGIN { print "# Title"; while (i++ < 300000) print "- a" }' >long.md
    runs_out check long.md
}

# Normalizing makes each of these characters, of three bytes, into eighteen.
test_unicode_under_a_memory_limit() {
    awk 'BEGIN { text = "\357\267\272"; while (i++ < 19) text = text text; print text }' >answer
    runs_out grade romania answer
}

run_tests
