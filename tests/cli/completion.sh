#!/bin/bash
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

eval "$("$ASTAR" completion)"

# offers EXPECTED WORD...: Tab after the words offers just these, split by |.
offers() {
    local expected=$1 offered
    shift
    COMP_WORDS=(astar "$@")
    COMP_CWORD=$#
    _astar || true
    offered=$(printf '%s\n' ${COMPREPLY[@]+"${COMPREPLY[@]}"} | LC_ALL=C sort | paste -s -d '|' -)
    [ "$offered" = "$expected" ] || fail "astar $* offers \"$offered\", not \"$expected\""
}

test_the_first_word_is_a_command_or_a_map() {
    offers 'trace|trap' tra
    offers solve --lang zh-TW sol
    offers solve --lang = en sol
    offers trap solve tra
}

test_operands_suit_the_command() {
    touch 'road map.csv'
    offers 'road map.csv|romania' solve ro
    offers 04-romania lesson 04
    offers 04-romania check 04
    offers '' solve 04
    offers rooms generate ro
    offers 'c|java|python' starter ''
    offers 'road map.csv' bench ro
    offers '' list ''
}

test_flags_suit_the_command() {
    offers '--step-costs|--steps' trace trap --ste
    offers '--step|--step-costs|--steps' export --ste
    offers --theme romania --the
    offers '' list --ste
}

test_values_suit_the_flag() {
    touch h.csv
    offers 'html|svg|tikz' export --format ''
    offers 'json|text' solve --format ''
    offers 'lifo|low-h' solve --ties l
    offers 'lifo|low-h' solve --ties = l
    offers '4|8' --moves =
    offers h.csv solve --h-table ''
    offers '' solve --weight ''
    offers romania solve --directed rom
}

run_tests
