#!/bin/bash
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

test_each_example_in_the_manual_has_its_cost_and_converts_to_the_same_trace() {
    awk '/^```/ { file = sub(/.*cost=/, "") ? "example-" NR "-" $0 : ""; next }
        file { print >file }' "$ROOT/maps/README.md"
    local examples=(example-*) file
    [ "$((2 * ${#examples[@]}))" = "$(grep -c '^```' "$ROOT/maps/README.md")" ]
    for file in "${examples[@]}"; do
        astar 0 solve "$file" --format json
        has out "\"cost\": ${file##*-},"
        astar 0 trace "$file" --format json
        mv out before
        astar 0 convert "$file" --out converted --force
        astar 0 trace converted --format json
        is out <before
    done
}

test_tables_add_h_and_positions_and_warn_of_misspellings() {
    printf 'Home,Old Mill,3\nOld Mill,School,4\n' >roads
    printf 'Home 6\nOld Mil 4\nSchool 0\n' >h
    printf '{"Home": [0, 1], "Old Mill": [2, 3], "School": [4, -5]}' >places
    astar 0 convert roads --h-table h --positions places --directed
    has out 'Home -> Old Mill: 3' 'Home: h=6 at=0,1' 'School: h=0 at=4,-5'
    has err 'h:2: "Old Mil" is in the table' 'did you mean "Old Mill"?' '"Old Mill" is not in the h'
    printf 'name,h\nHome,n/a\nOld Mill,4\n' >h
    astar 2 convert roads --h-table h
    has err 'h:2: "n/a" is not a number'
}

test_flags_settle_what_is_ambiguous() {
    printf '0,1\n1,0\n' >square
    astar 2 convert square
    astar 0 convert square --input-format adjacency
    has out '0 -- 1: 1'
    astar 0 convert square --wall 0
    has out '#.'
    printf 'a = {"x": ["y"]}\nb = {"p": ["q"]}\n' >two
    astar 2 convert two
    has err 'both a (line 1) and b'
    astar 0 convert two --variable b
    has out 'p -> q: 1'
}

test_water_is_not_converted_and_a_workbook_is_named() {
    printf 'type octile\nheight 1\nwidth 3\nmap\n..W\n' >lake
    astar 2 convert lake
    has err water
    printf 'PK\3\4\0\377' >book
    astar 2 solve book
    has err workbook CSV
}

run_tests
