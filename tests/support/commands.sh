#!/bin/bash
# For tests that hold every command to one promise. Source it after cli.sh.

# One use of each command that prints, and then of each that writes files into made/.
PRINTING=(
    '--help' '--version' 'completion' 'list' 'solve trap' 'solve roads.csv --h-table h.py'
    'trace romania --explain' 'trace castle --format json' 'compare taiwan --lang zh-TW'
    'check four-nodes-fixed' 'check lesson.md' 'generate maze' 'convert roads.csv --encoding cp1252'
    'export four-nodes --format html' 'trace four-nodes --format latex'
    'export reopen' 'grade taiwan answer.txt' 'grade taiwan answer.txt answer.txt --format csv'
    'bench line.scen --format text' 'starter python' 'test --count 0 -- echo path: none'
)
# shellcheck disable=SC2034 # the tests use it
WRITING=(
    'generate maze --size 99x99 --out made/map --force'
    'convert plain --out made/map --force'
    'export reopen --out made/map --force'
    'export four-nodes --all-steps --out made --force'
    'worksheet --out made --force'
)

make_inputs() {
    printf 'from,to,cost\nA,Café,1\nCafé,C,2\n' >roads.csv
    echo "h = {'A': 2, 'Café': 1, 'C': 0}" >h.py
    echo 台北 台中 >answer.txt
    echo S.G >line.grid
    printf 'version 1\n0 line.grid 3 1 0 0 2 0 2\n' >line.scen
    cp "$ROOT/tests/fuzz/seeds/lesson/detour.md" lesson.md
    mkdir made
}

# The commands lesson and watch need a terminal, so they are in neither list.
lists_every_command() {
    local command
    for command in $("$ASTAR" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z]*\).*/\1/p'); do
        [[ " lesson watch ${PRINTING[*]} ${WRITING[*]} " == *" $command "* ]] || fail "no use of $command"
    done
}
