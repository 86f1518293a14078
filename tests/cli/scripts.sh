#!/bin/bash
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

# In scripts.txt, a line "=== FLAGS | TEXT | ..." heads each program. Each TEXT must be in what
# `astar convert` says of it, or not be if it starts with !. The word "refused" expects status 2.
test_each_program_gives_its_own_map_or_a_refusal() {
    awk '/^===/ { close(file); file = "line-" NR; print substr($0, 4) >(file ".wanted")
        close(file ".wanted"); next } { print >file }' "$ROOT/tests/cli/scripts.txt"
    local wanted texts text status failures=0
    for wanted in *.wanted; do
        IFS='|' read -ra texts <"$wanted"
        status=0
        # shellcheck disable=SC2086 # the flags are several words
        "$ASTAR" convert - ${texts[0]} <"${wanted%.wanted}" >out 2>&1 || status=$?
        case $status in 0) ;; 2) echo refused >>out ;; *) fail "$wanted: status $status" ;; esac
        [[ ${texts[*]} == *refused* ]] || texts+=(' !refused')
        paste -sd/ out >"${wanted%.wanted}.said"
        for text in "${texts[@]:1}"; do
            read -r text <<<"$text"
            case $text in
            !*) (lacks "${wanted%.wanted}.said" "${text#!}") ;;
            *) (has "${wanted%.wanted}.said" "$text") ;;
            esac || failures=$((failures + 1))
        done
    done
    [ "$failures" = 0 ]
}

test_graphs_are_those_that_networkx_builds() {
    local python
    for python in python3 /usr/bin/python3 none; do
        [ "$python" != none ] || fail "No python3 has networkx. Run: make setup test"
        ! "$python" -c 'import networkx' 2>/dev/null || break
    done
    "$python" "$ROOT/tests/oracles/against_networkx.py" "$ASTAR"
}

run_tests
